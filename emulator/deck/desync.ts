// Says why a `sync` mark has failed: what differs from the recording, and where on the tape to look.

import type { Kernel, SyncParts } from '../core/kernel.ts';
import type { Line } from '../tape/commands.ts';
import { parseLine } from '../tape/grammar.ts';
import type { LineReader } from '../tape/line-reader.ts';
import { shortened, type WrittenParts } from '../tape/marks.ts';
import { readParts } from '../tape/read-marks.ts';
import { printable } from '../text/words.ts';

const LONGEST_SHOWN = 120;
const DELIBERATE_INPUT = /^(key-down|button-(down|up)|taps|click|drag|paste|scroll)$/;

function clipped(text: string): string {
  return printable(text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text);
}

function differences(recorded: WrittenParts, parts: SyncParts): string[] {
  const found = shortened(parts);
  const fields =
    found.names === recorded.names
      ? parts.fields
          .filter((_, at) => found.fields[at] !== recorded.fields[at])
          .map(({ name, json }) => `the state's field ${clipped(name)}, which is now ${clipped(json)}`)
      : ["the game's list of syncFields"];
  return [
    found.frame === recorded.frame ? [] : `the time, since the mark was made at frame ${recorded.frame}`,
    found.input === recorded.input ? [] : 'the input, as when a line has been changed, added or removed',
    found.random === recorded.random ? [] : 'the random numbers, from another seed or from more or fewer draws',
    fields,
  ].flat();
}

/** The nearest line of some kind before the one that was last read. */
function lastLine(reader: LineReader, isWanted: (line: Line) => boolean): { text: string; line: number } | undefined {
  for (const earlier of reader.linesBefore()) {
    const line = parseLine(earlier.text, reader.place);
    if (line && isWanted(line)) return earlier;
  }
  return undefined;
}

/** Lines to follow "out of sync". The reader has just read the mark. */
export function explainDesync(kernel: Kernel, reader: LineReader): string[] {
  const [above] = reader.linesBefore();
  const recorded = above && readParts(above.text);
  const causes = recorded ? differences(recorded, kernel.syncParts()) : [];
  const mark = lastLine(reader, ({ type }) => type === 'sync');
  const input = lastLine(reader, ({ type }) => DELIBERATE_INPUT.test(type));
  return [
    causes.length > 0 ? 'What differs from the recording:' : 'This mark does not say what differs from the recording.',
    ...causes.map((cause) => `  - ${cause}`),
    mark ? `The run was in sync at the mark on line ${mark.line}.` : 'This is the first mark.',
    input ? `The last input was on line ${input.line}: ${clipped(input.text.trim())}` : 'There has been no input.',
  ];
}
