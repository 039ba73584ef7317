// What the Scores and Missed Words displays share: the grid on the left, and how much of it was found.

import { box, clamp, inset } from '../../../emulator/index.ts';
import { BLACK, DARK, FONTS, label, type ViewNode } from '../../../emulator/psion5/index.ts';
import type { Path } from '../rules/board.ts';
import type { Match } from '../rules/match.ts';
import type { Missed, Tally } from '../rules/missed.ts';
import type { GameState } from '../state/game-state.ts';
import { gridNodes, TRAY_SIZE } from './grid.ts';
import { outline } from './page.ts';

export const TRAY = { x: 6, y: 28, ...TRAY_SIZE };
export const PANEL = box(226, 4, 338, 232);

export function resultGrid({ prefs }: GameState, { board }: Match, heading: string, path?: Path): ViewNode[] {
  const bar = { ...TRAY, y: 4, height: 25 };
  return [
    outline(bar),
    label(inset(bar, 5, 1), heading, { align: 'centre' }),
    ...gridNodes({ tray: TRAY, prefs, board, path }),
  ];
}

function tallyRow(y: number, { found, total }: Tally, kind: string): ViewNode[] {
  const share = total === 0 ? 0 : found / total;
  // Only none is 0%, and only all is 100%.
  const percent = share > 0 && share < 1 ? clamp(Math.round(share * 100), 1, 99) : share * 100;
  const gauge = box(PANEL.x + 8, y + 2, 42, 9);
  return [
    {
      box: gauge,
      paint(surface) {
        surface.fill({ ...gauge, width: 1 + Math.ceil((gauge.width - 2) * share) }, DARK);
        surface.frame(gauge, BLACK);
      },
    },
    label(box(gauge.x + 48, y, 206, 15), `${found} of ${total} ${kind} (${percent}%)`, {
      font: FONTS.small,
    }),
  ];
}

/** Along the foot of the panel, leaving room for a button on the right. */
export function tallyNodes({ all, common }: Missed): ViewNode[] {
  const rule = { ...PANEL, y: 186, height: 1 };
  return [outline(rule), ...tallyRow(196, all, 'words found'), ...tallyRow(213, common, 'common words')];
}
