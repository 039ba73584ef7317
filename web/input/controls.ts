// What the keyboard, the pointer and the case's keys all drive.

import type { Button, Key, Point, Scrolling } from '../../emulator/host.ts';

export interface Controls {
  /** `label` is that of the game's action, if the key comes from the button of one. */
  key(key: Key, down: boolean, label?: string): void;
  paste(text: string): void;
  move(point: Point): void;
  button(button: Button, down: boolean): void;
  scroll(at: Point, rows: number): void;
  /** What `scroll` would move there, if anything. */
  scrollingAt(at: Point): Scrolling | undefined;
  /** The player went away, or a gesture was cut short: everything comes up, and nothing is committed. */
  suspend(): void;
}

export function tap(controls: Pick<Controls, 'key'>, key: Key): void {
  controls.key(key, true);
  controls.key(key, false);
}
