// What the monkeys and the benchmarks need to know about a game. Each game has one in players/.

import type { Deck } from '../../emulator/deck/deck.ts';
import type { Random } from '../../emulator/index.ts';

export interface Player {
  /**
   * One sensible action on whatever screen is showing, as lines of a tape (`press Enter`, `drag 1 2 to 3 4`).
   * A monkey may have left the game anywhere, and these actions alone must lead on to the end of a game.
   */
  act(deck: Deck, random: Random): string;
  /** Whether the screen shows a game that has been played to its end. */
  isOver(deck: Deck): boolean;
}

export async function playerOf(rom: { id: string }): Promise<Player> {
  return (await import(`./players/${rom.id}.ts`)).player;
}

/** For a monkey, which should also go where a benchmark must not. */
export async function variedPlayerOf(rom: { id: string }): Promise<Player> {
  return (await import(`./players/${rom.id}.ts`)).variedPlayer ?? playerOf(rom);
}
