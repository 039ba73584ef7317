// Writes a chain as the text that players pass around.

import { writeString, writeWord } from '../../../emulator/index.ts';
import { startName } from '../rules/board.ts';
import type { Chain } from '../rules/chain.ts';
import type { Entrant } from '../rules/position.ts';
import { FORMAT_VERSION, LINE_KEYWORDS } from './parse.ts';

const KEYWORDS = [...LINE_KEYWORDS, 'skip', 'across', 'down', 'computer'];

function writeName(name: string): string {
  return KEYWORDS.includes(name.toLowerCase()) ? writeString(name) : writeWord(name);
}

function playerLine({ name, colour, computer }: Entrant): string {
  return `player ${writeName(name)} ${colour}${computer ? ` computer ${computer}` : ''}`;
}

export function writeChain({ lexiconVersion, remixes, position }: Chain): string {
  const { players, limit } = position;
  const names = players.map(({ name }) => writeName(name));
  const lines = [`gridscrabble ${FORMAT_VERSION}`, `lexicon ${lexiconVersion}`];
  if (limit !== undefined) lines.push(`remixes ${limit}`);
  for (let count = 0; count <= remixes.length; count++) {
    for (const player of players) if (player.joined === count) lines.push(playerLine(player));
    const { seat, word } = remixes[count] ?? {};
    if (seat !== undefined) lines.push(`${names[seat]} ${word ? `${startName(word)} ${word.word}` : 'skip'}`);
  }
  return `${lines.join('\n')}\n`;
}
