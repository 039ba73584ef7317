// WordBox: its one screen, and what it tells hosts.

import { type CurrentGame, FOREVER, type Game, type JsonObject, ordinal, type Program } from '../../emulator/index.ts';
import type { Psion, Screen } from '../../emulator/psion5/index.ts';
import type { Lexicons } from '../lexicon/index.ts';
import { WORDBOX } from './art/main-icons.ts';
import { OWN_SOUNDS } from './art/sounds.ts';
import { formatBoard } from './rules/board.ts';
import { titleOf } from './rules/challenge.ts';
import { seatUp } from './rules/match.ts';
import { standingsOf } from './rules/results.ts';
import { scoreWords } from './rules/scoring.ts';
import { resultsPage } from './screens/challenge-results.ts';
import { menusOf, toolbarOf } from './screens/commands.ts';
import { reportProblems } from './screens/dialogs/notices.ts';
import { helpTopics } from './screens/help.ts';
import { playPage } from './screens/play.ts';
import { welcomePage } from './screens/welcome.ts';
import { GameState } from './state/game-state.ts';

function mainScreen(state: GameState): Screen<'exit'> {
  return {
    view: () => state.page.view(),
    toolbar: () => toolbarOf(state),
    menus: () => menusOf(state),
    key: (key, repeat) => (key === 'Help' ? state.psion.help(helpTopics(state.flags)) : state.page.key?.(key, repeat)),
    other(event) {
      if (event.type === 'suspend') state.turn?.pause();
      const isOurs = event.type === 'file' && Object.values(state.saves).some((file) => file.name === event.name);
      if (!isOurs || state.turn) return state.page.other?.(event);
      state.load();
      return reportProblems(state);
    },
    covered(covered) {
      state.page.covered?.();
      state.turn?.cover(covered);
    },
    deadline: () => state.turn?.deadline ?? FOREVER,
    timeout() {
      state.psion.inform(`Time is up for ${state.turn?.seat.name}`, 'top right');
      state.timeUpAt = state.psion.frame;
      state.turn?.end();
    },
    zoom: () => state.page.zoom?.(),
    actions: () => state.page.actions?.() ?? [],
    describe: () => state.page.describe?.() ?? [],
  };
}

function stateOf(state: GameState, isOpen: boolean): JsonObject {
  const { match, turn } = state;
  // A live score counts all words, so that it gives nothing away.
  const final = match && !turn ? standingsOf(match) : [];
  const players = match?.seats.map((seat) => ({
    name: seat.name,
    words: seat.words,
    score: final.find((standing) => standing.seat === seat)?.score ?? scoreWords(seat.words, match.terms.scoring),
  }));
  return {
    screen: !isOpen ? 'system' : turn?.paused ? 'paused' : state.page.name,
    board: match ? formatBoard(match.board) : null,
    players: players ?? [],
    turn: match && seatUp(match) ? match.turn : null,
    seconds: turn?.secondsUsed ?? null,
    rotation: turn?.match.quarters ?? 0,
    entry: turn?.entry.letters ?? '',
    verdict: turn?.outcome?.verdict ?? null,
  };
}

function outcomeOf({ challenge, finished }: GameState): string | undefined {
  if (!finished) return undefined;
  const { match, practice } = finished;
  if (practice) return `${scoreWords(practice, match.terms.scoring)} in practice`;
  if (challenge) {
    const { standings } = challenge;
    const mine = standings.find(({ isMine }) => isMine);
    if (!mine) return 'results';
    return standings.length > 1
      ? `${ordinal(mine.place)} of ${standings.length} with ${mine.points}`
      : `scored ${mine.points}`;
  }
  const [best, next] = standingsOf(match);
  if (match.quit || !best) return 'cancelled';
  if (!next) return `scored ${best.score}`;
  return next.rank === 1 ? `tied at ${best.score}` : `won by ${best.seat.name} with ${best.score}`;
}

function currentGameOf(state: GameState): CurrentGame | undefined {
  const { match, turn, challenge, page } = state;
  if (!match || page.name === 'welcome') return undefined;
  const game = { title: titleOf(match.board), challenge: challenge?.id };
  return turn ? { ...game, isOnDisk: true } : { ...game, outcome: outcomeOf(state) };
}

export function boot(psion: Psion, lexicons: Lexicons): Game {
  const state = new GameState(psion, lexicons, { welcome: welcomePage, play: playPage, scores: resultsPage });
  let isOpen = false;
  psion.install({ name: 'WordBox', icon: WORDBOX, sounds: OWN_SOUNDS });

  function* run(): Program {
    isOpen = true;
    state.load();
    yield* psion.show({ ...mainScreen(state), opened: () => reportProblems(state) });
    state.turn?.pause();
    isOpen = false;
  }

  return {
    run,
    state: () => stateOf(state, isOpen),
    syncFields: ['screen', 'board', 'turn', 'entry', 'players.*.name', 'players.*.words', 'players.*.score'],
    // A given board is not on the disk until a game has begun on it.
    atRest: () => !psion.busy && state.turn?.paused !== false && (state.givenBoard === undefined || state.hasDealt),
    shares: () => (state.share ? [state.share] : []),
    currentGame: () => currentGameOf(state),
  };
}
