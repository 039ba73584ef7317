// Offers the reconstruction of a game's lost program: to read, to run, and as a file for a real machine.

import { InputError, type Rom } from '../../emulator/host.ts';
import { MODELS } from '../cases/models.ts';
import { note, openDialog, row, warning } from '../dialogs/dialog.ts';
import { ROMS } from '../page/catalogue.ts';
import { h } from '../page/dom.ts';
import { fragmentOf } from '../page/routes.ts';
import { ONLY_BASIC, programsOf, setEditorOpen, takesPrograms } from './kinds.ts';
import { downloadButton } from './sending.ts';

export async function lostListing(game: Rom): Promise<void> {
  const rom = ROMS.find((each) => takesPrograms(each) && each.machine === game.machine);
  const [supplied, language] = await Promise.all([rom && programsOf(rom).supplied(), rom?.language?.load()]);
  const program = supplied?.find(({ source }) => source.file === game.lostListing);
  if (!program || !language) throw new InputError('The listing is not part of this site.');

  function link(label: string, opensEditor: boolean, rom: Rom, key: string): HTMLElement {
    const element = h('a', { class: opensEditor ? 'button primary' : 'button', href: fragmentOf(key) }, label);
    element.addEventListener('click', () => setEditorOpen(rom, opensEditor));
    return element;
  }

  const sendable = { ...program.source, rom: program.rom, language };
  const machine = MODELS[game.machine].name;
  openDialog(
    'The lost listing',
    (dialog) => [
      warning('This is a reconstruction, and not the original, which is lost.'),
      note(
        `It was written anew in ${language.name}, from notes that give the line numbers, the variables and the quirks.`,
      ),
      row(
        'Here',
        `On Inkey’s ${machine}, where you can also change it. ${ONLY_BASIC}`,
        link('Read it', true, program.rom, program.key),
        link('Run it', false, program.rom, program.key),
      ),
      row(
        `On a real ${machine}`,
        'Or in any emulator of one.',
        downloadButton(dialog, sendable, language.writes.at(-1) ?? ''),
      ),
    ],
    { class: 'narrow' },
  );
}
