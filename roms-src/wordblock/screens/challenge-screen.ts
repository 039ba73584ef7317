// A challenge while its puzzle is not on the screen: the cover before the first attempt, and the results after it.

import type { CurrentGame, OpenChallenge, Share } from '../../../emulator/index.ts';
import type { Mac, MacNode } from '../../../emulator/mac/index.ts';
import { type Puzzle, withFile } from '../file/terms.ts';
import { describeResults } from './challenge-wording.ts';
import { coverNodes } from './view/cover.ts';
import { resultsView } from './view/results.ts';

export class ChallengeScreen {
  readonly challenge: OpenChallenge;
  readonly puzzle: Puzzle;
  /** `notice` takes the place of the line in the panel at the foot. */
  readonly view: (notice?: string) => MacNode[];

  constructor(mac: Mac, challenge: OpenChallenge, puzzle: Puzzle, isAuthor: boolean) {
    const since = mac.frame;
    this.challenge = challenge;
    this.puzzle = puzzle;
    this.view = challenge.isPlayed
      ? resultsView(mac, challenge, puzzle, isAuthor)
      : (notice) => coverNodes(mac, challenge, since, notice);
  }

  /** Undefined for a player who has no result and can get none. */
  get currentGame(): CurrentGame | undefined {
    const { id, title, standings, isPlayed } = this.challenge;
    const outcome = standings.find(({ isMine }) => isMine)?.summary;
    return isPlayed && !outcome ? undefined : { title, outcome, isOnDisk: true, challenge: id };
  }

  share(): Share {
    return withFile(this.challenge.share(), this.puzzle);
  }

  describe(): string[] {
    return this.challenge.isPlayed ? describeResults(this.challenge) : [];
  }
}
