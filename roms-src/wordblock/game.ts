// The Mac as WORDBLOCK finds it: a desktop with the game, the Puzzle Coder, the puzzles and a Read Me.

import type { Game, JsonObject, Program } from '../../emulator/index.ts';
import { InputError, unknownWord } from '../../emulator/index.ts';
import { COLOURS, type Entry, type Mac } from '../../emulator/mac/index.ts';
import { CODER_ICON, PUZZLE_ICON, WORDBLOCK_ICON } from './art/icons.ts';
import { FOLDER, install, type Puzzle } from './file/library.ts';
import { shownText } from './rules/attempt.ts';
import { Progress } from './saves.ts';
import { Wordblock } from './screens/application.ts';
import { Coder } from './screens/coder/coder.ts';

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
  const progress = new Progress(mac.disk);
  let game: Wordblock | undefined;
  let coder: Coder | undefined;

  function* play(source?: Entry | Puzzle): Program {
    game = new Wordblock(mac, progress);
    yield* game.run(source);
    game = undefined;
  }

  function* code(): Program {
    coder = new Coder(mac);
    const file = yield* coder.run();
    coder = undefined;
    if (file) yield* play(file);
  }

  function* run(): Program {
    const bookmark = first ? undefined : progress.bookmark();
    yield* mac.report(progress.problems.pop());
    if (first || bookmark?.open) yield* play(first ?? bookmark?.puzzle);
    yield* mac.desktop({
      programs: [
        { name: 'WORDBLOCK', icon: WORDBLOCK_ICON, colour: COLOURS.red, run: play },
        { name: 'Puzzle Coder', icon: CODER_ICON, colour: COLOURS.blue, run: code },
      ],
      iconOf: ({ folder }) => (folder === FOLDER ? PUZZLE_ICON : undefined),
    });
  }

  function state(): JsonObject {
    const openPuzzle = game?.openPuzzle;
    return {
      screen: openPuzzle ? 'puzzle' : game ? 'welcome' : coder ? 'coder' : 'desktop',
      puzzle: openPuzzle?.puzzle.name ?? null,
      status: openPuzzle?.status ?? null,
      score: openPuzzle?.attempt.score ?? null,
      shown: openPuzzle ? shownText(openPuzzle.attempt) : '',
      bought: openPuzzle?.attempt.bought ?? '',
      sequence: openPuzzle?.attempt.sequence?.length ?? 0,
      cursor: openPuzzle?.status === 'playing' ? openPuzzle.cursor : null,
      selected: openPuzzle?.selected ?? null,
      display: mac.colour ? 'colour' : 'mono',
    };
  }

  return {
    run,
    state,
    syncFields: ['screen', 'status', 'score', 'shown'],
    atRest: () => progress.saved && (game?.atRest ?? !coder?.unsaved),
    shares: () => (game ?? coder)?.shares() ?? [],
  };
}
