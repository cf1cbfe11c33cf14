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

/** One of the symbols in index.html. */
export function icon(name: string): SVGElement {
  const use = shape("use", { href: `#icon-${name}` });
  return shape("svg", { class: "icon", "aria-hidden": "true" }, use);
}

export function shape(tag: string, attributes: Record<string, string>, ...children: Node[]) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** Unlike `disabled`, this leaves the keyboard on the button. `keepFocus` swallows its clicks. */
export function enable(control: HTMLElement, on: boolean): void {
  control.ariaDisabled = String(!on);
}

/** Replaces a list of buttons, or of rows that end in one, and keeps the keyboard's place in it. */
export function replaceButtons(list: HTMLElement, items: HTMLElement[]): void {
  const focused = [...list.children].findIndex((item) => item.contains(document.activeElement));
  list.replaceChildren(...items);
  const next = items[Math.min(focused, items.length - 1)];
  (next?.querySelector<HTMLElement>("button:last-child") ?? next)?.focus({ preventScroll: true });
}

/** Whether a key or a paste is meant for a field or a dialog, and not for the puzzle. */
export function isTyping({ target }: Event): boolean {
  const fields = "textarea, input:not([type=radio], [type=checkbox]), dialog";
  return target instanceof Element && target.closest(fields) !== null;
}

/** Gives `take` the plain keys that are pressed anywhere while a view is shown. */
export function onKeysIn(view: string, take: (event: KeyboardEvent) => void): void {
  addEventListener("keydown", (event) => {
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented);
    const isTaken = isTyping(event) || event.target instanceof HTMLSelectElement;
    if (isPlain && !isTaken && !element(view).hidden) take(event);
  });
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

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A phrase of the engine's, as a sentence. */
export function sentence(phrase: string): string {
  return capitalised(phrase) + (/[.?!]$/.test(phrase) ? "" : ".");
}
