// New Game: the terms, then who plays, then with which hand. Cancelling any of the three cancels the game.

import type { Options, Program } from '../../../../emulator/index.ts';
import { CANCEL, ChoiceLine, type DialogLine, OK } from '../../../../emulator/psion5/index.ts';
import { type Board, rollBoard } from '../../rules/board.ts';
import { MOST_SEATS, startMatch, type Terms, TIME_LIMITS, UNLIMITED } from '../../rules/match.ts';
import { HANDS, type Player, playerNamed, rememberHands, seatAgain, suggestSeats } from '../../rules/roster.ts';
import { SCORING_METHODS } from '../../rules/scoring.ts';
import type { GameState } from '../../state/game-state.ts';
import { range, timeLimitInWords } from '../wording.ts';
import { addPlayer, NAME_WIDTH } from './roster.ts';

interface Plan {
  readonly terms: Terms;
  readonly seats: number;
  /** Only if it is not to be rolled. */
  readonly board: Board | undefined;
  readonly autoAccept: boolean;
}

const AUTO_ACCEPT = { label: 'AutoAccept', key: 'Ctrl+A' };

/** A link's terms, over the last game's. */
function withOptions(terms: Terms, { minutes, scoring }: Options): Terms {
  return {
    unique: terms.unique,
    minutes: minutes === undefined ? terms.minutes : minutes === 'unlimited' ? UNLIMITED : Number(minutes),
    scoring: SCORING_METHODS.find((method) => method.toLowerCase() === scoring) ?? terms.scoring,
  };
}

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

function* askForPlayers(state: GameState, count: number): Program<Player[] | undefined> {
  const { roster, setup } = state.saves;
  const names = (): string[] => roster.value.map((player) => player.name);
  const seats = suggestSeats(roster.value, setup.value.names, count).map(
    (name, at) => new ChoiceLine(`Player ${at + 1}`, names(), name, { width: NAME_WIDTH }),
  );
  const seatedTwice = (): ChoiceLine<string> | undefined =>
    seats.find((seat, at) => seats.findIndex((other) => other.value === seat.value) < at);

  /** The newcomer takes a seat that has nobody of its own, or else the one with the focus. */
  function* newPlayer(focused: DialogLine | undefined): Program {
    const name = yield* addPlayer(state);
    if (name === undefined) return;
    const theirs = seatedTwice() ?? focused;
    for (const seat of seats) seat.offer(names(), seat === theirs ? name : seat.value);
  }

  const done = yield* state.psion.dialog({
    title: 'Select Players',
    lines: seats,
    buttons: [CANCEL, { label: 'New Player', key: 'Ctrl+N', run: newPlayer }, OK],
    refusal() {
      const name = seatedTwice()?.value;
      return name && `${name} has two seats: choose or add another player`;
    },
  });
  return done ? seats.flatMap((seat) => playerNamed(roster.value, seat.value) ?? []) : undefined;
}

function* askForHands({ psion }: GameState, players: readonly Player[]): Program<Player[] | undefined> {
  const lines = players.map(
    ({ name, hand }) => new ChoiceLine(name, HANDS, hand, { show: (side) => `${side} handed` }),
  );
  const done = yield* psion.dialog({ title: 'Handedness', lines });
  return done ? lines.map((line) => ({ name: line.label, hand: line.value })) : undefined;
}

function* seatPlayers(state: GameState, plan: Plan): Program<Player[] | undefined> {
  const again = plan.autoAccept && seatAgain(state.saves.roster.value, state.saves.setup.value.names, plan.seats);
  if (again) return again;
  const players = yield* askForPlayers(state, plan.seats);
  return players && (yield* askForHands(state, players));
}

export function* newGame(state: GameState): Program {
  const plan = yield* askForTerms(state);
  const players = plan && (yield* seatPlayers(state, plan));
  if (!plan || !players) return;

  const { roster, setup } = state.saves;
  roster.set(rememberHands(roster.value, players));
  setup.set({ ...setup.value, terms: plan.terms, names: players.map((player) => player.name) });
  state.hasDealt = true;
  state.carryOn(startMatch(plan.board ?? rollBoard(state.psion.random), plan.terms, players, plan.board !== undefined));
}
