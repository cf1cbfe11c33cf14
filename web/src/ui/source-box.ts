import { InputError } from "tessera-puzzles";

/** A text box that can point at a line. */
export class SourceBox {
  private typed?: string;

  constructor(
    readonly field: HTMLTextAreaElement,
    onType: (text: string) => void,
  ) {
    field.oninput = (event) => {
      const isPaste = event instanceof InputEvent && event.inputType === "insertFromPaste";
      this.typed = isPaste ? undefined : field.value;
      onType(field.value);
    };
  }

  show(text: string): void {
    if (this.field.value !== text) this.field.value = text;
  }

  /** Marks the line that an error blames, or none. */
  blame(error?: unknown): void {
    this.mark(error instanceof InputError ? error.line : 0);
  }

  /** Lines count from 1. The box scrolls to the line, unless someone is typing in it. */
  mark(line: number): void {
    const { field } = this;
    field.ariaInvalid = String(line > 0);
    field.style.setProperty("--bad-line", String(line));
    if (line === 0 || this.typed === field.value) return;
    const lineHeight = parseFloat(getComputedStyle(field).lineHeight);
    field.scrollTop = line * lineHeight - field.clientHeight / 2;
  }
}
