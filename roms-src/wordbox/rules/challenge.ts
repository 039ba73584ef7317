// A board as a challenge. Its terms are a notation's version, the board, the minutes, the scoring, `all` or `unique`,
// and the word list: `1 DNFEE/ORSAR/EQSCT/LTENP/ENDEI 3 linear all list2`. Its moves are the words: `CARES QUEEN`.

import {
  type ChallengeRules,
  CheckError,
  hashOfText,
  InputError,
  type Options,
  type OutgoingChallenge,
  plural,
  quote,
  type Score,
} from '../../../emulator/index.ts';
import type { Lexicon, Lexicons } from '../../lexicon/index.ts';
import { type Board, findPath, formatBoard, parseBoard } from './board.ts';
import { type Contest, type Match, seatUp, type Terms, UNLIMITED } from './match.ts';
import { contestOfDay } from './rolling.ts';
import { SCORING_METHODS, SHORTEST_WORD, scoreWords } from './scoring.ts';
import { range, termsInWords } from './wording.ts';

const NOTATION = /^1 (\S{25,60}) ([1-5]|unlimited) (linear|fibonacci|exponential) (all|unique) list([1-9]\d{0,3})$/i;
const NEWER = 'this challenge needs a newer WordBox';
/** Twice what the richest board holds. */
const MOST_WORDS = 5000;

/** Some terms, with the time limit and the scoring that a link or an option has spelt out. */
export function withOptions(terms: Terms, { minutes, scoring }: Options): Terms {
  return {
    unique: terms.unique,
    minutes: minutes === undefined ? terms.minutes : minutes === 'unlimited' ? UNLIMITED : Number(minutes),
    scoring: SCORING_METHODS.find((method) => method.toLowerCase() === scoring) ?? terms.scoring,
  };
}

export function writeContest({ board, terms: { minutes, scoring, unique }, wordList = 1 }: Contest): string {
  const time = minutes === UNLIMITED ? 'unlimited' : minutes;
  return `1 ${formatBoard(board)} ${time} ${scoring.toLowerCase()} ${unique ? 'unique' : 'all'} list${wordList}`;
}

export function readContest(text: string): Required<Contest> {
  const [, board, minutes = '', scoring = '', counted, wordList] = NOTATION.exec(text.trim().toLowerCase()) ?? [];
  if (board === undefined) {
    throw new InputError(/^([2-9]|\d\d) /.test(text) ? NEWER : 'this is not a WordBox board with its time and scoring');
  }
  const terms = withOptions(
    { minutes: UNLIMITED, scoring: 'Linear', unique: counted === 'unique' },
    { minutes, scoring },
  );
  return { board: parseBoard(board), terms, wordList: Number(wordList) };
}

/** A name that tells boards apart, and gives no letter away. */
export function titleOf(board: Board): string {
  return `Board ${1000 + ((hashOfText(board) >>> 0) % 9000)}`;
}

/** In alphabetical order, in which a link packs them best. */
export function movesOf(words: readonly string[]): string {
  return words.toSorted().join(' ');
}

export function wordsIn(moves: string): string[] {
  return moves.toUpperCase().split(' ').filter(Boolean);
}

/**
 * What a game of the player's own gives to a challenge, once it is over. A lone player's words are their result. At a
 * table of several nobody can tell which seat is the sender's, so each goes as a result under its own name.
 */
export function resultsOf(match: Match): Pick<OutgoingChallenge, 'moves' | 'results'> {
  const played = seatUp(match) ? [] : match.seats.filter(({ frames }) => frames > 0);
  if (match.seats.length === 1) return { moves: played[0] && movesOf(played[0].words), results: [] };
  // The same seat of the same game always has the same id, so that sending it twice gives one result.
  const game = movesOf(played.flatMap(({ words }) => words));
  const idOf = (name: string): string => `seat${(hashOfText(`${name} ${game}`) >>> 0).toString(36)}`;
  return { results: played.map(({ name, words }) => ({ id: idOf(name), name, moves: movesOf(words) })) };
}

/** A reason is shown before its reader has played, so none names a word that would score. */
function checkWords(board: Board, words: readonly string[], lexicon: Lexicon): void {
  if (words.length > MOST_WORDS) throw new CheckError('it has more words than any board');
  if (new Set(words).size < words.length) throw new CheckError('it has the same word twice');
  for (const word of words) {
    if (word.length < SHORTEST_WORD) throw new CheckError(`it has a word of fewer than ${SHORTEST_WORD} letters`);
    if (!/^[A-Z]+$/.test(word) || !lexicon.has(word)) throw new CheckError(`${quote(word)} is not in the word list`);
    if (!findPath(board, word)) throw new CheckError(`${quote(word)} is not in the grid`);
  }
}

/** How many words there are of each length, on keycaps. The last keycap stands for ten letters or more. */
function sketchOf(words: readonly string[]): string {
  const counts = range(SHORTEST_WORD, 10).map((length) => ({
    keycap: length < 10 ? `${length}\uFE0F\u20E3` : '\u{1F51F}',
    count: words.filter((word) => Math.min(word.length, 10) === length).length,
  }));
  return counts.flatMap(({ keycap, count }) => (count > 0 ? `${keycap}×${count}` : [])).join(' ');
}

export function challengeRules(lexicons: Lexicons): ChallengeRules {
  return {
    check(text) {
      const contest = readContest(text);
      if (contest.wordList > lexicons.newest) throw new InputError(NEWER);
      return { terms: writeContest(contest), title: titleOf(contest.board), note: termsInWords(contest.terms) };
    },
    score(text, moves, rivals): Score {
      const { board, terms, wordList } = readContest(text);
      const words = wordsIn(moves);
      checkWords(board, words, lexicons.at(wordList));
      const cancelled = new Set(terms.unique ? rivals.flatMap(wordsIn) : []);
      const counted = words.filter((word) => !cancelled.has(word));
      const points = scoreWords(counted, terms.scoring);
      const lost = counted.length < words.length ? `, ${words.length - counted.length} cancelled` : '';
      const summary = `${plural(points, 'point')} from ${plural(words.length, 'word')}${lost}`;
      return { points, summary, sketch: sketchOf(words) || undefined };
    },
    ofDay: (day) => writeContest(contestOfDay(day, lexicons)),
    ofShare({ board, minutes, scoring, ...others }, files) {
      if (!board || !minutes || !scoring || Object.keys(others).length + files.size > 0) return undefined;
      return writeContest(readContest(`1 ${formatBoard(parseBoard(board))} ${minutes} ${scoring} all list1`));
    },
  };
}
