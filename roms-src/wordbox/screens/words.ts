// The Words display: a list box for each player, in finishing order, six at a time.

import { type Box, box, inset, namesInWords, plural } from '../../../emulator/index.ts';
import {
  BLACK,
  FONTS,
  ListModel,
  label,
  ScrollModel,
  type ViewNode,
  WORKSPACE,
} from '../../../emulator/psion5/index.ts';
import { initialsOf, otherFinders, type Standing, standingsOf } from '../rules/results.ts';
import { scoreWord } from '../rules/scoring.ts';
import type { FinishedGame } from '../saves.ts';
import type { GameState } from '../state/game-state.ts';
import { outline, type Page, SCROLL_ACTIONS, titleBar } from './page.ts';
import { PANEL, resultGrid } from './result.ts';

const MOST_ACROSS = 3;
const MOST_AT_ONCE = 6;
const GAP = 3;
/** Where a list box puts its first row's text. */
const ROW_INSET = { x: 6, y: 3 };
const FOOT = box(GAP, 219, WORKSPACE.width - 2 * GAP, 20);
const MORE = box(FOOT.x + FOOT.width - 92, FOOT.y, 90, FOOT.height);

const ONE_ROW = { rows: 1, font: undefined, title: 23, rowHeight: 20, points: 27 };
const TWO_ROWS = { rows: 2, font: FONTS.smallBold, title: 18, rowHeight: 13, points: 21 };

interface WordList {
  readonly standing: Standing;
  readonly words: readonly string[];
  readonly area: Box;
  readonly model: ScrollModel | ListModel;
}

export function wordsPage(state: GameState, { match }: FinishedGame): Page {
  const standings = standingsOf(match);
  const { labelsWords } = state.flags;
  // One list leaves room for the grid.
  const alone = standings.length === 1;
  const hasFoot = labelsWords && !alone;
  const style = standings.length > MOST_ACROSS ? TWO_ROWS : ONE_ROW;
  const { font, rowHeight } = style;
  const across = Math.min(MOST_ACROSS, standings.length);
  const width = Math.floor((WORKSPACE.width - GAP) / across) - GAP;
  const height = Math.floor(((hasFoot ? FOOT.y : WORKSPACE.height) - GAP) / style.rows) - GAP;
  const left = (WORKSPACE.width + GAP - across * (width + GAP)) >> 1;

  const othersWith = ({ seat }: Standing, word: string): string[] => otherFinders(standings, seat, word);
  const isCancelled = (standing: Standing, word: string): boolean =>
    labelsWords && match.terms.unique && othersWith(standing, word).length > 0;
  const initialsFont = font ? FONTS.small : FONTS.system;
  const initials = standings.flatMap((standing) =>
    standing.seat.words.map((word) => initialsOf(othersWith(standing, word))),
  );
  const columns = [
    { font },
    { font, width: style.points, align: 'right' },
    { font: initialsFont, width: Math.max(0, ...initials.map((text) => initialsFont.width(text))) },
  ] as const;

  const lists = standings.map((standing, at): WordList => {
    const [column, row] = [at % across, Math.floor((at % MOST_AT_ONCE) / across)];
    const Model = hasFoot ? ListModel : ScrollModel;
    return {
      standing,
      words: standing.seat.words.toSorted(),
      area: alone ? PANEL : box(left + column * (width + GAP), GAP + row * (height + GAP), width, height),
      model: new Model(standing.seat.words.length, Math.floor((height - style.title - 5) / rowHeight)),
    };
  });
  let focus = 0;
  const firstShown = (): number => focus - (focus % MOST_AT_ONCE);

  function noteOn({ all, unique }: Standing): string {
    if (!labelsWords) return `${all}/${unique}`;
    return alone ? plural(all, 'point') : `${all} all, ${unique} unique`;
  }

  function listNodes(list: WordList): ViewNode[] {
    const { standing, words, area, model } = list;
    const body: Box = { ...area, y: area.y + style.title - 1, height: area.height - style.title + 1 };
    const focused = list === lists[focus];
    const row = (index: number): string[] => {
      const word = words[index] ?? '';
      const others = initialsOf(othersWith(standing, word));
      // The fourth cell has no column. It says in the text layer what the line through the word says in the picture.
      if (isCancelled(standing, word)) return [word, '0', others, 'cancelled'];
      return [word, String(scoreWord(word, match.terms.scoring)), others];
    };
    const strikes = model.visibleRows().flatMap((index, place): ViewNode[] => {
      const word = words[index] ?? '';
      if (!isCancelled(standing, word) || (focused && 'select' in model && model.selected === index)) return [];
      const y = body.y + ROW_INSET.y + place * rowHeight + (rowHeight >> 1) - 1;
      const line = box(
        body.x + ROW_INSET.x - 1,
        y,
        Math.min((font ?? FONTS.system).width(word) + 2, body.width >> 1),
        1,
      );
      return [{ box: line, paint: (surface) => surface.fill(line, BLACK) }];
    });
    const touched = (): void => {
      focus = lists.indexOf(list);
    };
    const heading = { title: standing.seat.name, note: noteOn(standing), font, inverted: focused && !alone };
    return [
      { box: area, press: touched },
      ...titleBar({ ...area, height: style.title }, { ...heading, noteFont: labelsWords ? FONTS.small : undefined }),
      ...state.psion.listBox({ box: body, model, columns, rowHeight, row, touched, focused }),
      ...strikes,
      outline(area),
    ];
  }

  /** Who else found the selected word, or else how to read the lists. */
  function explanation(): string {
    const { standing, words, model } = lists[focus] as WordList;
    const word = 'select' in model ? words[model.selected ?? -1] : undefined;
    const legend = match.terms.unique
      ? 'A struck word is cancelled, and initials show by whom.'
      : 'Initials show who else found a word.';
    if (word === undefined) return `${legend} Pick one for the names.`;
    const others = namesInWords(othersWith(standing, word));
    if (others === '') return `Nobody else found ${word}.`;
    return `${word} was ${match.terms.unique ? 'cancelled' : 'also found'} by ${others}.`;
  }

  function footNodes(): ViewNode[] {
    const hasMore = lists.length > MOST_AT_ONCE;
    const turnOver = (): void => {
      focus = firstShown() + MOST_AT_ONCE < lists.length ? firstShown() + MOST_AT_ONCE : 0;
    };
    return [
      label(inset({ ...FOOT, width: FOOT.width - (hasMore ? MORE.width : 0) }, 4, 0), explanation(), {
        font: FONTS.small,
      }),
      ...(hasMore ? [state.psion.button<never>({ box: MORE, label: 'More Players', run: turnOver })] : []),
    ];
  }

  return {
    name: 'words',
    view: () => [
      ...(alone ? resultGrid(state, match, plural(match.seats[0]?.words.length ?? 0, 'word')) : []),
      ...lists.slice(firstShown(), firstShown() + MOST_AT_ONCE).flatMap(listNodes),
      ...(hasFoot ? footNodes() : []),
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
