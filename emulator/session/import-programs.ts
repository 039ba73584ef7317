// The first step of an import: finds a place for each program in the file. A program or a draft that differs from the
// one here becomes a program of its own, so that neither is lost.

import { sameBytes, toBytes } from '../core/disk.ts';
import type { Rom } from '../rom.ts';
import {
  DRAFT,
  draftKey,
  ownerKeyOf,
  Program,
  programIn,
  programPrefix,
  programRecord,
  readProgramRecord,
  sourceKey,
} from './program.ts';
import { Programs, withPrograms } from './programs.ts';
import { readRecord } from './records.ts';
import type { SessionHost } from './session-host.ts';

export type Records = readonly (readonly [key: string, record: unknown])[];
type Host = Pick<SessionHost, 'store' | 'now'>;

export interface ImportPlan {
  /** The ROMs that were given, and one for each program here or in the file. */
  readonly roms: Rom[];
  /** Programs that are to be stored. */
  readonly programs: Program[];
  readonly drafts: [key: string, record: unknown][];
  /** The rest of the file, each under the key that it is to have here. */
  readonly records: [key: string, record: unknown][];
}

/** Gives the new key of each program in the file, or undefined for one that had been deleted. */
async function placePrograms(records: Records, plan: ImportPlan, host: Host): Promise<Map<string, string | undefined>> {
  const places = new Map<string, string | undefined>();
  for (const [key, record] of records) {
    const base = plan.roms.find((rom) => rom.language && key.startsWith(programPrefix(rom)));
    const owner = ownerKeyOf(key);
    const source = key === sourceKey(owner) && readProgramRecord(record);
    if (!base || !source) continue;
    places.set(owner, undefined);
    if (source.deletedAt !== undefined) continue;
    const programs = new Programs(base, host);
    const here = await programs.withKey(owner);
    const hasRival = here && !sameBytes(source.content, here.source.content);
    const { program, isNew } = hasRival
      ? await programs.placeFor(source)
      : { program: here ?? new Program(base, owner, source), isNew: !here };
    places.set(owner, program.key);
    if (!isNew && !program.source.deletedAt) continue;
    program.source = { ...program.source, deletedAt: undefined };
    plan.programs.push(program);
    plan.roms.push(program.rom);
  }
  return places;
}

async function placeDraft(rom: Rom, record: unknown, plan: ImportPlan, host: Host): Promise<void> {
  const text = readRecord(DRAFT, record)?.text;
  const here = readRecord(DRAFT, await host.store.read(draftKey(rom)))?.text;
  if (text === undefined || text === here) return;
  if (here === undefined) return void plan.drafts.push([draftKey(rom), record]);
  const programs = new Programs(programIn(rom)?.base ?? rom, host);
  const file = `${rom.title} draft${rom.language?.extensions[0]}`;
  const { program, isNew } = await programs.placeFor({ file, content: toBytes(text), isUnfinished: true });
  if (isNew) plan.programs.push(program);
}

/** Nothing is changed. */
export async function planImport(records: Records, roms: readonly Rom[], host: Host): Promise<ImportPlan> {
  const plan: ImportPlan = { roms: await withPrograms(roms, host), programs: [], drafts: [], records: [] };
  const places = await placePrograms(records, plan, host);
  for (const [given, record] of records) {
    const owner = ownerKeyOf(given);
    const place = places.has(owner) ? places.get(owner) : owner;
    if (place === undefined || (places.has(owner) && given === sourceKey(owner))) continue;
    const key = place + given.slice(owner.length);
    const rom = readRecord(DRAFT, record) && plan.roms.find((each) => draftKey(each) === key);
    if (rom) await placeDraft(rom, record, plan, host);
    else plan.records.push([key, record]);
  }
  return plan;
}

export async function storePlanned({ programs, drafts }: ImportPlan, { store }: Host): Promise<void> {
  for (const { key, source } of programs) await store.write(sourceKey(key), programRecord(source));
  for (const [key, record] of drafts) await store.write(key, record);
}
