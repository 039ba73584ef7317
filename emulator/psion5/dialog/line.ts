// What a dialog asks of each of its lines.

import type { Action } from '../../core/game.ts';
import type { Box } from '../../core/geometry.ts';
import type { Key } from '../../core/keys.ts';
import type { Reaction } from '../../gui/scene.ts';
import type { ViewNode } from '../../gui/view.ts';
import type { System } from '../system.ts';

/** Where a line's control is just now, and how it stands. */
export interface LinePlace {
  /** @internal It is for the system's own lines, and the reference leaves it out. */
  readonly system: System;
  readonly area: Box;
  readonly focused: boolean;
  takeFocus(): void;
}

export interface DialogLine {
  /** Without one, the control spans the dialog. */
  readonly label?: string;
  /** Of the control. */
  readonly width: number;
  /** Only if it is not one ordinary line high. */
  readonly height?: number;
  /** If false, the line is grey and the focus passes it by. */
  enabled?: boolean;
  /** What a finger needs while it has the focus. */
  readonly actions?: readonly Action[];
  /** It keeps Up and Down for itself. */
  readonly scrolls?: boolean;
  readonly edits?: boolean;
  nodes(place: LinePlace): ViewNode[];
  /** A line that has this can take the focus. */
  key?(key: Key, place: LinePlace): Reaction<never>;
  paste?(text: string, place: LinePlace): void;
  /** The player has moved the focus onto it. */
  entered?(): void;
  /** Its value, for a screen reader. */
  spoken?(): string;
}
