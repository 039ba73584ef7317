// `inkey recordings`: lists what has been played in the terminal, and writes one out as a tape.

import { Archive, InputError, Library, type LibraryEntry, unknownWord } from '../../emulator/host.ts';
import type { RomFlags } from '../flags.ts';
import { writeAtomically } from '../io/files.ts';
import { print, table, tell } from '../io/output.ts';
import { findGame, setUp } from '../launch.ts';
import { dataFolder } from '../terminal/data-folder.ts';
import { terminalHost } from '../terminal/host.ts';
import { FileStore } from '../terminal/saves.ts';

const KINDS: Readonly<Record<LibraryEntry['kind'], string>> = {
  mine: 'your game',
  ended: '',
  side: 'play on with --side',
  'put-aside': 'return with --back',
};

const nameOf = ({ key, kind }: LibraryEntry): string =>
  kind === 'mine' ? 'mine' : key.slice(key.lastIndexOf('/') + 1);

export async function recordings(
  id: string,
  name: string | undefined,
  flags: RomFlags & { readonly output?: string },
): Promise<void> {
  const rom = findGame(await setUp(flags, { named: id }), id);
  const library = new Library(new Archive(rom, terminalHost(new FileStore(dataFolder(), undefined, tell), tell)));
  const entries = await library.list();
  if (name === undefined) {
    if (flags.output !== undefined) throw new InputError('--output needs the name of a recording');
    if (entries.length === 0) return tell(`${rom.title} has not been played in this terminal yet.`);
    const rowOf = (entry: LibraryEntry): string[] => [
      nameOf(entry),
      entry.savedAt,
      entry.title ?? rom.title,
      KINDS[entry.kind],
    ];
    return print(table(entries.map(rowOf)));
  }
  const entry = entries.find((each) => nameOf(each) === name);
  if (!entry) throw new InputError(unknownWord('recording', name, entries.map(nameOf)));
  writeAtomically(flags.output ?? '-', (await library.load(entry.key)).recording());
}
