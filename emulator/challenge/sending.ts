// Turns what a game has handed over into something to send: the challenge with the player's name on it, and a few
// lines about the results for a chat.

import type { OutgoingChallenge, Person } from '../core/challenge.ts';
import { LIMITS } from '../core/limits.ts';
import type { Rom } from '../rom.ts';
import { type Invitation, invitationTo, loadRules } from './invitation.ts';
import { mergeResults } from './standings.ts';
import { dayInWords } from './wording.ts';

/** The invitation that a friend will get. The sender's result is always in it, however it ranks. */
export async function sentBy(
  rom: Rom,
  { terms, day, results, moves }: OutgoingChallenge,
  me: Person,
): Promise<Invitation> {
  const mine = moves === undefined ? [] : [{ id: me.id, name: me.name, moves }];
  const rivals = results.filter(({ id }) => id !== me.id);
  const others = mergeResults(await loadRules(rom), terms, rivals, LIMITS.results - mine.length).results;
  return invitationTo(rom, { terms, day, from: me, results: [...mine, ...others] });
}

/** Plain text that spoils nothing, with the link on the last line. */
export function resultText({ rom, title, note, challenge, standings }: Invitation, link: string): string {
  const subject = challenge.day ? `${title}, ${dayInWords(challenge.day)}` : title;
  const lines = standings.map(
    ({ place, name, summary }) => `${standings.length > 1 ? `${place}. ` : ''}${name}: ${summary}`,
  );
  const sketch = standings.find(({ id }) => id === challenge.from?.id)?.sketch;
  return [`${rom.title}: ${subject}`, note, ...lines, sketch, link].filter(Boolean).join('\n');
}
