// After the mouse or a finger has worked a control of the page, typing should reach the machine again.
// A visitor who came to the control by keyboard keeps their place.

export function returnFocusAfterClicks(page: HTMLElement, focusScreen: () => void): void {
  let byPointer = false;
  for (const type of ['pointerdown', 'keydown']) {
    page.addEventListener(type, () => (byPointer = type === 'pointerdown'), { capture: true });
  }
  const afterUsing = (control: string) => (event: Event) => {
    if (byPointer && (event.target as Element).closest(control)) focusScreen();
  };
  page.addEventListener('click', afterUsing('button'));
  page.addEventListener('change', afterUsing('select'));
  // A list that is opened and closed again sends no event and keeps the focus. input/keyboard.ts looks for this class.
  for (const list of page.querySelectorAll('select')) {
    list.addEventListener('pointerdown', () => list.classList.add('clicked'));
    list.addEventListener('blur', () => list.classList.remove('clicked'));
  }
}
