// Adding, deleting and listing the players whom WordBox remembers.

import type { Program } from '../../../../emulator/index.ts';
import { collapseSpace } from '../../../../emulator/index.ts';
import { CANCEL, ChoiceLine, editLine, FONTS, listLine, OK, textLine } from '../../../../emulator/psion5/index.ts';
import { LONGEST_NAME, MOST_PLAYERS, ROSTER_IS_FULL, refusalOf } from '../../rules/roster.ts';
import type { GameState } from '../../state/game-state.ts';

export const NAME_WIDTH = 140;

/** Gives the name that was added. */
export function* addPlayer({ psion, saves: { roster } }: GameState): Program<string | undefined> {
  if (roster.value.length >= MOST_PLAYERS) {
    yield* psion.alert('Add Player', ROSTER_IS_FULL);
    return undefined;
  }
  const line = editLine('Name', '', LONGEST_NAME);
  const refusal = (): string | undefined => refusalOf(roster.value, collapseSpace(line.value));
  if (!(yield* psion.dialog({ title: 'Add Player', lines: [line], refusal }))) return undefined;
  const name = collapseSpace(line.value);
  roster.set([...roster.value, { name, hand: 'Right' }]);
  psion.disclose({ names: [name] });
  psion.inform(`${name} added`);
  return name;
}

export function* deletePlayer({ psion, saves: { roster } }: GameState): Program {
  const names = roster.value.map((player) => player.name);
  const [first = ''] = names;
  if (names.length === 1) return psion.inform(`${first} is the only player: add another first`, 'top right');
  const line = new ChoiceLine('Player', names, first, { width: NAME_WIDTH });
  const done = yield* psion.dialog({
    title: 'Delete Player',
    lines: [line, textLine('Their high scores stay in the tables.', { font: FONTS.small })],
    buttons: [CANCEL, { ...OK, label: 'Delete' }],
  });
  if (!done) return;
  roster.set(roster.value.filter((player) => player.name !== line.value));
  psion.inform(`${line.value} deleted`);
}

export function* listPlayers({ psion, saves: { roster } }: GameState): Program {
  const rows = roster.value.map(({ name, hand }) => [name, `${hand} handed`]);
  const columns = [{}, { width: 80, font: FONTS.small }];
  yield* psion.dialog({
    title: `Player Roster (${rows.length} of ${MOST_PLAYERS})`,
    lines: [listLine(rows, { width: 270, visible: 7, columns })],
    buttons: [OK],
    buttonsAt: 'right',
  });
}
