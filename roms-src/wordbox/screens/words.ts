// The Words display: a list box for each player, in finishing order.

import { type Box, box, plural } from '../../../emulator/index.ts';
import { FONTS, ScrollModel, type ViewNode, WORKSPACE } from '../../../emulator/psion5/index.ts';
import { otherFinders, standingsOf } from '../rules/results.ts';
import { scoreWord } from '../rules/scoring.ts';
import type { FinishedGame } from '../saves.ts';
import type { GameState } from '../state/game-state.ts';
import { outline, type Page, SCROLL_ACTIONS, titleBar } from './page.ts';
import { PANEL, resultGrid } from './result.ts';

const MOST_ACROSS = 3;
const GAP = 3;

const ONE_ROW = { rows: 1, font: undefined, title: 23, rowHeight: 20, points: 27 };
const TWO_ROWS = { rows: 2, font: FONTS.smallBold, title: 18, rowHeight: 13, points: 21 };

export function wordsPage(state: GameState, { match }: FinishedGame): Page {
  const standings = standingsOf(match);
  const style = standings.length > MOST_ACROSS ? TWO_ROWS : ONE_ROW;
  const { font, rowHeight } = style;
  const across = Math.min(MOST_ACROSS, standings.length);
  const width = Math.floor((WORKSPACE.width - GAP) / across) - GAP;
  const height = Math.floor((WORKSPACE.height - GAP) / style.rows) - GAP;
  const left = (WORKSPACE.width + GAP - across * (width + GAP)) >> 1;
  const initialsFont = font ? FONTS.small : FONTS.system;
  // The most that a row can need is every initial but the narrowest.
  const initials = standings.map(({ seat }) => initialsFont.width([...seat.name][0] ?? ''));
  const columns = [
    { font },
    { font, width: style.points, align: 'right' },
    { font: initialsFont, width: initials.reduce((sum, width) => sum + width) - Math.min(...initials) },
  ] as const;

  // One list leaves room for the grid.
  const alone = standings.length === 1;
  const lists = standings.map((standing, at) => ({
    standing,
    words: standing.seat.words.toSorted(),
    area: alone
      ? PANEL
      : box(left + (at % across) * (width + GAP), GAP + Math.floor(at / across) * (height + GAP), width, height),
    model: new ScrollModel(standing.seat.words.length, Math.floor((height - style.title - 5) / rowHeight)),
  }));
  let focus = 0;

  const listNodes = (): ViewNode[] =>
    lists.flatMap(({ standing: { seat, all, unique }, words, area, model }, at) => {
      const body: Box = { ...area, y: area.y + style.title - 1, height: area.height - style.title + 1 };
      const inverted = at === focus && !alone;
      const row = (index: number): string[] => {
        const word = words[index] ?? '';
        return [word, String(scoreWord(word, match.terms.scoring)), otherFinders(standings, seat, word)];
      };
      const touched = (): void => {
        focus = at;
      };
      return [
        { box: area, press: touched },
        ...titleBar({ ...area, height: style.title }, { title: seat.name, note: `${all}/${unique}`, font, inverted }),
        ...state.psion.listBox({ box: body, model, columns, rowHeight, row, touched }),
        outline(area),
      ];
    });

  return {
    name: 'words',
    view: () => [
      ...(alone ? resultGrid(state, match, plural(match.seats[0]?.words.length ?? 0, 'word')) : []),
      ...listNodes(),
    ],
    key(key) {
      if (key === 'Left') focus = (focus + lists.length - 1) % lists.length;
      else if (key === 'Right' || key === 'Tab') focus = (focus + 1) % lists.length;
      else lists[focus]?.model.key(key);
    },
    zoom: () => lists[focus]?.area,
    actions: () => [...SCROLL_ACTIONS, ...(alone ? [] : [{ label: 'Next player', key: 'Right' }])],
    describe() {
      const { seat, all, unique } = lists[focus]?.standing ?? {};
      return [
        `${seat?.name}: ${all} for all words, ${unique} for unique words.`,
        'Left and Right change the list, and Up and Down scroll it.',
      ];
    },
  };
}
