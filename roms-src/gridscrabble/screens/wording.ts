// What the two rows under the word say: the preview, the fault, the news and the prompt.

import { plural } from '../../../emulator/index.ts';
import { wrap } from '../../../emulator/spectrum/index.ts';
import { lossesOf } from '../rules/attacks.ts';
import type { Remix } from '../rules/chain.ts';
import {
  isEntering,
  isOver,
  leaders,
  letterLimit,
  MOST_CHARGES,
  type Position,
  playerAt,
  type Seat,
  type Strength,
} from '../rules/position.ts';
import type { Verdict } from '../state/draft.ts';

export const WIDTH = 32;

const ONLY_EXTENDS = 'Extending a word is not crossing it. Cross at right angles.';

export type Tone = 'plain' | 'keys' | 'news' | 'good' | 'bad';
/** Rows of the screen, of which two show. */
export type Notice = readonly { readonly text: string; readonly tone: Tone }[];

export function clip(text: string, length: number): string {
  return [...text].slice(0, Math.max(0, length)).join('').trimEnd();
}

export function notice(text: string, tone: Tone = 'plain'): Notice {
  return text === '' ? [] : wrap(text, WIDTH).map((row) => ({ text: row, tone }));
}

/** One row, with its names cut as short as it takes to fit. */
function fitted(tone: Tone, write: (short: (name: string) => string) => string): Notice {
  for (let length = 12; ; length--) {
    const text = write((name) => clip(name, length));
    if (length === 1 || [...text].length <= WIDTH) return text === '' ? [] : [{ text, tone }];
  }
}

function lossRow({ attacks, after }: Remix, lead: string): Notice {
  const losses = [...lossesOf(attacks)];
  const verb = losses.length === 1 || losses.length === 2 ? `${lead} ` : '';
  return fitted(
    'bad',
    (short) => verb + losses.map(([seat, cost]) => `${short(playerAt(after, seat).name)} -${cost}`).join(' '),
  );
}

function attackWord({ attacks }: Remix): string {
  return attacks.some(({ kind }) => kind === 'along') ? 'Swallow!' : 'Cut!';
}

/** `Earns 10: 9 x 1 + 1`, and under it who loses what. */
export function previewOf(remix: Remix): Notice {
  const { word, earned, seat, after } = remix;
  if (!word) return notice(chargeSentence(playerAt(after, seat).charges), 'good');
  const extra = earned - word.base * word.multiplier;
  const sum = `${word.multiplier > 1 ? ` x ${word.multiplier}` : ''}${extra > 0 ? ` + ${extra}` : ''}`;
  return [...notice(`Earns ${earned}${sum && ` = ${word.base}${sum}`}`, 'good'), ...lossRow(remix, attackWord(remix))];
}

/** A skip that ends the game says so, since no Charge will ever be spent. */
export function lastSkipNotice({ word, after }: Remix): Notice | undefined {
  return !word && isOver(after) ? notice('This skip ends the game.', 'bad') : undefined;
}

function chargeSentence(charges: number): string {
  return `With ${plural(charges, 'Charge')}, the next word may have ${letterLimit(charges)} letters.`;
}

/** A fault that more letters could mend is said quietly, until the player insists on the word. */
export function verdictNotice({ fault, remix }: Verdict, insisted: boolean, explainsExtending = false): Notice {
  if (!fault) return remix ? previewOf(remix) : [];
  const message = fault.onlyExtends && explainsExtending ? ONLY_EXTENDS : fault.message;
  if (insisted || !fault.unfinished) return notice(message, 'bad');
  if (!remix) return notice(message);
  const losses = lossRow(remix, attackWord(remix)).map(({ text }) => ({ text, tone: 'plain' as const }));
  return [...notice(`${remix.earned} so far, but not yet a word`), ...losses];
}

export function newsOf(remix: Remix): Notice {
  const { word, earned, seat, after } = remix;
  const { name, charges } = playerAt(after, seat);
  const deed = word ? `${word.word} +${earned}` : `skip, ${plural(charges, 'Charge')}`;
  return [...fitted('news', (short) => `${short(name)}: ${deed}`), ...lossRow(remix, attackWord(remix))];
}

/** The news in one row, which leaves the other to say what happens next. */
export function briefNewsOf(remix: Remix): Notice {
  const { word, earned, seat, after, attacks } = remix;
  const losses = [...lossesOf(attacks)];
  if (!word || losses.length === 0) return newsOf(remix);
  const deed = (short: (name: string) => string): string =>
    `${short(playerAt(after, seat).name)}: ${word.word} +${earned}`;
  const each = fitted('news', (short) =>
    [deed(short), ...losses.map(([loser, cost]) => `${short(playerAt(after, loser).name)} -${cost}`)].join(', '),
  );
  return each.every(({ text }) => [...text].length <= WIDTH) ? each : fitted('news', deed);
}

function task(position: Position, seat: Seat): string {
  if (position.words.length === 0) return 'type any word';
  const anyones = isEntering(position, seat) || playerAt(position, seat).charges === MOST_CHARGES;
  return anyones ? 'cross any word' : 'cross your own word';
}

export function promptFor(position: Position, seat: Seat, byFinger: boolean): Notice {
  const { name } = playerAt(position, seat);
  return [
    ...fitted('good', (short) => `${short(name)}, ${task(position, seat)}`),
    ...notice(byFinger ? 'Type, and Snap finds a place.' : 'SPACE turn TAB snap ?hint +skip', 'keys'),
  ];
}

export function progressOf(remix: number, limit: number | undefined): string {
  return `Remix ${remix}${limit === undefined ? '' : ` of ${limit}`}`;
}

export function kindOf(computer: Strength | undefined): string {
  return computer ? `Computer ${computer}` : 'Human';
}

export function outcomeOf(position: Position): string {
  const [winner, ...equals] = leaders(position);
  if (equals.length > 0) return `${equals.length + 1} share the win!`;
  return winner ? `${winner.name} wins!` : 'Nobody played.';
}
