// `inkey basic check` and `inkey basic convert`: Sinclair BASIC programs, as listings and as the machines' own files.

import { basename, extname } from 'node:path';
import type { Command } from 'commander';
import { type Candidate, InputError, plural, printable, type Rom } from '../../emulator/host.ts';
import { ROMS } from '../../roms-src/catalogue.ts';
import { withExamples, withMachineFlag } from '../flags.ts';
import { inputName, refuseToOverwrite, writeAtomically } from '../io/files.ts';
import { print, printFile, printJson, tell } from '../io/output.ts';
import { type MachineFlag, machinesFor, onlyMachine } from '../program-files.ts';

const LISTING = '.bas';
const WRITTEN: readonly string[] = [LISTING, '.p', '.tap'];

function machineCodeNote(lines: readonly number[]): string {
  if (lines.length === 0) return 'It needs no machine code.';
  const which = lines.length === 1 ? `Line ${lines[0]} calls` : `Lines ${lines.join(', ')} call`;
  return `${which} machine code, which Inkey does not run. The program stops if it gets there.`;
}

async function check(path: string, flags: MachineFlag & { readonly json?: boolean }): Promise<void> {
  const { candidates } = await machinesFor(path, ROMS, flags);
  const { lineCount, size, machineCodeLines, warnings } = onlyMachine(path, candidates.slice(0, 1)).source;
  if (flags.json) {
    const machines = candidates.map(({ rom }) => rom.machine);
    return printJson({ machines, lines: lineCount, bytes: size, machineCode: machineCodeLines, warnings });
  }
  const file = printable(inputName(path));
  const dialects = candidates.map(({ language }) => language.name).join(' or ');
  print(
    `${file}: ${dialects}, ${plural(lineCount, 'line')}, ${plural(size, 'byte')}. ${machineCodeNote(machineCodeLines)}`,
  );
  for (const warning of warnings) print(`${file}: ${warning}. The program may stop there.`);
}

/** A machine's own kind of file settles which machine a listing is for. */
function writerOf(path: string, candidates: readonly Candidate<Rom>[], extension: string): Candidate<Rom> {
  const writers = candidates.filter(({ language }) => language.writes.includes(extension));
  if (writers.length > 0) return onlyMachine(path, writers);
  const { name, writes } = onlyMachine(path, candidates).language;
  throw new InputError(`this is ${name}, which is written as ${writes.join(' or ')}`, { file: inputName(path) });
}

async function convert(path: string, flags: MachineFlag & { readonly output?: string }): Promise<void> {
  const { output } = flags;
  const extension = output === undefined ? LISTING : extname(output).toLowerCase();
  if (!WRITTEN.includes(extension)) {
    throw new InputError(`its extension says what to write: ${WRITTEN.join(', ')}`, { file: output ?? '' });
  }
  if (output !== undefined) refuseToOverwrite(path, output);
  const { source } = writerOf(path, (await machinesFor(path, ROMS, flags)).candidates, extension);
  const bytes = source.write(extension, basename(output ?? '', extname(output ?? '')));
  if (output === undefined) printFile(bytes);
  else writeAtomically(output, bytes);
  if (extension === LISTING && source.unlisted.length > 0)
    tell(`The listing leaves out ${source.unlisted.join(' and ')}.`);
}

export function register(tool: Command): void {
  const file = ['<file>', 'a listing, or a .p, .81, .p81 or .tap file; - for stdin'] as const;
  withExamples(
    withMachineFlag(tool.command('check'))
      .description("report a program's faulty lines, and any need for machine code")
      .argument(...file)
      .option('--json', 'print {machines, lines, bytes, machineCode, warnings}')
      .action(check),
    'basic check game.bas',
  );
  withExamples(
    withMachineFlag(tool.command('convert'))
      .description('write a program as a listing, or as a file for a real machine')
      .argument(...file)
      .option('-o, --output <file>', `${WRITTEN.join(', ')}, by its extension; a listing on stdout if absent`)
      .action(convert),
    'basic convert game.bas -o game.p',
    'basic convert game.tap -o game.bas',
  );
}
