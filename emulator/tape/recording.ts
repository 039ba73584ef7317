// A recording is a game that was played over several visits: a version line, and then one whole tape a visit.
//
//   inkey-recording 1
//   inkey-tape 1
//   ...
//   inkey-tape 1
//   ...

import { LIMITS } from '../core/limits.ts';
import { InputError } from '../errors.ts';
import { linesIn } from '../text/lines.ts';
import { splitWords } from '../text/split-words.ts';
import { quote } from '../text/words.ts';
import { RECORDING_HEADING, RECORDING_VERSION } from './write.ts';

export interface TapeText {
  readonly text: string;
  /** How many lines of the whole text lie before it. */
  readonly line: number;
}

/** Checks what stands before the first tape. False if there is no version line there, and so no recording. */
function isRecording(opening: string, file: string): boolean {
  const found = /^[^\S\n]*[^\s#].*/m.exec(opening);
  if (!found?.[0].trimStart().toLowerCase().startsWith(RECORDING_HEADING)) return false;
  const place = { file, line: linesIn(opening.slice(0, found.index)) + 1 };
  const [, version = '', ...more] = splitWords(found[0], place, 3).words.map(({ text }) => text);
  if (!/^[1-9]\d{0,5}$/.test(version) || more.length > 0)
    throw new InputError(
      `a recording starts with "${RECORDING_HEADING} ${RECORDING_VERSION}", not ${quote(found[0])}`,
      place,
    );
  if (Number(version) > RECORDING_VERSION) {
    const reason = `this recording is version ${version}, and this Inkey reads version ${RECORDING_VERSION}`;
    throw new InputError(`${reason}; it needs a newer Inkey`, place);
  }
  if (/^[^\S\n]*[^\s#]/m.test(opening.slice(found.index + found[0].length)))
    throw new InputError('only tapes may follow this line, each starting with "inkey-tape"', place);
  return true;
}

/** The tapes in a recording. Any other text is given back whole, to be read as one tape. */
export function splitRecording(text: string, file: string): TapeText[] {
  const starts = text.matchAll(/^[^\S\n]*inkey-tape\b/gim);
  let start = starts.next().value?.index;
  if (!isRecording(text.slice(0, start), file)) return [{ text, line: 0 }];
  if (start === undefined) throw new InputError('this recording has no tape in it; it may have been cut off', { file });
  const tapes: TapeText[] = [];
  for (let line = linesIn(text.slice(0, start)); start !== undefined; ) {
    if (tapes.length === LIMITS.tapesInRecording)
      throw new InputError(`too many: a recording holds at most ${LIMITS.tapesInRecording} tapes`, {
        file,
        line: line + 1,
      });
    const end = starts.next().value?.index;
    const own = text.slice(start, end);
    tapes.push({ text: own, line });
    line += linesIn(own);
    start = end;
  }
  return tapes;
}
