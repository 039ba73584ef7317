// A gamepad, as the four arrows and Enter. A browser has no events for its buttons, so they are read on every frame
// for as long as one is connected.

import type { Key } from '../../emulator/host.ts';
import { openDialogs } from '../page/browser.ts';
import { listen, onEnd, within } from '../page/parts.ts';
import type { Controls } from './controls.ts';

/** Enter confirms on every machine, whereas Space is BREAK on a ZX81. */
const FIRE: Key = 'Enter';
const FACE_BUTTONS = [0, 1, 2, 3];

/** The buttons are those of the d-pad, in the browsers' standard mapping. The axes are those of the left stick. */
const ARROWS = [
  { key: 'Up', button: 12, axis: 1, sign: -1 },
  { key: 'Down', button: 13, axis: 1, sign: 1 },
  { key: 'Left', button: 14, axis: 0, sign: -1 },
  { key: 'Right', button: 15, axis: 0, sign: 1 },
] as const;

/** A stick lets go nearer its centre than it presses, so that a thumb at the boundary does not make the key chatter. */
const TILT = { toPress: 0.5, toHold: 0.35 };

function keysOf({ buttons, axes, mapping }: Gamepad, held: ReadonlySet<Key>): Key[] {
  const isPressed = (button: number): boolean => buttons[button]?.pressed ?? false;
  const arrows = ARROWS.filter(
    ({ key, button, axis, sign }) =>
      (mapping === 'standard' && isPressed(button)) ||
      sign * (axes[axis] ?? 0) > (held.has(key) ? TILT.toHold : TILT.toPress),
  ).map(({ key }) => key);
  return FACE_BUTTONS.some(isPressed) ? [...arrows, FIRE] : arrows;
}

/** It listens until `end` is aborted. */
export function listenToGamepads(send: Controls['key'], end: AbortSignal): void {
  let held = new Set<Key>();
  let request = 0;

  function hold(keys: readonly Key[]): void {
    const before = held;
    held = new Set(keys);
    for (const key of before) if (!held.has(key)) send(key, false);
    for (const key of held) if (!before.has(key)) send(key, true);
  }

  function poll(): void {
    cancelAnimationFrame(request);
    const pads = navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
    if (pads.length > 0) request = requestAnimationFrame(poll);
    // Unlike a keyboard, a gamepad also reaches a window that is in the background, and the game behind a dialog.
    const isPlaying = document.hasFocus() && openDialogs.peek() === 0;
    hold(isPlaying ? pads.flatMap((pad) => keysOf(pad, held)) : []);
  }

  within(end, () => {
    request = requestAnimationFrame(poll);
    listen(window, 'gamepadconnected', poll);
    // A hidden tab gets no more frames in which to notice.
    listen(window, 'blur', () => hold([]));
    onEnd(() => cancelAnimationFrame(request));
  });
}
