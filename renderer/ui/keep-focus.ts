/** A control that had the focus. The range is live, so it marks the spot also once the control is gone. */
type Place = {
  readonly control: HTMLElement;
  readonly spot: Range;
  readonly path: readonly number[];
  readonly layer: Element;
};

const CONTROLS = 'a[href], button, input, select, summary, textarea, [tabindex]';
/** The focus never leaves one of these for a control outside it. */
const REGIONS = 'dialog, main, section, nav, [role="status"], body';

/** The last place in the page, and in each dialog or menu that is open above it. */
let places: Place[] = [];
/** An element that holds the focus until there is a control for it. */
let holder: HTMLElement | undefined;

function isUsable(control: HTMLElement): boolean {
  return control.checkVisibility() && !control.matches(':disabled');
}

function openPlaces(): Place[] {
  return places.filter(({ layer }) => layer.isConnected && layer.matches('body, dialog[open], :popover-open'));
}

function pathTo(element: Element): number[] {
  const parent = element !== document.body && element.parentElement;
  return parent ? [...pathTo(parent), [...parent.children].indexOf(element)] : [];
}

function remember({ target: control }: FocusEvent): void {
  if (!(control instanceof HTMLElement) || control === holder) return;
  release();
  const layer = control.closest('dialog, [popover]') ?? document.body;
  const spot = new Range();
  spot.setStartBefore(control);
  places = [...openPlaces().filter((place) => place.layer !== layer), { control, spot, path: pathTo(control), layer }];
}

function release(): void {
  if (holder?.hasAttribute('data-holds-focus'))
    for (const name of ['tabindex', 'data-holds-focus']) holder.removeAttribute(name);
  holder = undefined;
}

function hold(element: HTMLElement): void {
  if (element === holder && element === document.activeElement) return;
  release();
  holder = element;
  if (!element.hasAttribute('tabindex')) {
    element.tabIndex = -1;
    element.toggleAttribute('data-holds-focus');
  }
  element.focus({ preventScroll: true });
}

/** Goes to the control that follows the spot, or else precedes it, within as small a part of the page as has one. */
function focusNear(spot: Range): void {
  for (let part = spot.startContainer; part instanceof HTMLElement; part = part.parentNode as Node) {
    const controls = [...part.querySelectorAll<HTMLElement>(CONTROLS)].filter(
      (one) => one.tabIndex >= 0 && isUsable(one),
    );
    const heir = controls.find((one) => spot.comparePoint(one, 0) > 0) ?? controls.at(-1);
    if (heir) heir.focus({ preventScroll: true });
    else if (part.matches(REGIONS)) hold(part);
    else continue;
    return;
  }
}

/** A new language draws the whole window anew, with each control where its predecessor was. */
function focusTwin({ control, spot, path }: Place): boolean {
  if (spot.startContainer.parentNode !== document.body) return false;
  const twin = path.reduce<Element | undefined>((parent, index) => parent?.children[index], document.body);
  if (!(twin instanceof HTMLElement) || twin.tagName !== control.tagName) return false;
  twin.focus();
  return true;
}

function restore(): void {
  const active = document.activeElement;
  const isLost = !active || active === document.body || active === holder || active.matches(':disabled');
  const place = isLost && openPlaces().at(-1);
  if (!place) return;
  const { control, spot } = place;
  if (isUsable(control)) control.focus({ preventScroll: true });
  // Most controls are disabled only while something is under way.
  else if (control.checkVisibility() && control.parentElement) hold(control.parentElement);
  else if (!focusTwin(place)) focusNear(spot);
}

/** A press on something that takes no focus, such as text to select, gives it up on purpose. */
function forgetUnlessPressed({ target }: PointerEvent): void {
  const { control, layer } = openPlaces().at(-1) ?? {};
  if (!(target instanceof Node) || !layer?.contains(target) || control?.contains(target)) return;
  places = places.filter((place) => place.layer !== layer);
}

/** A key that is still held must not press the button that has just been given the focus. */
function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter' && event.target instanceof HTMLButtonElement) event.preventDefault();
}

/** Keeps the keyboard's place whenever the focused control is removed, hidden or disabled, or its dialog closes. */
export function keepFocus(): void {
  document.addEventListener('focusin', remember);
  document.addEventListener('focusout', () => requestAnimationFrame(restore));
  document.addEventListener('pointerdown', forgetUnlessPressed, { capture: true });
  document.addEventListener('keydown', ignoreHeldEnter, { capture: true });
  new MutationObserver(restore).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ['disabled', 'open'],
  });
}
