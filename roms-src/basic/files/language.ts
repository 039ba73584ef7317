// A dialect as hosts and editors see it. Nothing here needs a running machine.

import { decodeText, encodeText, InputError, type Language, type Source, tidyText } from '../../../emulator/index.ts';
import { linesIn, textOf } from '../syntax/lines.ts';
import { check } from '../syntax/statements.ts';
import { Tokeniser } from '../syntax/tokenise.ts';
import type { Formats, SavedProgram } from './formats.ts';
import { type ListingOrFaults, NOT_A_PROGRAM, readListing } from './read-listing.ts';
import { spansOf } from './spans.ts';
import { writeListing } from './write-listing.ts';

export const LISTING = '.bas';
/** Even with every byte written as an escape, a program that fits in a Spectrum is well under this. */
const LARGEST_FILE = 1024 * 1024;

function refusal(message: string, isForeign: boolean): ListingOrFaults {
  return { faults: [{ message }], isForeign };
}

/** Reads any kind of file that holds a program of this dialect, by its content. */
export function readProgram(formats: Formats, content: Uint8Array | string): ListingOrFaults {
  if (content.length > LARGEST_FILE) return refusal("a program's file is at most 1 MB", true);
  if (typeof content === 'string') return readListing(formats, tidyText(content));
  const isMachineFile = formats.file.recognises(content);
  try {
    return isMachineFile ? { program: formats.file.read(content) } : readListing(formats, decodeText(content, ''));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return isMachineFile ? refusal(error.reason, false) : refusal(NOT_A_PROGRAM, true);
  }
}

function sourceOf(formats: Formats, program: SavedProgram): Source {
  const { lines, variables, extras } = program;
  const checked = linesIn(lines).map((line) => {
    const { fault, callsMachineCode } = check(formats.dialect, textOf(lines, line), true);
    return { number: line.number, fault, callsMachineCode };
  });
  return {
    lineCount: checked.length,
    size: lines.length + variables.length,
    machineCodeLines: checked.filter((line) => line.callsMachineCode).map((line) => line.number),
    warnings: checked.flatMap(({ number, fault }) => (fault ? [`line ${number}: ${fault.message}`] : [])),
    unlisted: [...(variables.length > 0 ? ['its variables'] : []), ...(extras ? [extras] : [])],
    listing: () => writeListing(formats, program),
    write(extension, name) {
      if (extension === LISTING) return encodeText(writeListing(formats, program));
      if (extension === formats.file.extension) return formats.file.write(program, name);
      throw new InputError(`${formats.dialect.name} is written as ${LISTING} or ${formats.file.extension}`);
    },
  };
}

export function languageOf(formats: Formats): Language {
  const { dialect, notation, file } = formats;
  const tokeniser = new Tokeniser(dialect);
  return {
    name: dialect.name,
    writes: [LISTING, file.extension],
    keywords: dialect.tokens.map(({ text }) => text).filter((text) => /^[A-Z]/.test(text)),
    graphics: notation.graphics,
    read(content) {
      const reading = readProgram(formats, content);
      return reading.program ? { source: sourceOf(formats, reading.program) } : reading;
    },
    spans: (line) => spansOf(formats, tokeniser, line),
  };
}
