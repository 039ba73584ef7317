// The Mac as WORDBLOCK finds it: a desktop with the game, the Puzzle Coder, the puzzles and a Read Me.

import type { CurrentGame, Game, JsonObject, Program } from '../../emulator/index.ts';
import { InputError, unknownWord } from '../../emulator/index.ts';
import { COLOURS, type Entry, type Mac } from '../../emulator/mac/index.ts';
import { CODER_ICON, PUZZLE_ICON, WORDBLOCK_ICON } from './art/icons.ts';
import { FOLDER, install } from './file/library.ts';
import { titleOf } from './file/terms.ts';
import { shownText } from './rules/attempt.ts';
import { runWordblock } from './screens/application.ts';
import { Coder } from './screens/coder/coder.ts';
import { Wordblock } from './screens/wordblock.ts';
import { Progress } from './state/progress.ts';

function fileToOpen({ options, volume }: Mac): Entry | undefined {
  if (options.open === undefined) return undefined;
  const file = volume.find(options.open);
  if (file) return file;
  const names = volume.list(FOLDER).map(({ name }) => name);
  const reason = `option open: ${unknownWord('puzzle', options.open, names)}`;
  throw new InputError(reason, undefined, { code: 'bad-option', subject: 'open' });
}

export function boot(mac: Mac): Game {
  install(mac);
  const first = fileToOpen(mac);
  const progress = new Progress(mac);
  let game: Wordblock | undefined;
  let coder: Coder | undefined;

  function* play(start: (game: Wordblock) => Program): Program {
    progress.refresh();
    game = new Wordblock(mac, progress);
    yield* runWordblock(mac, game, start(game));
    game = undefined;
  }

  function* code(): Program {
    progress.refresh();
    coder = new Coder(mac, progress);
    yield* reportProblems();
    const file = yield* coder.run();
    coder = undefined;
    if (file) yield* play((game) => game.openFile(file));
  }

  function* reportProblems(): Program {
    for (const problem of progress.takeProblems()) yield* mac.report(problem);
  }

  /** The Mac starts up in a challenge that has arrived, in the puzzle that an option names, or where it was left. */
  function* startUp(): Program {
    const { index, book, flags } = progress;
    const challenge = flags.challenges ? book.receive() : undefined;
    if (challenge) return yield* play((game) => game.showChallenge(challenge));
    if (first) return yield* play((game) => game.openFile(first));
    index.refresh();
    if (index.place.challenge === undefined) index.findPlace();
    yield* reportProblems();
    if (index.place.open && (index.place.challenge || index.place.left)) yield* play((game) => game.resume());
  }

  function* run(): Program {
    yield* startUp();
    yield* mac.desktop({
      programs: [
        { name: 'WORDBLOCK', icon: WORDBLOCK_ICON, colour: COLOURS.red, run: () => play((game) => game.lookAhead()) },
        { name: 'Puzzle Coder', icon: CODER_ICON, colour: COLOURS.blue, run: code },
      ],
      iconOf: ({ folder }) => (folder === FOLDER ? PUZZLE_ICON : undefined),
    });
  }

  function currentGame(): CurrentGame | undefined {
    const { left } = progress.index.place;
    return (game?.shown ?? coder)?.currentGame ?? (left && { title: titleOf(left), isOnDisk: true });
  }

  function screen(): string {
    if (game?.challengeScreen) return game.challengeScreen.challenge.isPlayed ? 'results' : 'challenge';
    return game?.openPuzzle ? 'puzzle' : game ? 'welcome' : coder ? 'coder' : 'desktop';
  }

  function state(): JsonObject {
    const openPuzzle = game?.openPuzzle;
    return {
      screen: screen(),
      puzzle: game?.shown?.puzzle.name ?? null,
      status: openPuzzle?.status ?? null,
      score: openPuzzle?.attempt.score ?? null,
      shown: openPuzzle ? shownText(openPuzzle.attempt) : '',
      bought: openPuzzle?.attempt.bought ?? '',
      sequence: openPuzzle?.attempt.sequence?.length ?? 0,
      cursor: openPuzzle?.status === 'playing' ? openPuzzle.cursor : null,
      selected: openPuzzle?.selected ?? null,
      practice: openPuzzle?.isPractice ?? false,
      results: game?.shown?.challenge?.standings.map(({ place, name, points }) => ({ place, name, points })) ?? [],
      display: mac.colour ? 'colour' : 'mono',
    };
  }

  return {
    run,
    state,
    syncFields: ['screen', 'status', 'score', 'shown'],
    atRest: () => progress.saved && (game?.playing?.atRest ?? !coder?.unsaved),
    shares: () => (game?.shown ? [game.shown.share()] : (coder?.shares() ?? [])),
    currentGame,
  };
}
