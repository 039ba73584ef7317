// The Scores display: the last game's grid, and its finishing order.

import { box, inset, plural } from '../../../emulator/index.ts';
import { FONTS, label, ScrollModel, type ViewNode } from '../../../emulator/psion5/index.ts';
import { UNLIMITED } from '../rules/match.ts';
import { type Missed, missedIn } from '../rules/missed.ts';
import { type Standing, standingsOf } from '../rules/results.ts';
import { minutesAndSeconds, termsInWords } from '../rules/wording.ts';
import type { FinishedGame } from '../saves.ts';
import type { GameState } from '../state/game-state.ts';
import { sendBoard } from './dialogs/challenges.ts';
import { describeGrid } from './grid.ts';
import { missedPage } from './missed.ts';
import { outline, type Page, titleBar } from './page.ts';
import { PANEL, resultGrid, tallyNodes } from './result.ts';

const SEND = { label: 'Send to a Friend', key: 'Ctrl+B' };
const SEND_BOX = box(PANEL.x + PANEL.width - 122, PANEL.y + 2, 120, 21);
const COLUMNS = [
  { width: 18, align: 'right' },
  {},
  { width: 62, font: FONTS.smallBold, align: 'right' },
  { width: 62, font: FONTS.small, align: 'right' },
  { width: 38, align: 'right' },
] as const;

function headline({ match }: FinishedGame, standings: readonly Standing[]): string {
  const winners = standings.filter(({ rank }) => rank === 1);
  if (match.quit) return 'Game cancelled';
  if (standings.length === 1) return 'Game over';
  return winners.length > 1 ? 'A tie!' : `${winners[0]?.seat.name} wins!`;
}

export function scoresPage(state: GameState, game: FinishedGame): Page {
  const { psion } = state;
  const { match, made } = game;
  const standings = standingsOf(match);
  const canSend = state.flags.challenges;
  /** The board is solved only once someone looks. */
  let missed: Missed | undefined;
  const tally = (): ViewNode[] => {
    missed ??= missedIn(match, state.lexiconOf(match));
    return tallyNodes(missed);
  };
  const model = new ScrollModel(standings.length, standings.length);

  const remark = ({ seat }: Standing): string => {
    if (match.terms.minutes === UNLIMITED) return `in ${minutesAndSeconds(Math.floor(seat.frames / psion.frameRate))}`;
    return made.some(({ name }) => name === seat.name) ? 'HiScore!' : '';
  };
  const rows = standings.map((standing) => {
    const { rank, seat, score } = standing;
    return [`${rank}.`, seat.name, remark(standing), plural(seat.words.length, 'word'), String(score)];
  });
  const terms = `${termsInWords(match.terms)}${match.chosen ? ', on a given board' : ''}`;

  const view = (): ViewNode[] => [
    ...resultGrid(state, match, headline(game, standings)),
    ...titleBar({ ...PANEL, height: 25 }, { title: 'Finishing order' }),
    ...(canSend ? [psion.button<never>({ box: SEND_BOX, label: SEND.label, run: () => sendBoard(state) })] : []),
    ...psion.listBox({
      box: { ...PANEL, y: 28, height: 134 },
      model,
      columns: COLUMNS,
      row: (index) => rows[index] ?? [],
    }),
    label(inset({ ...PANEL, y: 164, height: 19 }, 8, 0), terms, { font: FONTS.small }),
    ...tally(),
    psion.button<never>({
      box: box(PANEL.x + PANEL.width - 74, 195, 66, 33),
      label: 'Missed\nWords',
      run() {
        state.page = missedPage(state, game);
      },
    }),
    outline(PANEL),
  ];

  return {
    name: 'scores',
    view,
    zoom: () => PANEL,
    actions: () => [{ label: 'Missed Words', key: 'Ctrl+M' }, ...(canSend ? [SEND] : [])],
    describe: () => describeGrid(match.board),
  };
}
