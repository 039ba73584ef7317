// A chain played by link, once the player here has made their remix: it is theirs to send on.

import type { Program } from '../../../emulator/index.ts';
import { claimFault } from '../rules/faults.ts';
import { type GameState, onScreen, type ScreenExit } from '../state/game-state.ts';
import type { Match } from '../state/match.ts';
import { describePosition } from './description.ts';
import { menu, send } from './menu.ts';
import { drawTable, droppedFile, latestNews, MENU } from './table.ts';
import { drawBanner, drawNotice, GO, sideButtons } from './view/panel.ts';
import { askWho } from './who.ts';

/** If a computer has played since, the rules let the player claim another remix instead. */
export function waiting(state: GameState, match: Match): Program<ScreenExit | 'claim'> {
  const { zx } = state;
  const { position } = match.chain;
  const mayClaim = match.me !== undefined && !claimFault(position, match.me);
  const buttons = sideButtons([
    { label: 'Send', key: 'Enter', style: GO, rows: 6 },
    undefined,
    mayClaim ? { label: 'Play', key: 'P' } : undefined,
    { label: 'Who?', key: 'W' },
    MENU,
  ]);
  function* offer(): Program<undefined> {
    yield* send(state, match);
  }
  const scene = zx.show<ScreenExit | 'claim'>({
    draw(canvas) {
      drawTable(canvas, zx, match);
      drawBanner(canvas, 'Now send the chain on', GO);
      drawNotice(canvas, latestNews(match));
    },
    buttons: () => buttons,
    describe: () => ['Enter sends the chain.', ...describePosition(position)],
    key(key, repeat) {
      if (repeat) return undefined;
      if (key === 'Enter') return offer();
      if (key === 'W') return askWho(state, match);
      if (key === 'P' && mayClaim) return 'claim';
      return key === 'Escape' ? menu(state, match) : undefined;
    },
    other: droppedFile,
  });
  return onScreen(state, 'waiting', scene);
}
