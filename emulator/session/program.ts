// One program for a ROM that has a language. To a session it is a game like any other: `program.rom` has the ROM's id,
// which is what tapes name, but a title and keys of its own, and every new tape starts with the program running.

import * as v from 'valibot';
import { InputError } from '../errors.ts';
import type { Listing } from '../language.ts';
import type { Rom } from '../rom.ts';
import type { Launch } from '../tape/header.ts';
import { fromBase64, toBase64 } from '../text/base64.ts';
import { decodeText } from '../text/encoding.ts';
import { ownKey, type SavedRom } from './keys.ts';
import { readRecord } from './records.ts';

export interface ProgramFile {
  /** Its name on the machine's disk. */
  readonly file: string;
  readonly content: Uint8Array;
  /** It may have faults, so the machine starts at its prompt. */
  readonly isUnfinished?: boolean;
}

export interface StoredProgram extends ProgramFile {
  readonly savedAt: string;
  /** When the player deleted it. It stays for a while, so that they can undo that. */
  readonly deletedAt?: string;
}

const PROGRAM = v.object({
  inkeyProgram: v.literal(1),
  savedAt: v.string(),
  file: v.pipe(v.string(), v.regex(/^[^\p{Cc}]{1,255}$/u)),
  content: v.string(),
  isUnfinished: v.optional(v.boolean()),
  deletedAt: v.optional(v.string()),
});

/** What has been typed in the editor and not yet run. */
export const DRAFT = v.object({
  inkeyDraft: v.literal(1),
  savedAt: v.string(),
  /** Absent if the listing is as the program has it. */
  text: v.optional(v.string()),
  /** The lines typed at the machine's prompt, on the player's present tape, that it has already taken in. */
  taken: v.array(v.string()),
});

export type Draft = v.InferOutput<typeof DRAFT>;

/** Undefined if the record is not a sound one. */
export function readProgramRecord(record: unknown): StoredProgram | undefined {
  const fields = readRecord(PROGRAM, record);
  const content = fields && fromBase64(fields.content);
  return content && { ...fields, content };
}

export function programRecord({ savedAt, file, content, isUnfinished, deletedAt }: StoredProgram): object {
  return { inkeyProgram: 1, savedAt, file, content: toBase64(content), isUnfinished, deletedAt };
}

export function programPrefix({ id }: Rom): string {
  return `${id}/program/`;
}

/** The key of the game or the program that any other key belongs to. */
export function ownerKeyOf(key: string): string {
  return /^[^/]*(?:\/program\/[^/]+)?/.exec(key)?.[0] ?? key;
}

export function sourceKey(programKey: string): string {
  return `${programKey}/source`;
}

/** The ROM with no program in it has a draft too: a new program that has not been run yet. */
export function draftKey(rom: Rom): string {
  return `${ownKey(rom)}/draft`;
}

export function stemOf(file: string): string {
  return file.replace(/(?<=.)\.\w{1,8}$/, '');
}

/** The text of a listing, however it was saved. Undefined for a machine's own kind of file. */
export function textIn(content: Uint8Array): string | undefined {
  try {
    return decodeText(content, '');
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export class Program {
  /** The ROM that runs it. */
  readonly base: Rom;
  readonly key: string;
  readonly rom: SavedRom;
  /** Present if it comes with the ROM. It is then never changed or stored. */
  readonly listing: Listing | undefined;
  source: StoredProgram;

  constructor(base: Rom, key: string, source: StoredProgram, listing?: Listing) {
    this.base = base;
    this.key = key;
    this.source = source;
    this.listing = listing;
    const open = base.options?.open;
    this.rom = {
      ...base,
      title: listing?.title ?? stemOf(source.file),
      howToPlay: [...(listing ? [listing.summary] : []), ...(base.howToPlay ?? [])],
      options: { ...base.options, ...(open && { open: { ...open, setByHost: true } }) },
      program: this,
    };
  }

  /** A file of the same name on the disk is left as it is, since the program may have saved itself there. */
  launch(launch: Launch): Launch {
    const { file, content, isUnfinished } = this.source;
    if (isUnfinished) return launch;
    const files = new Map([[file, content], ...(launch.files ?? [])]);
    return { ...launch, options: { ...launch.options, open: file }, files };
  }
}

export function programIn({ program }: SavedRom): Program | undefined {
  return program instanceof Program ? program : undefined;
}
