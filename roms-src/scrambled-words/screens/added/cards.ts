// What is printed about a challenge before it is played. None of it shows a word or a scramble.

import { type ChallengeCard, dayInWords, nickname, type OpenChallenge } from '../../../../emulator/index.ts';
import { fold, inverse, tab, type Zx81 } from '../../../../emulator/zx81/index.ts';
import { CHALLENGE_RULES } from '../../rules/challenge.ts';
import { LONGEST_NAME, WORDS_EACH } from '../../rules/turns.ts';
import type { Match } from '../../state/match.ts';
import { banner, centre, heading, MARGIN, WIDTH } from '../printing.ts';

export const CARDS_A_PAGE = 4;

const HOW_TO_SEND = [
  'PLAY A GAME, THEN SEND ITS',
  'TEN WORDS AS A LINK.',
  '',
  'YOUR FRIEND GETS THE SAME',
  'SCRAMBLES AND THE SAME TIMER,',
  'AND SENDS THE LINK BACK.',
  '',
  'EVERY CHALLENGE THAT YOU SEND',
  'OR ACCEPT IS LISTED HERE.',
];

/** A name as the machine can print it, or a nickname if it has none of the letters. */
export function nameOf(name: string): string {
  const folded = fold(name).trim();
  return /[A-Z0-9]/.test(folded) ? [...folded].slice(0, LONGEST_NAME).join('') : fold(nickname(name));
}

export function showHeading(zx: Zx81, { title, day }: OpenChallenge, badge?: string): void {
  heading(zx, title, badge ?? (day ? dayInWords(day) : ''));
}

export function showInvitation(zx: Zx81, challenge: OpenChallenge, { ticks, keyboard }: Match): void {
  const { from, day, toBeat, terms, progress } = challenge;
  const [pace = ''] = CHALLENGE_RULES.check(terms).note?.split(', raw') ?? [];
  showHeading(zx, challenge);
  banner(zx, 2, from ? `${nameOf(from)} DARES YOU` : day ? 'WORDS OF THE DAY' : 'A CHALLENGE');
  if (toBeat) centre(zx, 6, `${toBeat.points} TO BEAT, BY ${nameOf(toBeat.name)}`);
  centre(zx, 8, pace);
  centre(zx, 10, 'UNSCRAMBLE EACH WORD AND');
  centre(zx, 11, 'SCORE THE TIME LEFT.');
  centre(zx, 13, 'NO BACKSPACE: AFTER A SLIP,');
  centre(zx, 14, 'FILL UP THE BOX AND TRY AGAIN.');
  if (keyboard === 'raw') centre(zx, 15, 'HOLD EACH KEY UNTIL IT SHOWS.');
  const place = `YOU ARE AT WORD ${ticks.length + 1} OF ${WORDS_EACH}.`;
  centre(zx, 17, progress === undefined ? 'ONLY YOUR FIRST TRY COUNTS.' : place);
}

function showCard(zx: Zx81, row: number, { title, day, status, from, detail }: ChallengeCard): void {
  const fit = (text: string): string => fold(text).slice(0, WIDTH - 4);
  zx.printAt(row, 3, fit(day ? `DAY OF ${dayInWords(day)}` : title));
  if (status !== 'done') zx.printAt(row, WIDTH - 1 - status.length, inverse(status));
  for (const line of [from && `FROM ${nameOf(from)}`, detail]) if (line) zx.print(tab(3), fit(line));
}

export function showCards(zx: Zx81, cards: readonly ChallengeCard[], title: string, page: string): void {
  heading(zx, title, page);
  cards.forEach((card, at) => {
    zx.printAt(3 + 4 * at, 1, inverse(`${at + 1}`));
    showCard(zx, 3 + 4 * at, card);
  });
  if (cards.length > 0) return;
  banner(zx, 2, 'DARE A FRIEND');
  HOW_TO_SEND.forEach((line, at) => {
    zx.printAt(7 + at, MARGIN, line);
  });
}

export function showDeletion(zx: Zx81, card: ChallengeCard): void {
  heading(zx, 'DELETE THIS?', '');
  showCard(zx, 7, card);
  zx.printAt(12, 3, 'ITS RESULTS GO WITH IT.');
}
