// What the keyboard, the pointer and the case's keys all drive.

import type { Button, Key, Point } from '../../emulator/host.ts';

export interface Controls {
  /** `label` is that of the game's action, if the key comes from the button of one. */
  key(key: Key, down: boolean, label?: string): void;
  paste(text: string): void;
  move(point: Point): void;
  button(button: Button, down: boolean): void;
  /** The player went away, or a gesture was cut short: everything comes up, and nothing is committed. */
  suspend(): void;
}

export function tap(controls: Pick<Controls, 'key'>, key: Key): void {
  controls.key(key, true);
  controls.key(key, false);
}
