// Opens a program that has come in a file, in a paste or on a tape. It is kept among the player's, and it runs.

import { LIMITS, type Program, type Rom, stemOf, type Tape, textIn, toBytes } from '../../emulator/host.ts';
import { MODELS } from '../cases/models.ts';
import { note, openDialog } from '../dialogs/dialog.ts';
import { ROMS } from '../page/catalogue.ts';
import { div } from '../page/dom.ts';
import { notify } from '../page/notices.ts';
import type { Shell } from '../page/page.ts';
import type { GameRequest } from '../page/routes.ts';
import { machineCodeWarning, programsOf, setEditorOpen, takesPrograms } from './kinds.ts';
import { type Reading, recognise } from './recognising.ts';
import { hasBeenRun, runAgain, titleIn } from './running.ts';

/** The name of a file that is only pasted text. */
export const PASTED = 'pasted text';

/** A listing is kept as plain UTF-8, so that it is the same program however its file was saved. */
async function keep({ rom, language, result }: Reading, name: string, content: Uint8Array): Promise<Program> {
  const text = textIn(content);
  const stem = name === PASTED ? titleIn(text ?? '') : stemOf(name);
  const file = stem + language.writes.at(text === undefined ? -1 : 0);
  const kept = { file, content: text === undefined ? content : toBytes(text), isUnfinished: !result.source };
  const program = await programsOf(rom).add(kept);
  if (program.source.isUnfinished) setEditorOpen(program.rom, true);
  return program;
}

async function requestToRun(program: Program, { result }: Reading): Promise<GameRequest> {
  const isResumed = await hasBeenRun(program);
  const [machineCodeLine] = result.source?.machineCodeLines ?? [];
  return {
    rom: program.rom,
    shown(playback) {
      const again = { label: 'Run again', accept: () => runAgain(playback) };
      if (isResumed) notify('You have this program already, so it goes on from where you left it.', again);
      else if (machineCodeLine !== undefined) notify(machineCodeWarning(machineCodeLine));
    },
  };
}

/** Of several machines, the one on show, or else the one that has the program already. */
async function preferred(
  readings: readonly Reading[],
  content: Uint8Array,
  shell: Shell,
): Promise<Reading | undefined> {
  const onShow = readings.find(({ rom }) => rom.machine === shell.playback?.session.rom.machine);
  if (onShow || readings.length === 1) return onShow ?? readings[0];
  const kept = toBytes(textIn(content) ?? content);
  for (const reading of readings) if (await programsOf(reading.rom).withContent(kept)) return reading;
  return undefined;
}

function askWhichMachine(readings: readonly Reading[], open: (reading: Reading) => Promise<void>): void {
  openDialog(
    'Which machine?',
    (dialog) => [
      note('This listing suits both. Choose the one that it was written for.'),
      div(
        'buttons answers',
        ...readings.map((each, at) =>
          dialog.button(MODELS[each.rom.machine].name, () => open(each), { autofocus: at === 0 }),
        ),
      ),
    ],
    { class: 'narrow' },
  );
}

/** Gives the work that opens a file, if it is a program. `isDropped` says that it may be meant for the disk. */
export async function programOpener(
  file: File,
  shell: Shell,
  isDropped: boolean,
): Promise<(() => Promise<void>) | undefined> {
  if (file.size > LIMITS.diskBytes) return undefined;
  const onShow = shell.playback?.session.rom;
  const content = new Uint8Array(await file.arrayBuffer());
  const hasOtherUse = isDropped && onShow !== undefined && !takesPrograms(onShow);
  const readings = await recognise(ROMS.filter(takesPrograms), { name: file.name, content, hasOtherUse });
  if (readings.length === 0) return undefined;
  const open = async (reading: Reading): Promise<void> =>
    shell.play(await requestToRun(await keep(reading, file.name, content), reading));
  return async () => {
    const reading = await preferred(readings, content, shell);
    await (reading ? open(reading) : askWhichMachine(readings, open));
  };
}

/** For a tape that opens a program: that program's ROM, and a request to run it if the tape holds nothing more. */
export async function programOnTape({ header, headerOnly }: Tape): Promise<{ rom: Rom; request?: GameRequest }> {
  const { rom, options, files, seed } = header;
  const content = takesPrograms(rom) && files.get(options.open ?? '');
  const language = content && (await rom.language?.load());
  if (!content || !language) return { rom };
  const reading = { rom, language, result: language.read(content) };
  // The machine will say what is wrong with it.
  if (reading.result.faults && textIn(content) === undefined) return { rom };
  const program = await keep(reading, options.open ?? '', content);
  const isBare = headerOnly && seed === undefined && files.size === 1 && Object.keys(options).length === 1;
  return { rom: program.rom, request: isBare ? await requestToRun(program, reading) : undefined };
}
