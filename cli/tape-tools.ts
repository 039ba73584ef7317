// The flags and the help of `inkey tape`.

import { type Command, Option } from 'commander';
import { seconds, TAPE_ARGUMENT, withExamples, withUserRomFlag } from './flags.ts';

const timeoutOption = (): Option =>
  new Option('--timeout <seconds>', 'settle for the best tape found in this time; 0 is no limit')
    .argParser(seconds)
    .default(60);

export function addTape(program: Command): void {
  const tools = program.command('tape').description('tidy, trim, resync or minimise a tape');
  withExamples(tools, 'tape tidy game.tape -o game.tape', 'tape minimise crash.tape');
  const add = (name: 'tidy' | 'trim' | 'resync' | 'minimise', description: string, example: string): Command => {
    const command = tools
      .command(name)
      .description(description)
      .argument('<tape>', TAPE_ARGUMENT)
      .option('-o, --output <tape>', 'where to write it, which may be the tape itself; stdout if absent')
      .action(async (path, flags) => (await import('./commands/tape.ts'))[name](path, flags));
    return withExamples(withUserRomFlag(command), `tape ${name} ${example}`);
  };
  add('tidy', 'rewrite raw input as press, type, click and drag, with the same run', 'game.tape -o game.tape')
    .option('--exact', 'keep every press, release and move on its frame')
    .addOption(timeoutOption());
  add('trim', 'cut a tape off at a time', 'game.tape --at 20s -o start.tape').requiredOption(
    '--at <time>',
    'where to cut: frames, or 2s, or 500ms',
  );
  add('resync', 'rewrite the sync marks to fit the run as it is now', 'edited.tape -o edited.tape');
  add('minimise', 'find a short tape that fails in the same way', 'crash.tape -o short.tape')
    .alias('minimize')
    .addOption(timeoutOption());
}
