// What the keys of a case are, and what each sends.

import type { Key } from '../../emulator/host.ts';
import type { CommandKey } from '../input/keys.ts';

/** `Second` is the Spectrum's SYMBOL SHIFT and the Psion's Fn. */
export type Modifier = 'Shift' | 'Second' | CommandKey;

export interface Cap {
  /** What is printed large on it. */
  readonly face: string;
  /** What a screen reader calls it, where the face does not say. */
  readonly name?: string;
  readonly key?: Key;
  readonly shifted?: Key;
  readonly second?: Key;
  readonly modifier?: Modifier;
  /** In ordinary keys. */
  readonly width?: number;
  /** Small print, by its place: the case's style sheet says where each place is. */
  readonly legends?: Readonly<Partial<Record<'above' | 'corner' | 'foot' | 'below', string>>>;
  /** A phone has no room for it. */
  readonly isRare?: boolean;
  /** On a phone: a path for `drawing` in place of the face. */
  readonly drawing?: string;
  /** On a phone: it shows the other page of keys. */
  readonly turnsPage?: boolean;
}

export type Row = readonly Cap[];

export function letter(face: string, more: Partial<Cap> = {}): Cap {
  return { face, key: face.toLowerCase(), shifted: face, ...more };
}

/** From pairs such as `1!`: the character, and the one that Shift gives. */
export function symbols(pairs: string, more: Partial<Cap> = {}): Cap[] {
  return pairs
    .split(' ')
    .map(([face = '', shifted]) => ({ face, key: face, shifted, legends: { corner: shifted }, ...more }));
}

export function named(face: string, key: Key, more: Partial<Cap> = {}): Cap {
  return { face, key, name: key, ...more };
}

export function arrow(key: 'Left' | 'Right' | 'Up' | 'Down', more: Partial<Cap> = {}): Cap {
  return named({ Left: '←', Right: '→', Up: '↑', Down: '↓' }[key], key, more);
}

export function keyOf(cap: Cap, held: ReadonlySet<Modifier>): Key | undefined {
  if (!cap.key) return undefined;
  const shift = held.has('Shift') ? 'Shift+' : '';
  const command = (['Ctrl', 'Cmd'] as const).find((modifier) => held.has(modifier));
  if (command) return `${shift}${command}+${cap.key.length === 1 ? cap.key.toUpperCase() : cap.key}`;
  if (held.has('Second')) return cap.second ?? cap.key;
  if (!shift) return cap.key;
  return cap.shifted ?? (/^(Tab|Left|Right|Up|Down)$/.test(cap.key) ? `Shift+${cap.key}` : cap.key);
}
