// The three computer players and the hint: one search, in four styles.

import { remixOf } from '../chain.ts';
import { MOST_CHARGES, type Play, playerAt, remixesLeft, type Strength } from '../position.ts';
import { findWord, type Question, type Style, type Thinking } from './search.ts';

const STYLES: Readonly<Record<Strength, Style>> = {
  1: { commonOnly: true, longest: 6, attacks: false, whim: 5000, patience: 1 },
  2: { commonOnly: true, longest: 14, attacks: false, whim: 250, patience: 2 },
  3: { commonOnly: false, longest: 18, attacks: true, whim: 6, patience: 10 },
};

const HINT: Style = { commonOnly: true, longest: 18, attacks: true, whim: 0, patience: 8 };

/** A skip gives up a word, and the others may spoil the place meanwhile, so the wait must pay more than double. */
const WORTH_A_SKIP = 2.2;

/** The empty board has one best word, and a player who always opened with it would be a bore. */
const OPENING_WHIM = 400;

function fitted(style: Style, { position }: Question): Style {
  return position.words.length === 0 ? { ...style, whim: Math.max(style.whim, OPENING_WHIM) } : style;
}

/** The word that a computer plays, or nothing for a skip. */
export function* chooseRemix(question: Question, strength: Strength): Thinking<Play | undefined> {
  const { position, seat } = question;
  const now = yield* findWord(question, fitted(STYLES[strength], question));
  const hasAnotherTurn = remixesLeft(position) > position.players.length;
  if (!now || strength < 3 || !hasAnotherTurn || playerAt(position, seat).charges === MOST_CHARGES) return now?.play;

  const charged = remixOf(position, seat, undefined).after;
  const later = yield* findWord({ ...question, position: charged }, { ...STYLES[strength], patience: 3 });
  return later && later.worth > WORTH_A_SKIP * now.worth ? undefined : now.play;
}

/** A good everyday word, or failing that any word. */
export function* findHint(question: Question): Thinking<Play | undefined> {
  const style = fitted(HINT, question);
  const found = (yield* findWord(question, style)) ?? (yield* findWord(question, { ...style, commonOnly: false }));
  return found?.play;
}
