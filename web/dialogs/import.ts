// Imports a file of saves. Where a game has been played both here and in the file, the player chooses between them.

import {
  type Clash,
  clashesIn,
  type ImportReport,
  importRecords,
  megabytes,
  ownKey,
  plural,
  type Rom,
} from '../../emulator/host.ts';
import { ROMS } from '../page/catalogue.ts';
import { type Child, div, h, PRIMARY } from '../page/dom.ts';
import { bytesOf } from '../page/files.ts';
import { attempt, notify } from '../page/notices.ts';
import type { Shell } from '../page/page.ts';
import { momentInWords } from '../page/today.ts';
import { LARGEST_BYTES, parseBackup, type Records } from '../saves/backup-format.ts';
import { HOST, hostWith } from '../saves/host.ts';
import { TabLocks } from '../saves/tab-lock.ts';
import { type Dialog, note, openDialog } from './dialog.ts';

function reportInWords({ taken, programs, added, unsound }: ImportReport): string {
  const games = new Intl.ListFormat('en-GB').format(taken.map(({ title }) => title));
  const sentences = [
    taken.length > 0 && `Imported your ${taken.length > 1 ? 'games' : 'game'} of ${games}.`,
    programs > 0 && `Added ${plural(programs, 'program')} to the shelf.`,
    added > 0 && `Added ${plural(added, 'game')} to Recordings.`,
    unsound > 0 && `Set aside ${plural(unsound, 'record')} that could not be read.`,
  ];
  return sentences.filter(Boolean).join(' ') || 'Nothing in that file was new.';
}

async function bringIn(records: Records, shell: Shell, fromFile: readonly Rom[]): Promise<void> {
  const locks = new TabLocks();
  const report = await shell.whileClosed(() =>
    importRecords(records, ROMS, hostWith(locks), fromFile).finally(() => locks.close()),
  );
  notify(reportInWords(report));
}

/** The newer of the two is chosen to begin with. */
function choiceIn({ rom, here, inFile }: Clash): { element: HTMLElement; prefersFile(): boolean } {
  const fileIsNewer = inFile.savedAt > here.savedAt;
  const radio = (checked: boolean): HTMLInputElement => h('input', { type: 'radio', name: ownKey(rom), checked });
  const [mine, theirs] = [radio(!fileIsNewer), radio(fileIsNewer)];
  function option(input: HTMLElement, place: string, game: Clash['here'], other: Clash['here']): HTMLElement {
    const detail = [game.title, momentInWords(game.savedAt), game.savedAt > other.savedAt && 'newer'];
    return h(
      'label',
      {},
      input,
      h('span', {}, place, ' ', h('span', { class: 'small' }, detail.filter(Boolean).join(' · '))),
    );
  }
  const element = h(
    'fieldset',
    { class: 'choice' },
    h('legend', {}, rom.title),
    option(mine, 'The one here', here, inFile),
    option(theirs, 'The one in the file', inFile, here),
  );
  return { element, prefersFile: () => theirs.checked };
}

function question(dialog: Dialog, clashes: readonly Clash[], answer: (fromFile: Rom[]) => Promise<void>): Child[] {
  const choices = clashes.map((clash) => ({ rom: clash.rom, ...choiceIn(clash) }));
  const go = (): Promise<void> =>
    attempt('The import stopped.', () => answer(choices.filter((one) => one.prefersFile()).map(({ rom }) => rom)));
  return [
    note(
      'You have played both here and in the file. Choose the game to go on with. The other is kept in Recordings, with its scores.',
    ),
    ...choices.map(({ element }) => element),
    div('buttons answers', dialog.button('Import', go, PRIMARY), dialog.button('Cancel', dialog.close)),
  ];
}

export async function importSaves(file: File, shell: Shell): Promise<void> {
  const bytes = await bytesOf(file, LARGEST_BYTES, `a file of saves holds at most ${megabytes(LARGEST_BYTES)}`);
  const records = parseBackup(bytes, file.name);
  await shell.playback?.save();
  const clashes = await clashesIn(records, ROMS, HOST);
  const answer = (fromFile: readonly Rom[]): Promise<void> => bringIn(records, shell, fromFile);
  if (clashes.length === 0) await answer([]);
  else openDialog('Which is your game?', (dialog) => question(dialog, clashes, answer), { class: 'narrow' });
}
