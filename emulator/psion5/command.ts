// What a program can be told to do. One command may be a menu item, a toolbar button and a shortcut.

import type { Bitmap } from '../../charset/art.ts';
import type { Key } from '../core/keys.ts';
import type { Reaction } from '../gui/scene.ts';
import type { System } from './system.ts';

export interface Command<Result = never> {
  readonly label: string;
  /** Its shortcut. A menu item's must have Ctrl; a toolbar button's may be any key. */
  readonly key?: Key;
  /** The icon of the silkscreen that also gives it. */
  readonly sidebar?: 'Infrared' | 'Zoom in' | 'Zoom out';
  /** 24 x 24, for the toolbar. */
  readonly icon?: Bitmap;
  /** If false, it is dimmed. */
  readonly enabled?: boolean;
  readonly ticked?: boolean;
  run(): Reaction<Result>;
}

export const SEPARATOR = 'separator';

/** A menu among a menu's items is a submenu. */
export interface Menu<Result = never> {
  readonly label: string;
  readonly items: readonly MenuItem<Result>[];
}

export type MenuItem<Result> = Command<Result> | Menu<Result> | typeof SEPARATOR;

export const NOT_AVAILABLE = 'This item is not available';

export function commandsIn<Result>(items: readonly MenuItem<Result>[]): Command<Result>[] {
  return items.flatMap((item) => (item === SEPARATOR ? [] : 'items' in item ? commandsIn(item.items) : [item]));
}

export function obey<Result>(system: System, command: Command<Result> | undefined): Reaction<Result> {
  return command && command.enabled !== false ? command.run() : system.inform(NOT_AVAILABLE);
}
