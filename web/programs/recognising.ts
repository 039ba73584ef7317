// Whether a file is a program, and for which machine. Prose with numbered lines must not be taken for a faulty listing.

import { errorOfFaults, type Language, type Rom, type SourceOrFaults, textIn } from '../../emulator/host.ts';

export interface Reading {
  readonly rom: Rom;
  readonly language: Language;
  readonly result: SourceOrFaults;
}

export interface Suspect {
  readonly name: string;
  readonly content: Uint8Array;
  /** A game's disk will take the file if it is no program, so only one that plainly is should be opened. */
  readonly hasOtherUse: boolean;
}

const NUMBERED_OR_LABELLED = /^\s*(?:\d|@\w+:)/m;

function faultCount({ result }: Reading): number {
  return result.faults?.length ?? 0;
}

function looksLikeListing(text: string, reading: Reading, hasOtherUse: boolean): boolean {
  const lines = text.split('\n').filter((line) => !/^\s*(?:#|$)/.test(line));
  if (hasOtherUse) return faultCount(reading) < lines.length / 2;
  const startsWithKeyword = (line: string): boolean => {
    const [, first] = reading.language.spans(line);
    return first?.kind === 'keyword' && /^\s*\d+\s*$/.test(line.slice(0, first.start));
  };
  return lines.filter(startsWithKeyword).length >= lines.length / 2;
}

/**
 * The readings of the languages that find the fewest faults in a file, or none if it is no program. It throws if the
 * file is meant to be one, and cannot be opened even to mend it.
 */
export async function recognise(roms: readonly Rom[], { name, content, hasOtherUse }: Suspect): Promise<Reading[]> {
  const text = textIn(content);
  const isSoNamed = roms.some((rom) => rom.language?.extensions.some((each) => name.toLowerCase().endsWith(each)));
  if (!isSoNamed && text !== undefined && !NUMBERED_OR_LABELLED.test(text)) return [];

  const readings: Reading[] = [];
  for (const rom of roms) {
    const language = await rom.language?.load();
    if (language) readings.push({ rom, language, result: language.read(content) });
  }
  // A column of numbers reads as a listing that deletes those lines.
  const possible = readings.filter(({ result }) => (result.source ? result.source.lineCount > 0 : !result.isForeign));
  const fewest = Math.min(...possible.map(faultCount));
  const best = possible.filter((reading) => faultCount(reading) === fewest);
  if (fewest === 0) return best;
  if (text !== undefined && best[0] && (isSoNamed || looksLikeListing(text, best[0], hasOtherUse))) return best;

  const isDamaged = text === undefined && best.length > 0;
  const isRefused = hasOtherUse ? isDamaged && isSoNamed : isDamaged || isSoNamed;
  if (!isRefused) return [];
  throw errorOfFaults(
    name,
    (best[0] ?? readings[0])?.result.faults ?? [{ message: 'there is no program in this file' }],
  );
}
