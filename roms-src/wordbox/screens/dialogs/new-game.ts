// New Game: the terms, then who plays, then with which hand. Cancelling any of the three cancels the game.

import type { Program } from '../../../../emulator/index.ts';
import { CANCEL, ChoiceLine, type DialogButton, type DialogLine, OK } from '../../../../emulator/psion5/index.ts';
import { wordListFor } from '../../revisions.ts';
import { type Board, rollBoard } from '../../rules/board.ts';
import { withOptions } from '../../rules/challenge.ts';
import { MOST_SEATS, startMatch, type Terms, TIME_LIMITS, UNLIMITED } from '../../rules/match.ts';
import { rollRichBoard } from '../../rules/rolling.ts';
import { HANDS, type Player, playerNamed, rememberHands, seatAgain, suggestSeats } from '../../rules/roster.ts';
import { SCORING_METHODS } from '../../rules/scoring.ts';
import { range, timeLimitInWords } from '../../rules/wording.ts';
import type { GameState } from '../../state/game-state.ts';
import { addPlayer, NAME_WIDTH } from './roster.ts';

interface Plan {
  readonly terms: Terms;
  readonly seats: number;
  /** Only if it is not to be rolled. */
  readonly board: Board | undefined;
  readonly autoAccept: boolean;
}

/** This is never shown. It closes Select Players, which then opens again with one more line. */
const ANOTHER_SEAT = { label: 'Another seat', key: 'Ctrl+N' };
const AUTO_ACCEPT = { label: 'AutoAccept', key: 'Ctrl+A' };

function* askForTerms({ psion, saves, givenBoard, hasDealt }: GameState): Program<Plan | undefined> {
  const last = saves.setup.value;
  const terms = hasDealt ? last.terms : withOptions(last.terms, psion.options);
  const minutes = new ChoiceLine<number>('Time Limit', [...TIME_LIMITS, UNLIMITED], terms.minutes, {
    show: timeLimitInWords,
  });
  const scoring = new ChoiceLine('Scoring Method', SCORING_METHODS, terms.scoring);
  const unique = new ChoiceLine('Unique Method', [false, true], terms.unique, {
    show: (only) => (only ? 'Unique Only' : 'All Words'),
  });
  const seats = new ChoiceLine('Number of players', range(1, MOST_SEATS), last.names.length, { width: 30 });
  const given = new ChoiceLine('Board', [true, false], true, { show: (kept) => (kept ? 'As given' : 'New roll') });

  const button = yield* psion.dialog({
    title: 'New Game Options',
    lines: [minutes, scoring, unique, seats, ...(givenBoard ? [given] : [])],
    buttons: [CANCEL, AUTO_ACCEPT, OK],
  });
  if (button === undefined) return undefined;
  return {
    terms: { minutes: minutes.value, scoring: scoring.value, unique: unique.value },
    seats: seats.value,
    board: given.value ? givenBoard : undefined,
    autoAccept: button === AUTO_ACCEPT.label,
  };
}

/** `first` has a name for each seat. `newcomers` are those who have been added while this game is being set up. */
function* askForPlayers(
  state: GameState,
  first: readonly string[],
  newcomers: string[] = [],
): Program<Player[] | undefined> {
  const { roster } = state.saves;
  const names = (): string[] => roster.value.map((player) => player.name);
  const seats = first.map((name, at) => new ChoiceLine(`Player ${at + 1}`, names(), name, { width: NAME_WIDTH }));
  const seatedTwice = (): ChoiceLine<string> | undefined =>
    seats.find((seat, at) => seats.findIndex((other) => other.value === seat.value) < at);

  /** A seat that has nobody of its own, or else the first from the focus on that no other newcomer has. */
  function seatToGive(focused: DialogLine | undefined): DialogLine | undefined {
    if (!state.flags.seatsEveryNewcomer) return seatedTwice() ?? focused;
    const from = focused instanceof ChoiceLine ? seats.indexOf(focused) : 0;
    const inOrder = [...seats.slice(from), ...seats.slice(0, from)];
    return seatedTwice() ?? inOrder.find((seat) => !newcomers.includes(seat.value));
  }

  function* newPlayer(focused: DialogLine | undefined): Program<DialogButton | undefined> {
    const name = yield* addPlayer(state);
    if (name === undefined) return undefined;
    const theirs = seatToGive(focused);
    newcomers.push(name);
    if (!theirs && seats.length < MOST_SEATS) return ANOTHER_SEAT;
    if (!theirs) state.psion.inform(`${name} added, but all ${MOST_SEATS} seats are taken`);
    for (const seat of seats) seat.offer(names(), seat === theirs ? name : seat.value);
    return undefined;
  }

  const button = yield* state.psion.dialog({
    title: 'Select Players',
    lines: seats,
    buttons: [CANCEL, { label: 'New Player', key: 'Ctrl+N', run: newPlayer }, OK],
    refusal() {
      const name = seatedTwice()?.value;
      return name && `${name} has two seats: choose or add another player`;
    },
  });
  const seated = seats.map((seat) => seat.value);
  if (button === ANOTHER_SEAT.label) return yield* askForPlayers(state, [...seated, ...newcomers.slice(-1)], newcomers);
  return button ? seated.flatMap((name) => playerNamed(roster.value, name) ?? []) : undefined;
}

function* askForHands({ psion }: GameState, players: readonly Player[]): Program<Player[] | undefined> {
  const lines = players.map(
    ({ name, hand }) => new ChoiceLine(name, HANDS, hand, { show: (side) => `${side} handed` }),
  );
  const done = yield* psion.dialog({ title: 'Handedness', lines });
  return done ? lines.map((line) => ({ name: line.label, hand: line.value })) : undefined;
}

function* seatPlayers(state: GameState, plan: Plan): Program<Player[] | undefined> {
  const { roster, setup } = state.saves;
  const again = plan.autoAccept && seatAgain(roster.value, setup.value.names, plan.seats);
  if (again) return again;
  const players = yield* askForPlayers(state, suggestSeats(roster.value, setup.value.names, plan.seats));
  return players && (yield* askForHands(state, players));
}

export function* newGame(state: GameState): Program {
  const plan = yield* askForTerms(state);
  const players = plan && (yield* seatPlayers(state, plan));
  if (!plan || !players) return;

  const { roster, setup } = state.saves;
  roster.set(rememberHands(roster.value, players));
  setup.set({ ...setup.value, terms: plan.terms, names: players.map((player) => player.name) });
  const { flags, psion } = state;
  const wordList = wordListFor(flags);
  const roll = (): Board =>
    flags.richBoards ? rollRichBoard(psion.random, state.lexiconOf({ wordList })) : rollBoard(psion.random);
  const contest = { board: plan.board ?? roll(), terms: plan.terms, wordList };
  state.startGame(startMatch(contest, players, plan.board !== undefined));
}
