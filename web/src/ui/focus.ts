const MOST_REMEMBERED = 8;

function isShown(control: Element): boolean {
  return control.isConnected && !control.closest("[hidden], dialog:not([open])");
}

/** When the control in use goes away, hands the keyboard to the one before it, not to the page. */
export function keepFocus(): void {
  let trail: HTMLElement[] = [];
  addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLElement)) return;
    trail = [target, ...trail.filter((other) => other !== target)].slice(0, MOST_REMEMBERED);
  });
  const rescue = () => {
    const [last] = trail;
    if (!last || isShown(last)) return;
    // A text field would bring up a phone's keyboard.
    const before = trail.find((control) => isShown(control) && control.matches("button, a"));
    const message = document.querySelector<HTMLElement>(".view:not([hidden]) .message");
    trail = trail.filter(isShown);
    (before ?? message)?.focus({ preventScroll: true });
  };
  const changes = { subtree: true, childList: true, attributeFilter: ["hidden"] };
  new MutationObserver(rescue).observe(document.body, changes);

  const swallow = (event: MouseEvent) => {
    const { target } = event;
    if (target instanceof Element && target.closest("[aria-disabled=true]")) {
      event.stopPropagation();
    }
  };
  addEventListener("click", swallow, { capture: true });
}
