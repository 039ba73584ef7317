// The challenges that a player has on one game's disk. Each is a file of its own, read only when it is opened, so
// that a replay link carries no challenge but the ones that were played in it.

import { checkPersonId, checkPersonName, type Result } from '../core/challenge.ts';
import type { Share } from '../core/game.ts';
import { LIMITS } from '../core/limits.ts';
import type { Machine } from '../core/machine.ts';
import type { FileFormat, FileProblem, SavedFile } from '../core/saved-file.ts';
import { type ChallengeCard, ChallengeCards } from './cards.ts';
import { date, fields, list, oneOf, optional, present, text } from './fields.ts';
import { type ChallengeRules, idOfTerms } from './rules.ts';
import { mergeResults, type Standing, standingsOf } from './standings.ts';
import { ordinal } from './wording.ts';

interface Stored {
  readonly terms: string;
  readonly day?: string;
  readonly from?: string;
  /** Other people's. */
  readonly results: readonly Result[];
  /** The player's first attempt, once it has ended. */
  readonly moves?: string;
  /** The player knew the challenge already, so none of their attempts is a result. */
  readonly isKnown?: boolean;
  readonly progress?: string;
}

const personName = (value: unknown): string => checkPersonName(text(value));
const notation = (value: unknown): string => text(value, LIMITS.commandLength);

function checkResult(data: unknown): Result {
  const { id, name, moves } = fields(data);
  return { id: checkPersonId(text(id)), name: personName(name), moves: notation(moves) };
}

function checkStored(data: unknown): Stored {
  const { terms, day, from, results, moves, isKnown, progress } = fields(data);
  return {
    terms: notation(terms),
    day: optional(day, date),
    from: optional(from, personName),
    results: list(results, LIMITS.results, checkResult),
    moves: optional(moves, notation),
    isKnown: oneOf(isKnown, [true, false, undefined]),
    progress: optional(progress, notation),
  };
}

function challengeFile(file: string, rules: ChallengeRules): FileFormat<Stored> {
  function parse(data: unknown): Stored {
    const stored = checkStored(data);
    const { terms } = rules.check(stored.terms);
    if (stored.moves !== undefined) rules.score?.(terms, stored.moves, []);
    return { ...present(stored), terms, results: mergeResults(rules, terms, stored.results).results };
  }
  return { name: file, version: 1, parse };
}

/** One challenge that is open. Its getters never touch the disk, so a view may use them. */
export class OpenChallenge {
  readonly id: string;
  readonly title: string;
  readonly #rules: ChallengeRules;
  readonly #cards: ChallengeCards;
  readonly #file: SavedFile<Stored>;
  #standings: readonly Standing[] = [];

  /** `ChallengeBook` makes these. */
  constructor(machine: Machine, rules: ChallengeRules, cards: ChallengeCards, file: SavedFile<Stored>) {
    const checked = rules.check(file.value.terms);
    this.id = idOfTerms(checked);
    this.title = checked.title;
    this.#rules = rules;
    this.#cards = cards;
    this.#file = file;
    this.#sumUp();
    const { from, results } = file.value;
    machine.disclose({ spoils: this.title, names: [...results.map((result) => result.name), ...(from ? [from] : [])] });
  }

  get terms(): string {
    return this.#file.value.terms;
  }

  get day(): string | undefined {
    return this.#file.value.day;
  }

  /** The name of whoever sent it last, unless that was the player. */
  get from(): string | undefined {
    return this.#file.value.from;
  }

  /** The player's result, if they have one. */
  get moves(): string | undefined {
    return this.#file.value.moves;
  }

  /** Whether the player has had their one attempt. Any other is practice, and the game should say so. */
  get isPlayed(): boolean {
    return this.moves !== undefined || this.#file.value.isKnown === true;
  }

  /** What `saveProgress` was last given, while an attempt is under way. It is from the disk, so check it. */
  get progress(): string | undefined {
    return this.#file.value.progress;
  }

  /** Everyone's results, best first. The player's is named "You". Their moves are spoilers until `isPlayed`. */
  get standings(): readonly Standing[] {
    return this.#standings;
  }

  /** The best of the other people's results. */
  get toBeat(): Standing | undefined {
    return this.#standings.find(({ isMine }) => !isMine);
  }

  /** Keeps the attempt that is under way, in the game's own notation. Undefined forgets it. */
  saveProgress(progress: string | undefined): void {
    const wasBegun = this.progress !== undefined;
    this.#file.set({ ...this.#file.value, progress });
    if (wasBegun !== (progress !== undefined)) this.#sumUp();
  }

  /** Ends an attempt, whether it was played out or given up. True if it was the first, and so is the player's result. */
  finish(moves: string): boolean {
    const counts = !this.isPlayed;
    this.#file.set({ ...this.#file.value, progress: undefined, ...(counts && { moves }) });
    this.#sumUp();
    return counts;
  }

  /** For a player who has seen the answer in some other way, as a puzzle's author has. They will have no result. */
  markKnown(): void {
    if (this.isPlayed) return;
    this.#file.set({ ...this.#file.value, isKnown: true });
    this.#sumUp();
  }

  /** Adds the results of people who played at this machine, beside the player. */
  addResults(added: readonly Result[]): void {
    const { terms, results } = this.#file.value;
    this.#file.set({ ...this.#file.value, results: mergeResults(this.#rules, terms, [...results, ...added]).results });
    this.#sumUp();
  }

  /** For `shares()` and `offer`: the challenge with every result so far. */
  share(): Share {
    const { terms, day, results, moves } = this.#file.value;
    return { label: this.title, options: {}, challenge: { terms, day, results, moves } };
  }

  /** Scores the results again, and brings the card up to date. */
  #sumUp(): void {
    const { terms, day, from, results, moves, progress } = this.#file.value;
    const mine = moves === undefined ? undefined : { id: '', name: 'You', moves };
    this.#standings = standingsOf(this.#rules, terms, mine ? [mine, ...results] : results, mine);
    const status = this.isPlayed ? 'done' : progress === undefined ? 'new' : 'begun';
    const people = results.map((result) => result.name);
    const { id, title } = this;
    this.#cards.put({ id, title, status, detail: this.#detail(), people, from, day, file: this.#file.name });
  }

  #detail(): string {
    const mine = this.#standings.find(({ isMine }) => isMine);
    const { toBeat } = this;
    if (mine && toBeat) return `${ordinal(mine.place)} of ${this.#standings.length}, with ${mine.points}`;
    if (mine || !toBeat) return mine?.summary ?? '';
    return this.isPlayed ? `${toBeat.name} leads with ${toBeat.points}` : `${toBeat.points} to beat`;
  }
}

/** Every method but `takeProblems` reads the disk, so call them from the program and not from a view. */
export class ChallengeBook {
  readonly #machine: Machine;
  readonly #rules: ChallengeRules;
  readonly #folder: string;
  readonly #cards: ChallengeCards;
  readonly #problems: FileProblem[] = [];
  #hasReceived = false;

  constructor(machine: Machine, rules: ChallengeRules, folder = 'challenges') {
    this.#machine = machine;
    this.#rules = rules;
    this.#folder = folder;
    this.#cards = new ChallengeCards(machine, folder);
  }

  /** The challenge that this tape was started for, merged with what the disk knew of it. It is given only once. */
  receive(): OpenChallenge | undefined {
    const { challenge, player } = this.#machine;
    if (!challenge || this.#hasReceived) return undefined;
    this.#hasReceived = true;
    const rules = this.#rules;
    const file = this.#fileFor(challenge.terms);
    const { terms, day, from, results, moves, isKnown, progress } = file.value;
    const isMine = ({ id }: { id: string }): boolean => id === player?.id;
    // The player's own result comes back with the link if they sent it from an ordinary game, or another device.
    const [returned] = mergeResults(rules, terms, challenge.results.filter(isMine)).results;
    const others = challenge.results.filter((result) => !isMine(result));
    file.set({
      terms,
      day: day ?? (challenge.day && rules.ofDay?.(challenge.day) === terms ? challenge.day : undefined),
      from: challenge.from && !isMine(challenge.from) ? challenge.from.name : from,
      results: mergeResults(rules, terms, [...results, ...others]).results,
      moves: moves ?? returned?.moves,
      isKnown,
      progress,
    });
    return new OpenChallenge(this.#machine, rules, this.#cards, file);
  }

  /** Newest first. */
  list(): ChallengeCard[] {
    return this.#cards.list();
  }

  /** Whether the book has these terms. It reads nothing but a file's name. */
  has(terms: string): boolean {
    return this.#machine.disk.has(this.#nameOf(idOfTerms(this.#rules.check(terms))));
  }

  /** Undefined if its file is gone, or had to be set aside. Its card is then removed too. */
  open(id: string): OpenChallenge | undefined {
    const format = challengeFile(this.#nameOf(id), this.#rules);
    const { value, problem } = this.#machine.disk.load(format);
    if (problem) this.#problems.push(problem);
    if (value) return this.add(value.terms);
    this.#cards.remove(id);
    return undefined;
  }

  /** Opens the challenge with these terms, and adds it if it is new: a game of the player's own that is to be sent. */
  add(terms: string): OpenChallenge {
    const file = this.#fileFor(terms);
    if (!this.#machine.disk.has(file.name)) file.set(file.value);
    return new OpenChallenge(this.#machine, this.#rules, this.#cards, file);
  }

  remove(id: string): void {
    this.#machine.disk.remove(this.#nameOf(id));
    this.#cards.remove(id);
  }

  /** The files that were set aside since this was last called, for the game to tell the player. */
  takeProblems(): FileProblem[] {
    return this.#problems.splice(0);
  }

  #nameOf(id: string): string {
    return `${this.#folder}/${id}`;
  }

  #fileFor(terms: string): SavedFile<Stored> {
    const checked = this.#rules.check(terms);
    const format = challengeFile(this.#nameOf(idOfTerms(checked)), this.#rules);
    const file = this.#machine.disk.keep(format, { terms: checked.terms, results: [] });
    if (file.problem) this.#problems.push(file.problem);
    return file;
  }
}
