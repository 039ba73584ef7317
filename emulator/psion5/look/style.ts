// The screen, its greys and the system's faces.

import { embolden } from '../../../charset/derived.ts';
import { readFont } from '../../../charset/font-art.ts';
import { DIGITAL } from '../../../charset/psion/digital.ts';
import { SANS_11 } from '../../../charset/psion/sans-11.ts';
import { SANS_15 } from '../../../charset/psion/sans-15.ts';
import { SANS_BOLD_11 } from '../../../charset/psion/sans-bold-11.ts';
import { SQUASHED } from '../../../charset/psion/squashed.ts';
import { type Box, box } from '../../core/geometry.ts';
import { checkerboard } from '../../gui/surface.ts';

export const SCREEN: Box = box(0, 0, 640, 240);
/** What the toolbar leaves for a program. */
export const WORKSPACE: Box = box(0, 0, 570, 240);

/** An ink is a grey from 0 to 15. */
export const PALETTE: readonly number[] = Array.from({ length: 16 }, (_, grey) => grey * 0x111111);

// The system itself uses only these four.
export const BLACK = 0;
export const DARK = 5;
export const LIGHT = 10;
export const WHITE = 15;

/** The face of every button and title bar. */
export const CHECKER = checkerboard(LIGHT, WHITE);

export const FONTS = {
  /** Dialogs, menus, lists and messages. */
  system: readFont(SANS_15),
  small: readFont(SANS_11),
  smallBold: readFont(SANS_BOLD_11),
  toolbar: embolden(readFont(SQUASHED)),
  /** Seven-segment digits and a colon. */
  digital: readFont(DIGITAL),
} as const;
