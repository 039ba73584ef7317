// The Missed Words display: what nobody found, with the selected word's path lit on the grid.

import { FONTS, ListModel, type ViewNode } from '../../../emulator/psion5/index.ts';
import { columnOf, findPath, type Path, rowOf } from '../rules/board.ts';
import { missedIn } from '../rules/missed.ts';
import { scoreWord } from '../rules/scoring.ts';
import type { FinishedGame } from '../saves.ts';
import type { GameState } from '../state/game-state.ts';
import { outline, type Page, SCROLL_ACTIONS, titleBar } from './page.ts';
import { PANEL, resultGrid, tallyNodes } from './result.ts';

const COLUMNS = [{}, { width: 60, font: FONTS.small, align: 'right' }, { width: 38, align: 'right' }] as const;

export function missedPage(state: GameState, { match }: FinishedGame): Page {
  const { psion } = state;
  const lexicon = state.lexiconOf(match);
  const missed = missedIn(match, lexicon);
  const model = new ListModel(missed.words.length, 8, 0);
  const selected = (): string | undefined => missed.words[model.selected ?? 0];
  const path = (): Path => findPath(match.board, selected() ?? '') ?? [];

  const row = (index: number): string[] => {
    const word = missed.words[index] ?? '';
    return [word, lexicon.isCommon(word) ? '' : 'rare', String(scoreWord(word, match.terms.scoring))];
  };
  const view = (): ViewNode[] => [
    ...resultGrid(state, match, selected() ?? 'No word was missed!', path()),
    ...titleBar({ ...PANEL, height: 25 }, { title: 'Words that nobody found', note: String(missed.words.length) }),
    ...psion.listBox({ box: { ...PANEL, y: 28, height: 159 }, model, columns: COLUMNS, row, rowHeight: 19 }),
    ...tallyNodes(missed),
    outline(PANEL),
  ];

  return {
    name: 'missed',
    view,
    key: (key) => void model.key(key),
    zoom: () => PANEL,
    actions: () => SCROLL_ACTIONS,
    describe() {
      const steps = path().map((cube) => `row ${rowOf(cube) + 1} column ${columnOf(cube) + 1}`);
      return steps.length > 0 ? [`${selected()}: ${steps.join(', ')}.`] : [];
    },
  };
}
