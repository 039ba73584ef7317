// The title page, which shows until there is a game to show instead.

import { box } from '../../../emulator/index.ts';
import { BLACK, FONTS, label, type ViewNode } from '../../../emulator/psion5/index.ts';
import { WORDBOX } from '../art/main-icons.ts';
import { findPath } from '../rules/board.ts';
import { FIRST_PREFS } from '../rules/prefs.ts';
import type { GameState } from '../state/game-state.ts';
import { gridNodes, paintCube, TRAY_SIZE } from './grid.ts';
import type { Page } from './page.ts';

const NAME = 'WORDBOX';
const BOARD = 'SWEATLIORNEQDAGTBIPSYEOXM';
const TRAY = { x: 342, y: 16, ...TRAY_SIZE };
const LOGO = box(47, 88, 7 * 36 - 4, 36);

function line(y: number, text: string, font = FONTS.small): ViewNode {
  return label(box(10, y, 322, 17), text, { font, align: 'centre' });
}

export function welcomePage(state: GameState): Page {
  const logo: ViewNode = {
    box: LOGO,
    paint(surface) {
      surface.draw(WORDBOX, 149, 26);
      [...NAME].forEach((letter, at) => {
        paintCube(surface, box(LOGO.x + at * 36, LOGO.y, 32, 32), 'Thin Highlighted', letter, at >= 'WORD'.length);
      });
      surface.across(LOGO.x, 172, LOGO.width, BLACK);
    },
  };
  const picture = gridNodes({ tray: TRAY, prefs: FIRST_PREFS, board: BOARD, path: findPath(BOARD, NAME) });
  return {
    name: 'welcome',
    view: () => [
      logo,
      line(128, 'Version 1.4', FONTS.system),
      line(147, 'After the game by Twin Feats Software, 1998'),
      line(181, state.givenBoard ? 'A board is waiting: tap New Game' : 'Tap New Game to play', FONTS.system),
      line(201, state.psion.spell('Ctrl+I is QuickHelp, and the Menu key has the rest')),
      ...picture.map(({ box, paint }) => ({ box, paint })),
    ],
    zoom: () => box(10, 16, 322, 208),
    describe: () => [state.psion.spell('Press Ctrl+N for a new game, then Enter four times to start it.')],
  };
}
