// WordBox: its one screen, and what it tells hosts.

import { FOREVER, type Game, type JsonObject, type Program, type Share } from '../../emulator/index.ts';
import type { Psion, Screen } from '../../emulator/psion5/index.ts';
import type { Lexicon } from '../lexicon/index.ts';
import { WORDBOX } from './art/main-icons.ts';
import { OWN_SOUNDS } from './art/sounds.ts';
import { formatBoard } from './rules/board.ts';
import { seatUp, UNLIMITED } from './rules/match.ts';
import { standingsOf } from './rules/results.ts';
import { scoreWords } from './rules/scoring.ts';
import { menusOf, toolbarOf } from './screens/commands.ts';
import { HELP } from './screens/help.ts';
import { termsInWords } from './screens/wording.ts';
import { App } from './state/game-state.ts';

function mainScreen(app: App): Screen<'exit'> {
  return {
    view: () => app.page.view(),
    toolbar: () => toolbarOf(app),
    menus: () => menusOf(app),
    key: (key) => (key === 'Help' ? app.psion.help(HELP) : app.page.key?.(key)),
    other(event) {
      if (event.type === 'suspend') app.turn?.pause();
      const isOurs = event.type === 'file' && Object.values(app.store).some((kept) => kept.name === event.name);
      return isOurs && !app.turn ? app.load() : app.page.other?.(event);
    },
    covered(covered) {
      app.page.covered?.();
      app.turn?.cover(covered);
    },
    deadline: () => app.turn?.deadline ?? FOREVER,
    timeout() {
      app.psion.inform(`Time is up for ${app.turn?.seat.name}`, 'top right');
      app.timeUpAt = app.psion.frame;
      app.turn?.end();
    },
    zoom: () => app.page.zoom?.(),
    actions: () => app.page.actions?.() ?? [],
    describe: () => app.page.describe?.() ?? [],
  };
}

function stateOf(app: App, isOpen: boolean): JsonObject {
  const { match, turn } = app;
  // A live score counts all words, so that it gives nothing away.
  const final = match && !turn ? standingsOf(match) : [];
  const players = match?.seats.map((seat) => ({
    name: seat.name,
    words: seat.words,
    score: final.find((standing) => standing.seat === seat)?.score ?? scoreWords(seat.words, match.terms.scoring),
  }));
  return {
    screen: !isOpen ? 'system' : turn?.paused ? 'paused' : app.page.name,
    board: match ? formatBoard(match.board) : null,
    players: players ?? [],
    turn: match && seatUp(match) ? match.turn : null,
    seconds: turn?.secondsUsed ?? null,
    rotation: turn?.match.quarters ?? 0,
    entry: turn?.entry.letters ?? '',
    verdict: turn?.outcome?.verdict ?? null,
  };
}

function sharesOf({ match, boardIsOffered }: App): Share[] {
  if (!match) return [];
  const { minutes, scoring } = match.terms;
  return [
    {
      label: `This board (${termsInWords({ ...match.terms, unique: false })})`,
      options: {
        board: formatBoard(match.board),
        minutes: minutes === UNLIMITED ? 'unlimited' : String(minutes),
        scoring: scoring.toLowerCase(),
      },
      offered: boardIsOffered,
    },
  ];
}

export function bootWordBox(psion: Psion, lexicon: Lexicon): Game {
  const app = new App(psion, lexicon);
  let isOpen = false;
  psion.install({ name: 'WordBox', icon: WORDBOX, sounds: OWN_SOUNDS });

  function* run(): Program {
    isOpen = true;
    const report = app.load();
    yield* psion.show({ ...mainScreen(app), opened: () => report });
    app.turn?.pause();
    isOpen = false;
  }

  return {
    run,
    state: () => stateOf(app, isOpen),
    syncFields: ['screen', 'board', 'turn', 'entry', 'players.*.name', 'players.*.words', 'players.*.score'],
    // A given board is not on the disk until a game has begun on it.
    atRest: () => !psion.busy && app.turn?.paused !== false && (app.givenBoard === undefined || app.hasDealt),
    shares: () => sharesOf(app),
    actions: () => psion.actions(),
    zoom: () => psion.zoom(),
    describe: () => psion.describe(),
  };
}
