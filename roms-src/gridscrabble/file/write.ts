// Writes a chain as the text that players pass around.

import { writeString, writeWord } from '../../../emulator/index.ts';
import { startName } from '../rules/board.ts';
import type { Chain } from '../rules/chain.ts';
import type { Entrant } from '../rules/position.ts';
import { lineKeywords } from './parse.ts';

function writeName(name: string, format: number): string {
  const keywords = [...lineKeywords(format), 'skip', 'across', 'down', 'computer'];
  return keywords.includes(name.toLowerCase()) ? writeString(name) : writeWord(name);
}

function playerLine({ name, colour, computer }: Entrant, format: number): string {
  return `player ${writeName(name, format)} ${colour}${computer ? ` computer ${computer}` : ''}`;
}

/** In the oldest format that can hold it, so that a chain begun in the first release can still be read there. */
export function writeChain({ id, each, lexiconVersion, remixes, position }: Chain): string {
  const { players, limit } = position;
  const format = id || each ? 2 : 1;
  const names = players.map(({ name }) => writeName(name, format));
  const lines = [`gridscrabble ${format}`, ...(id ? [`id ${id}`] : []), `lexicon ${lexiconVersion}`];
  if (limit !== undefined) lines.push(`remixes ${each ? `${each} each` : limit}`);
  for (let count = 0; count <= remixes.length; count++) {
    for (const player of players) if (player.joined === count) lines.push(playerLine(player, format));
    const { seat, word } = remixes[count] ?? {};
    if (seat !== undefined) lines.push(`${names[seat]} ${word ? `${startName(word)} ${word.word}` : 'skip'}`);
  }
  return `${lines.join('\n')}\n`;
}
