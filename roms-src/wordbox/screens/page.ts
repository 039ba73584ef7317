// What fills the screen beside the toolbar, and the furniture that the pages share.

import { type Action, type Box, box, inset } from '../../../emulator/index.ts';
import { BLACK, CHECKER, type Font, label, type Scene, type ViewNode, WHITE } from '../../../emulator/psion5/index.ts';

/** The main screen passes its input and the host's questions to one page at a time. It keeps the clock itself. */
export interface Page extends Omit<Scene<never>, 'deadline' | 'timeout'> {
  /** For `state()`. */
  readonly name: string;
  view(): ViewNode[];
  /** A window has opened or closed in front of it. */
  covered?(): void;
}

export const SCROLL_ACTIONS: readonly Action[] = ['Up', 'Down'].map((key) => ({ label: key, key }));

export interface TitleBar {
  readonly title: string;
  /** At the right-hand end. */
  readonly note?: string;
  readonly font?: Font;
  /** For a note in words, which takes just the room that it needs. */
  readonly noteFont?: Font;
  readonly inverted?: boolean;
}

export function titleBar(area: Box, { title, note = '', font, noteFont, inverted }: TitleBar): ViewNode[] {
  const ink = inverted ? WHITE : BLACK;
  const inside = inset(area, 6, 0);
  const noteWidth = note === '' ? 0 : (noteFont?.width(note) ?? note.length * (font ? 7 : 9)) + 2;
  const noteBox = box(inside.x + inside.width - noteWidth, inside.y, noteWidth, inside.height);
  return [
    {
      box: area,
      paint(surface) {
        surface.fill(area, inverted ? BLACK : CHECKER);
        surface.frame(area, BLACK);
      },
    },
    label({ ...inside, width: inside.width - noteWidth }, title, { font, ink }),
    label(noteBox, note, { font: noteFont ?? font, ink, align: 'right' }),
  ];
}

export function outline(area: Box): ViewNode {
  return { box: area, paint: (surface) => surface.frame(area, BLACK) };
}
