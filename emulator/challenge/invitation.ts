// An invitation is a challenge that has reached a host, by link, by file or by date, and has been checked by its
// game's rules. A host shows it to the player. Nothing is stored until they accept.

import type { Challenge } from '../core/challenge.ts';
import type { Files } from '../core/disk.ts';
import { parseFile } from '../core/saved-file.ts';
import { InputError, isRefusal } from '../errors.ts';
import type { Rom } from '../rom.ts';
import { isBareChallenge } from '../tape/questions.ts';
import type { Tape } from '../tape/tape.ts';
import { cardsAmong } from './cards.ts';
import { checkDay } from './day-counting.ts';
import { type ChallengeRules, idOfTerms } from './rules.ts';
import { type LeftOut, mergeResults, type Standing, standingsOf } from './standings.ts';

export interface Invitation {
  readonly rom: Rom;
  /** With only its legal results. */
  readonly challenge: Challenge;
  /** That of its card, if the player has it already. */
  readonly id: string;
  readonly title: string;
  readonly note: string | undefined;
  readonly isOver: boolean;
  /** Best first. Their `moves` are spoilers, and nothing else here is. */
  readonly standings: readonly Standing[];
  readonly leftOut: readonly LeftOut[];
}

export function loadRules(rom: Rom): Promise<ChallengeRules> {
  if (!rom.challenges) throw new InputError(`${rom.title} has no challenges`);
  return rom.challenges.load();
}

/** Throws an InputError or a CheckError if the terms are not sound. */
export async function invitationTo(rom: Rom, given: Challenge): Promise<Invitation> {
  const rules = await loadRules(rom);
  const checked = rules.check(given.terms);
  const { terms, title, note, isOver = false } = checked;
  const { results, leftOut } = mergeResults(rules, terms, given.results);
  // Otherwise a link could pass any board off as the day's.
  const day = given.day !== undefined && rules.ofDay?.(given.day) === terms ? given.day : undefined;
  const challenge = { terms, results, from: given.from, day };
  return {
    rom,
    challenge,
    id: idOfTerms(checked),
    title,
    note,
    isOver,
    standings: standingsOf(rules, terms, results),
    leftOut,
  };
}

/** The challenge of a day, which must not be later than `today`. */
export async function invitationOfDay(rom: Rom, date: string, today: string): Promise<Invitation> {
  const day = checkDay(date);
  const terms = rom.challenges?.daily ? (await loadRules(rom)).ofDay?.(day) : undefined;
  if (terms === undefined) throw new InputError(`${rom.title} has no challenge of the day`);
  if (day > today) throw new InputError(`the challenge of ${day} is not out yet`);
  return invitationTo(rom, { terms, results: [], day });
}

/**
 * The challenge in a link or a tape, if that is all that it holds. A share from before the game had challenges is
 * one too. Anything else is undefined, and is opened as a tape.
 */
export async function invitationOnTape(tape: Tape): Promise<Invitation | undefined> {
  const { rom, challenge, player, seed, clock, options, files } = tape.header;
  if (challenge) return isBareChallenge(tape) ? invitationTo(rom, challenge) : undefined;
  if (!tape.headerOnly || !rom.challenges || seed !== undefined || clock || player) return undefined;
  try {
    const terms = (await loadRules(rom)).ofShare?.(options, files);
    return terms === undefined ? undefined : await invitationTo(rom, { terms, results: [] });
  } catch (error) {
    // No share ever had that in it. The game itself says what is wrong, once it is switched on.
    if (isRefusal(error)) return undefined;
    throw error;
  }
}

/** The game that says a file is its own, judging by the start of the file's text. */
export function ownerOfFile(roms: readonly Rom[], start: string): Rom | undefined {
  return roms.find((rom) => rom.challenges?.ownsFile?.(start));
}

/** The puzzle or chain in a file that this game owns. */
export async function invitationInFile(rom: Rom, name: string, bytes: Uint8Array): Promise<Invitation> {
  const terms = (await loadRules(rom)).ofFile?.(name, bytes);
  if (terms === undefined) throw new InputError(`${rom.title} cannot open a file as a challenge`, { file: name });
  return invitationTo(rom, { terms, results: [] });
}

/** The challenge whose card on a disk has this id, for opening it again. Undefined if it is not there. */
export async function invitationOnDisk(rom: Rom, files: Files, id: string): Promise<Invitation | undefined> {
  const name = cardsAmong(files).find((card) => card.id === id)?.file;
  const bytes = name === undefined ? undefined : files.get(name);
  if (name === undefined || !bytes) return undefined;
  const { ofSaved = (data: unknown) => (data as Partial<Challenge>).terms } = await loadRules(rom);
  // The file's version is the game's affair, and the rules check whatever comes out of it.
  const saved = parseFile({ name, version: Number.POSITIVE_INFINITY, parse: ofSaved }, bytes);
  const terms = typeof saved === 'object' ? saved.value : undefined;
  return typeof terms === 'string' ? invitationTo(rom, { terms, results: [] }) : undefined;
}
