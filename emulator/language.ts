// A ROM that runs the player's own programs has a language: pure functions that read, write and colour them. Hosts
// use it without knowing which ROM it belongs to, and start a program by giving its file's name as the option `open`.

import type { Key } from './core/keys.ts';
import { InputError, located } from './errors.ts';

export interface Fault {
  /** Both count from 1, in the text of the file. They are absent if the fault is in the file as a whole. */
  readonly line?: number;
  readonly column?: number;
  readonly message: string;
}

/** A program that has been read. */
export interface Source {
  readonly lineCount: number;
  /** The bytes that it takes in the machine. */
  readonly size: number;
  /** The numbers of the lines that call machine code, which stops the program if it gets there. */
  readonly machineCodeLines: readonly number[];
  /** Lines of a machine's own file that do not parse. It runs all the same, until it reaches one. */
  readonly warnings: readonly string[];
  /** What the file holds that a listing of it would not, as in "its variables". */
  readonly unlisted: readonly string[];
  listing(): string;
  /** In one of the language's `writes`. A tape's header carries the name. */
  write(extension: string, name: string): Uint8Array;
}

export type SourceOrFaults =
  | { readonly source: Source; readonly faults?: undefined }
  /** `isForeign`: the file is not in this language at all, as opposed to having mistakes. */
  | { readonly source?: undefined; readonly faults: readonly Fault[]; readonly isForeign: boolean };

/** A stretch of a line of a listing, by offsets in its text. */
export interface Span {
  readonly kind: 'line-number' | 'keyword' | 'number' | 'string' | 'comment';
  readonly start: number;
  readonly end: number;
}

/** A character that no keyboard has. */
export interface Graphic {
  /** What to put in a listing. */
  readonly escape: string;
  /** A look-alike to show on a button. */
  readonly character: string;
  /** Or, to draw it, the shade of each quarter in reading order. */
  readonly quarters?: readonly ('paper' | 'grey' | 'ink')[];
  readonly name: string;
}

export interface Language {
  readonly name: string;
  /** The extensions that it can write, the listing's first. */
  readonly writes: readonly string[];
  readonly keywords: readonly string[];
  readonly graphics: readonly Graphic[];
  /** Goes by the content. Text is read as a listing. */
  read(content: Uint8Array | string): SourceOrFaults;
  /** In order, and never overlapping. */
  spans(line: string): Span[];
}

/** A program that comes with a ROM. */
export interface Listing {
  readonly title: string;
  readonly summary: string;
  /** The name to give it on the disk. */
  readonly file: string;
  readonly text: string;
}

/** What a ROM says of its language before loading it. */
export interface LanguageSupport {
  /** Those of the files that it usually reads, in lower case and with their dots. */
  readonly extensions: readonly string[];
  /** What to send for a key on the machine's case, if the ROM tells those from the player's own keyboard. */
  keyOnCase?(key: Key): Key;
  /** The programs that come with it. Asking for them loads nothing else of the language. */
  listings?(): Promise<readonly Listing[]>;
  load(): Promise<Language>;
}

/** One error for all of a file's faults, with a line of text for each. */
export function errorOfFaults(file: string, faults: readonly Fault[]): InputError {
  const [first, ...others] = faults.map(({ message, ...place }) => ({ message, place: { file, ...place } }));
  const lines = [first?.message, ...others.map(({ message, place }) => located(message, place))];
  return new InputError(lines.join('\n'), first?.place);
}

export interface Candidate<Rom> {
  readonly rom: Rom;
  readonly language: Language;
  readonly source: Source;
}

/**
 * The ROMs that can run a file. There is more than one if its content does not tell them apart. If there is none, it
 * throws the faults that were found by the language that came closest.
 */
export async function romsForProgram<Rom extends { readonly language?: LanguageSupport }>(
  roms: readonly Rom[],
  file: string,
  content: Uint8Array | string,
): Promise<Candidate<Rom>[]> {
  const candidates: Candidate<Rom>[] = [];
  let closest = {
    distance: Number.POSITIVE_INFINITY,
    faults: [{ message: 'no machine runs this file' }] as readonly Fault[],
  };
  for (const rom of roms) {
    const language = await rom.language?.load();
    if (!language) continue;
    const reading = language.read(content);
    if (reading.source) candidates.push({ rom, language, source: reading.source });
    else {
      const distance = reading.isForeign ? Number.MAX_VALUE : reading.faults.length;
      if (distance < closest.distance) closest = { distance, faults: reading.faults };
    }
  }
  if (candidates.length === 0) throw errorOfFaults(file, closest.faults);
  return candidates;
}
