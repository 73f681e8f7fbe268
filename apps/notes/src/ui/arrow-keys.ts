const STEPS: Record<string, number> = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 };

/** A keydown handler for a menu or a toolbar: the arrows, Home and End move the focus among its own buttons. */
export function moveFocusByArrows(event: KeyboardEvent) {
  const group = event.currentTarget as HTMLElement;
  const isOwn = (element: Element) => element.closest("[role=toolbar], [popover]") === group;
  const buttons = [...group.querySelectorAll("button")].filter((b) => isOwn(b) && !b.disabled && b.offsetWidth > 0);
  if (event.defaultPrevented || !isOwn(event.target as Element)) return;

  const step = STEPS[event.key];
  const from = buttons.indexOf(event.target as HTMLButtonElement);
  const to = step ? (from + step) % buttons.length : { Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  buttons.at(to)?.focus();
}
