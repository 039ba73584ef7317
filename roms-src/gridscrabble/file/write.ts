// Writes a chain as the text that players pass around.

import { writeString, writeWord } from '../../../emulator/text/lines.ts';
import { LEXICON_VERSION } from '../../lexicon/index.ts';
import { startName } from '../rules/board.ts';
import type { Chain } from '../rules/chain.ts';
import { type Entrant, type Play, playerAt } from '../rules/position.ts';
import { FORMAT_VERSION, LINE_KEYWORDS } from './parse.ts';

const KEYWORDS = [...LINE_KEYWORDS, 'skip', 'across', 'down', 'computer'];

function writeName(name: string): string {
  return KEYWORDS.includes(name.toLowerCase()) ? writeString(name) : writeWord(name);
}

export function playerLine({ name, colour, computer }: Entrant): string {
  return `player ${writeName(name)} ${colour}${computer ? ` computer ${computer}` : ''}`;
}

export function remixLine(name: string, play: Play | undefined): string {
  return `${writeName(name)} ${play ? `${startName(play)} ${play.word}` : 'skip'}`;
}

export function writeChain({ remixes, position }: Chain): string {
  const joiningAfter = (count: number): string[] =>
    position.players.filter((player) => player.joined === count).map(playerLine);
  const lines = [
    `gridscrabble ${FORMAT_VERSION}`,
    `lexicon ${LEXICON_VERSION}`,
    ...(position.limit === undefined ? [] : [`remixes ${position.limit}`]),
    ...joiningAfter(0),
    ...remixes.flatMap(({ seat, word }, at) => [
      remixLine(playerAt(position, seat).name, word),
      ...joiningAfter(at + 1),
    ]),
  ];
  return `${lines.join('\n')}\n`;
}
