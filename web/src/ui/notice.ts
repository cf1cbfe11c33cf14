import { button, element, textArea } from "./dom";

/** A button that goes with a message. */
export interface Offer {
  label: string;
  run: () => void;
}

const READING_MS = 4000;
const MS_A_LETTER = 60;

/** News that is not about the puzzle itself. It lies over the page, so nothing moves for it. */
class Notice {
  private timer?: number;

  constructor() {
    button("dismiss").onclick = () => this.clear();
  }

  /** It goes once there has been time to read it. */
  tell(message: string, offer?: Offer): void {
    this.show("plain", message, offer);
    this.timer = window.setTimeout(() => this.clear(), READING_MS + MS_A_LETTER * message.length);
  }

  warn(message: string, offer?: Offer): void {
    this.show("warning", message, offer);
  }

  clear(): void {
    clearTimeout(this.timer);
    element("notice").hidden = true;
  }

  private show(tone: string, message: string, offer?: Offer): void {
    clearTimeout(this.timer);
    element("notice").dataset.tone = tone;
    element("notice").hidden = false;
    element("notice-text").textContent = message;
    element("notice-field").hidden = true;
    const action = button("notice-action");
    action.hidden = !offer;
    action.textContent = offer?.label ?? "";
    action.onclick = () => {
      this.clear();
      offer?.run();
    };
  }
}

export const notice = new Notice();

/** Where the browser keeps its clipboard shut, shows the text selected instead. */
export async function copyText(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notice.tell(`Copied ${what}.`);
  } catch {
    notice.warn(`Copy ${what} from here:`);
    const field = textArea("notice-field");
    field.value = text;
    field.hidden = false;
    field.focus();
    field.select();
  }
}
