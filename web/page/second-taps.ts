// A button often gives its place to something else: another button, a dialog's backdrop, or the machine's screen.
// The second half of a double click or a double tap must not press that.

const DOUBLE_TAP_MS = 500;
/** How far apart, in CSS pixels, the two taps may land. */
const SAME_PLACE = 24;

let first: { readonly control: Element; readonly click: MouseEvent } | undefined;

/** Every button of the page calls this when it is clicked. */
export function noteClick(control: Element, click: MouseEvent): void {
  // A click that comes from the keyboard has no place.
  first = click.detail > 0 ? { control, click } : undefined;
}

function landsInItsPlace({ clientX, clientY, target }: MouseEvent): boolean {
  if (!first) return false;
  const { control, click } = first;
  const isNear = Math.hypot(clientX - click.clientX, clientY - click.clientY) <= SAME_PLACE;
  const isStillThere = control.contains(document.elementFromPoint(click.clientX, click.clientY));
  return isNear && !isStillThere && !control.contains(target as Node);
}

export function ignoreSecondTaps(): void {
  let isStray = false;
  const stop = (event: Event): void => {
    event.stopPropagation();
    event.preventDefault();
  };
  function press(event: PointerEvent): void {
    // A mouse's clicks are counted by the system, at the speed that its owner has chosen.
    const isCounted = event.pointerType === 'mouse' && (event.target as Element).closest('button, a') !== null;
    const isSoon = first !== undefined && event.timeStamp - first.click.timeStamp < DOUBLE_TAP_MS;
    isStray = !isCounted && isSoon && landsInItsPlace(event);
    if (isStray) stop(event);
  }
  function click(event: MouseEvent): void {
    const isMouse = !('pointerType' in event) || event.pointerType === 'mouse';
    if (event.detail > 0 && (isStray || (isMouse && event.detail > 1 && landsInItsPlace(event)))) stop(event);
    else first = undefined;
  }
  addEventListener('pointerdown', press, { capture: true });
  addEventListener('click', click, { capture: true });
}
