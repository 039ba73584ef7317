// A challenge's results: the grid, and a bar for each of up to twelve people.

import {
  type Box,
  box,
  dayInWords,
  inset,
  namesInWords,
  type OpenChallenge,
  ordinal,
  plural,
} from '../../../emulator/index.ts';
import {
  BLACK,
  CHECKER,
  DARK,
  FONTS,
  label,
  type Reaction,
  ScrollModel,
  type ViewNode,
} from '../../../emulator/psion5/index.ts';
import { standingsOf } from '../rules/results.ts';
import { scoreWords } from '../rules/scoring.ts';
import { longestFirst } from '../rules/solver.ts';
import { termsInWords } from '../rules/wording.ts';
import type { FinishedGame } from '../saves.ts';
import type { GameState } from '../state/game-state.ts';
import { shownName } from '../state/names.ts';
import { listChallenges, sendBoard } from './dialogs/challenges.ts';
import { describeGrid } from './grid.ts';
import { missedPage } from './missed.ts';
import { outline, type Page, titleBar } from './page.ts';
import { PANEL, resultGrid } from './result.ts';
import { scoresPage } from './scores.ts';

const LIST = { ...PANEL, y: 28, height: 163 };
const ROOMY = { most: 6, rowHeight: 21, font: FONTS.system };
const TIGHT = { rowHeight: 13, font: FONTS.smallBold };
const BAR = { x: PANEL.x + 140, width: 84 };
const BUTTON = { y: 196, width: 77, height: 34, pitch: 82 };

function headline({ standings }: OpenChallenge, { match, practice }: FinishedGame): string {
  const mine = standings.find(({ isMine }) => isMine);
  const leaders = standings.filter(({ place }) => place === 1);
  if (practice) return `Practice: ${plural(scoreWords(practice, match.terms.scoring), 'point')}`;
  if (standings.length < 2) return mine ? `You scored ${mine.points}` : 'You have seen this board';
  if (leaders.length > 1) return 'A tie!';
  return mine?.place === 1 ? 'You win!' : `${shownName(leaders[0]?.name ?? '')} wins!`;
}

/** A line under a short list: how close it was, or what to do next. */
function remarkOn({ standings, toBeat }: OpenChallenge, { match, practice }: FinishedGame): string {
  const mine = standings.find(({ isMine }) => isMine);
  if (practice) return 'Only your first attempt is a result.';
  if (!mine || !toBeat) return 'Send it to a friend, and see who finds more.';
  if (match.terms.unique) return 'Pale bars are cancelled words. Words shows by whom.';
  const lead = mine.points - toBeat.points;
  const level = standings
    .filter(({ isMine, points }) => !isMine && points === mine.points)
    .map(({ name }) => shownName(name));
  if (lead === 0) return `You are level with ${namesInWords(level)}.`;
  const gap = plural(Math.abs(lead), 'point');
  return lead > 0
    ? `You are ${gap} ahead of ${shownName(toBeat.name)}.`
    : `You are ${ordinal(mine.place)}, ${gap} behind ${shownName(toBeat.name)}.`;
}

function longestWordIn({ match }: FinishedGame): string {
  const [word] = longestFirst(match.seats.flatMap(({ words }) => words));
  const finders = match.seats.filter(({ words }) => word && words.includes(word)).map(({ name }) => name);
  return word ? `Longest word: ${word} (${finders.join(', ')})` : '';
}

function challengeResults(state: GameState, game: FinishedGame, challenge: OpenChallenge): Page {
  const { psion } = state;
  const { match } = game;
  const standings = standingsOf(match);
  const isRoomy = standings.length <= ROOMY.most;
  const { rowHeight, font } = isRoomy ? ROOMY : TIGHT;
  const model = new ScrollModel(standings.length, standings.length);
  const columns = [
    { width: 18, font, align: 'right' },
    { width: 104, font },
    {},
    { width: 56, font: FONTS.small, align: 'right' },
    { width: 38, font, align: 'right' },
  ] as const;
  const rows = standings.map(({ rank, seat, score }) => [
    `${rank}.`,
    seat.name,
    '',
    plural(seat.words.length, 'word'),
    String(score),
  ]);

  // The solid part of a bar is the score, and the pale part is what was cancelled.
  const most = Math.max(1, ...standings.map(({ all }) => all));
  const bars = standings.map(({ all, score }, at): ViewNode => {
    const row = inset(box(BAR.x, LIST.y + 3 + at * rowHeight, BAR.width, rowHeight), 0, isRoomy ? 5 : 2);
    const upTo = (points: number): Box => ({ ...row, width: 1 + Math.round(((BAR.width - 1) * points) / most) });
    return {
      box: row,
      paint(surface) {
        surface.fill(upTo(all), CHECKER);
        surface.fill(upTo(score), challenge.standings[at]?.isMine ? BLACK : DARK);
        surface.frame(upTo(all), BLACK);
      },
    };
  });

  const sendLabel = challenge.from ? 'Send It\nBack' : 'Send to\na Friend';
  const showMissed = (): void => {
    state.page = missedPage(state, game);
  };
  const buttons: [string, () => Reaction<never>][] = [
    [sendLabel, () => sendBoard(state)],
    ['Missed\nWords', showMissed],
    ['Practise', () => state.attempt(challenge)],
    ['Challenges', () => listChallenges(state)],
  ];
  const note = (y: number, text: string): ViewNode =>
    label(box(PANEL.x + 8, y, PANEL.width - 16, 15), text, { font: FONTS.small, align: 'centre' });
  const title = challenge.day ? dayInWords(challenge.day) : challenge.title;

  return {
    name: 'results',
    view: () => [
      ...resultGrid(state, match, headline(challenge, game)),
      ...titleBar({ ...PANEL, height: 25 }, { title, note: termsInWords(match.terms), noteFont: FONTS.small }),
      ...psion.listBox({ box: LIST, model, columns, rowHeight, row: (index) => rows[index] ?? [] }),
      ...bars,
      ...(standings.length < ROOMY.most ? [note(153, longestWordIn(game))] : []),
      ...(isRoomy ? [note(170, remarkOn(challenge, game))] : []),
      ...buttons.map(([text, run], at) =>
        psion.button<never>({
          box: box(PANEL.x + 8 + at * BUTTON.pitch, BUTTON.y, BUTTON.width, BUTTON.height),
          label: text,
          run,
        }),
      ),
      outline(PANEL),
    ],
    zoom: () => PANEL,
    actions: () => [
      { label: sendLabel.replace('\n', ' '), key: 'Ctrl+B' },
      { label: 'Missed Words', key: 'Ctrl+M' },
      { label: 'Practise', key: 'Ctrl+Y' },
    ],
    describe: () => describeGrid(match.board),
  };
}

/** The results of the challenge that is open, or else the Scores display of the player's own game. */
export function resultsPage(state: GameState, game: FinishedGame): Page {
  return state.challenge ? challengeResults(state, game, state.challenge) : scoresPage(state, game);
}
