// Every command, with its flags and its help. The code behind a command loads only when it runs.

import { Command, CommanderError, Option } from 'commander';
import { printable } from '../emulator/host.ts';
import {
  DEFAULT_PORT,
  seconds,
  TAPE_ARGUMENT,
  wholeNumber,
  withExamples,
  withMachineFlag,
  withRomFlags,
  withUserRomFlag,
} from './flags.ts';
import { manifest } from './installation.ts';
import { print, watched } from './io/output.ts';
import { GAME_TOOLS } from './tools.ts';

const scaleOption = (): Option =>
  new Option('--scale <n>', 'make each pixel n pixels square').argParser(wholeNumber(1, 16)).default(1);

const portOption = (): Option =>
  new Option('--port <n>', `the port on 127.0.0.1; 0 takes any (default: ${DEFAULT_PORT}, or the next free)`).argParser(
    wholeNumber(0, 65_535),
  );
const WIDE = 'draw each cell two columns wide, in the shape of the real screen';

function addServe(program: Command): void {
  const command = program
    .command('serve')
    .description('serve the browser player and print its address')
    .argument('[program...]', 'BASIC programs to serve as games, and to reload whenever they are saved')
    .addOption(portOption())
    .action(async (programs, flags) => (await import('./commands/serve.ts')).serve(programs, flags));
  withExamples(
    withUserRomFlag(withMachineFlag(command)),
    'serve --port 8000',
    'serve --rom src/rom.ts',
    'serve game.bas',
  );
}

function addPlay(program: Command): void {
  const command = program
    .command('play')
    .description('play a ZX81 or Spectrum game in the terminal, or any other in a browser')
    .argument(
      '[what]',
      'a game from "inkey list", a BASIC program, a challenge link, or a file with a challenge, chain or puzzle',
    )
    .option('--today [date]', "play the game's challenge of the day, or that of an earlier date")
    .option('--name <name>', 'the name to put on your results, from now on')
    .option('--record <tape>', 'write the tape of this game')
    .option('--wide', WIDE)
    .option('--back', 'make the game that was last put aside your own again; or with --side, that one')
    .option('--side <name>', 'play a game from "inkey recordings" on a disk of its own')
    .addOption(portOption())
    .action(async (id, flags) => (await import('./commands/play.ts')).play(id, flags));
  withExamples(
    withRomFlags(withMachineFlag(command)),
    'play scrambled-words --record game.tape',
    'play sild --wide',
    'play sild --today',
    'play game.bas --machine zx81',
  );
}

function addRecordings(program: Command): void {
  const command = program
    .command('recordings')
    .description('list the games that were played in the terminal, or write one as a tape')
    .argument('<rom>', 'a game from "inkey list"')
    .argument('[name]', 'a recording from the list')
    .option('-o, --output <tape>', 'where to write it; stdout if absent')
    .action(async (id, name, flags) => (await import('./commands/recordings.ts')).recordings(id, name, flags));
  withExamples(withUserRomFlag(command), 'recordings sild', 'recordings sild mine -o game.tape');
}

function addNew(program: Command): void {
  const command = program
    .command('new')
    .description('start a game of your own, with a tape test')
    .argument('<name>', 'the folder to make, which also names the game')
    .requiredOption('-m, --machine <machine>', 'zx81, spectrum, psion5 or mac; or zx81-basic or spectrum-basic')
    .action(async (name, flags) => (await import('./commands/new.ts')).newGame(name, flags));
  withExamples(command, 'new my-game --machine zx81');
}

function addBuild(program: Command): void {
  const command = program
    .command('build')
    .description('publish your games as a site of their own')
    .argument('[programs...]', "BASIC programs to publish; with none and no --rom, the project's games")
    .requiredOption('-o, --output <path>', 'a folder for any static host, a .zip for itch.io, or one .html file')
    .option('--title <title>', "the site's title (default: the project's, or the only game's)")
    .option('--url <address>', "where the site's links lead (default: to the page itself)")
    .action(async (paths, flags) => (await import('./commands/build.ts')).build(paths, flags));
  withExamples(
    withUserRomFlag(withMachineFlag(command)),
    'build -o site',
    'build --rom src/rom.ts -o game.zip',
    'build game.bas --machine zx81 -o game.html',
  );
}

function addList(program: Command): void {
  const command = program
    .command('list')
    .description('list the games, their machines and their options')
    .option('--json', 'print an array of {id, title, machine, ...}')
    .action(async (flags) => (await import('./commands/list.ts')).list(flags));
  withExamples(withUserRomFlag(command), 'list --json');
}

function addShot(program: Command): void {
  const command = program
    .command('shot')
    .description("save a PNG of a game's first screen, or of a tape's end")
    .argument('[rom|tape]', 'a game, a tape, a link or a BASIC program; may be left out in a project, or with --rom')
    .requiredOption('-o, --output <file>', 'the PNG to write')
    .option('--at <time>', 'take it at this time instead: frames, or 2s, or 500ms')
    .addOption(scaleOption())
    .action(async (target, flags) => (await import('./commands/shot.ts')).shot(target, flags));
  withExamples(
    withRomFlags(withMachineFlag(command)),
    'shot scrambled-words -o title.png',
    'shot game.tape --at 2s --scale 3 -o big.png',
  );
}

function addReplay(program: Command): void {
  const command = program
    .command('replay')
    .description('replay a tape and run its checks')
    .argument('<tape>', TAPE_ARGUMENT)
    .option('--at <time>', 'stop at this time instead of the end: frames, or 2s, or 500ms')
    .addOption(new Option('--text', 'print the last screen').conflicts('json'))
    .option('--json', 'print {rom, frames, screen, state}')
    .option('--shots <dir>', "write the tape's shots into this folder")
    .option('--gif <file>', 'film the replay as an animated GIF')
    .addOption(scaleOption())
    .option('--watch', 'show a ZX81 or Spectrum tape in the terminal, in real time')
    .option('--wide', WIDE)
    .action(async (path, flags) => (await import('./commands/replay.ts')).replay(path, flags));
  withExamples(withRomFlags(command), 'replay game.tape --text', 'replay game.tape --gif game.gif --scale 2');
}

function addTest(program: Command): void {
  const command = program
    .command('test')
    .description('replay tapes, and compare each shot with its PNG')
    .argument('[tape|dir...]', 'tapes, links, and folders to search for *.tape (default: tests, or else this folder)')
    .option('-u, --update', 'write missing and changed pictures, and remove obsolete ones')
    .option('--report <dir>', 'where a failing run writes index.html', 'inkey-report')
    .option('--grep <pattern>', 'run only the tapes whose path matches this regular expression')
    .option('--json', 'print {ok, tapes, orphans}')
    .option('--junit <file>', 'write the results as JUnit XML too')
    .option('--watch', 'run again whenever a tape, a picture or a game changes')
    .option('--timeout <seconds>', 'fail a tape that takes longer; 0 never does (default: 20 without a yield)', seconds)
    .option('--jobs <n>', 'use this many processes (default: as many cores as will help)', wholeNumber(1, 256))
    .addOption(new Option('--worker').hideHelp())
    .action(async (paths, flags) => (await import('./commands/test.ts')).test(paths, flags));
  withExamples(withRomFlags(command), 'test tests/tapes', 'test tests/tapes --update');
}

function addLink(program: Command): void {
  const command = program
    .command('link')
    .description('print a link that opens a tape in the browser player')
    .argument('<tape>', TAPE_ARGUMENT)
    .option('--url <address>', "the player's address (default: INKEY_URL, or else none)")
    .action(async (path, flags) => (await import('./commands/link.ts')).link(path, flags));
  withExamples(withRomFlags(command), 'link game.tape --url http://127.0.0.1:1981/');
}

/** In the order in which the help lists them. */
const COMMANDS = new Map<string, (program: Command) => void | Promise<void>>([
  ['list', addList],
  ['serve', addServe],
  ['play', addPlay],
  ['recordings', addRecordings],
  ['shot', addShot],
  ['replay', addReplay],
  ['test', addTest],
  ['tape', async (program) => (await import('./tape-tools.ts')).addTape(program)],
  ['link', addLink],
  ['new', addNew],
  ['build', addBuild],
]);

export async function buildProgram(words: readonly string[]): Promise<Command> {
  const program = new Command('inkey')
    .description('Five lost word and puzzle games on small virtual machines: play, screenshot and replay them.')
    .option('-V, --version', 'print the version')
    .on('option:version', () => {
      print(manifest().version);
      throw new CommanderError(0, 'inkey.version', '');
    })
    .showHelpAfterError('Add --help to see how it is used.')
    .exitOverride()
    .configureOutput({
      writeOut: (text) => watched(process.stdout).write(text),
      writeErr: (text) => watched(process.stderr).write(text),
      outputError: (text, write) => write(printable(text.replace(/^error:/, 'inkey:'))),
    });
  // Setting up a command takes time, and the others matter only to the overall help and to "did you mean".
  const addNamed = COMMANDS.get(words[0] ?? '');
  if (addNamed) {
    await addNamed(program);
    return program;
  }
  for (const add of COMMANDS.values()) await add(program);
  for (const { name, summary, example, load } of GAME_TOOLS) {
    const tool = withExamples(program.command(name).description(summary), example);
    if (words.slice(0, 2).includes(name)) (await load()).register(tool);
  }
  return withExamples(program, 'play scrambled-words', 'help replay');
}
