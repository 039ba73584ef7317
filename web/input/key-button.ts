// A button of the page that works like a key: it is down for as long as a finger is on it.

import type { Key } from '../../emulator/host.ts';
import type { Controls } from './controls.ts';

/** `keyOf` is asked at each press, and may refuse it. The result lets the key come up before the finger does. */
export function workAsKey(button: HTMLElement, keyOf: () => Key | undefined, send: Controls['key']): () => void {
  let held: Key | undefined;
  function release(): void {
    const key = held;
    held = undefined;
    if (key) send(key, false);
  }

  function press(): void {
    release();
    held = keyOf();
    if (held) send(held, true);
  }

  button.addEventListener('pointerdown', (event) => {
    event.preventDefault();
    button.setPointerCapture(event.pointerId);
    press();
  });
  button.addEventListener('lostpointercapture', release);
  button.addEventListener('contextmenu', (event) => event.preventDefault());
  // Otherwise the tap would end in a click on whatever the key has brought under the finger, such as a dialog.
  button.addEventListener('touchend', (event) => event.cancelable && event.preventDefault());
  // A screen reader or a keyboard clicks with no pointer.
  button.addEventListener('click', (event) => {
    if (event.detail > 0 || (event as PointerEvent).pointerType) return;
    press();
    release();
  });
  return release;
}
