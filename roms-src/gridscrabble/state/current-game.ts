// The chain in play, as a host sees it.

import type { CurrentGame } from '../../../emulator/index.ts';
import { isOver } from '../rules/position.ts';
import { endingOf, titleOf } from '../rules/summary.ts';
import { idInName } from '../saves.ts';
import type { GameState } from './game-state.ts';

export function currentGame({ match, memory, screen, left }: GameState): CurrentGame | undefined {
  if (match) {
    const { chain, file, me } = match;
    // The last remix is shown on the board first, and the result only after that.
    const outcome = isOver(chain.position) && screen !== 'thinking' ? endingOf(chain.position, me) : undefined;
    return { title: titleOf(chain), outcome, isOnDisk: true, challenge: idInName(file) };
  }
  const { current } = memory.value;
  if (!current) return undefined;
  // Reading the chain to learn its title would put it into every replay.
  const challenge = idInName(current.file);
  return { title: left && left.challenge === challenge ? left.title : 'A chain', isOnDisk: true, challenge };
}
