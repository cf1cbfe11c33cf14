export function find<T extends Element>(
  selector: string,
  kind: new () => T,
  within: ParentNode = document,
): T {
  const found = within.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`the page has no ${selector}`);
  return found;
}

export const element = (id: string) => find(`#${id}`, HTMLElement);
export const button = (id: string) => find(`#${id}`, HTMLButtonElement);
export const input = (id: string) => find(`#${id}`, HTMLInputElement);
export const select = (id: string) => find(`#${id}`, HTMLSelectElement);
export const textArea = (id: string) => find(`#${id}`, HTMLTextAreaElement);

/** Strings among `children` become text, never markup. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Replaces a row of buttons, and keeps the keyboard's place in it. */
export function replaceButtons(row: HTMLElement, buttons: HTMLElement[]): void {
  const focused = [...row.children].findIndex((child) => child === document.activeElement);
  row.replaceChildren(...buttons);
  if (focused >= 0) buttons[Math.min(focused, buttons.length - 1)]?.focus();
}

/** The value of the checked radio button in `group`. */
export function chosenIn(group: HTMLElement): string {
  return find(":checked", HTMLInputElement, group).value;
}

export function choose(group: HTMLElement, value: string): void {
  find(`[value="${value}"]`, HTMLInputElement, group).checked = true;
}

/** A number field's value; null when blank, and undefined, with a complaint, when not allowed. */
export function numberIn(field: HTMLInputElement): number | null | undefined {
  if (!field.reportValidity()) return undefined;
  return field.value === "" ? null : field.valueAsNumber;
}

/** A picture that the engine drew; its writer has escaped every name in it. */
export function picture(svg: string): Element {
  const root = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  root.removeAttribute("width");
  root.removeAttribute("height");
  root.classList.add("picture");
  return root;
}

/** "1 piece" or "2,339 pieces". */
export function counted(count: number | bigint, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${Number(count) === 1 ? "" : "s"}`;
}
