// A card is a small file that sums up one challenge and spoils nothing. Lists are made from cards alone, by a game
// and by the shelf, so a run that only looks at a list reads no challenge, and its replay link carries none.

import { formatDateTime } from '../core/calendar.ts';
import type { Files } from '../core/disk.ts';
import type { Machine } from '../core/machine.ts';
import { type FileFormat, parseFile } from '../core/saved-file.ts';
import { date, fields, list, oneOf, optional, present, text } from './fields.ts';

/** A challenge is `new`, `begun` or `done`. A chain is `my-turn`, `waiting` or `done`. */
const STATUSES = ['new', 'begun', 'done', 'my-turn', 'waiting'] as const;

export interface ChallengeCard {
  readonly id: string;
  readonly title: string;
  readonly status: (typeof STATUSES)[number];
  /** One line on how it stands, as in "124 to beat" or "2nd of 3, with 96". */
  readonly detail: string;
  /** The names of the other people in it. */
  readonly people: readonly string[];
  /** The name of whoever sent it last. */
  readonly from?: string;
  /** Its date, if it is a challenge of the day. */
  readonly day?: string;
  /** The file that holds the challenge itself. */
  readonly file: string;
  /** When the card last changed, as in a tape's `clock` line. */
  readonly changedAt: string;
}

const SUFFIX = '.card';
const VERSION = 1;
/** More than the fields and names that `checkCard` allows can take, however they are escaped. */
const CARD_BYTES = 50_000;
const line = (value: unknown): string => text(value, 300, /^[^\p{Cc}\p{Bidi_Control}]*$/u);

function checkCard(data: unknown): ChallengeCard {
  const { id, title, status, detail, people, from, day, file, changedAt } = fields(data);
  return present({
    id: text(id, 40, /^[a-z0-9]+$/i),
    title: line(title),
    status: oneOf(status, STATUSES),
    detail: line(detail),
    people: list(people, 20, line),
    from: optional(from, line),
    day: optional(day, date),
    file: text(file, 255),
    changedAt: line(changedAt),
  });
}

function cardFile(name: string): FileFormat<ChallengeCard> {
  return { name, version: VERSION, parse: checkCard };
}

function newestFirst(cards: ChallengeCard[]): ChallengeCard[] {
  const keyOf = ({ changedAt, id }: ChallengeCard): string => changedAt + id;
  return cards.sort((a, b) => (keyOf(a) < keyOf(b) ? 1 : -1));
}

function isCardFile(name: string): boolean {
  return name.endsWith(SUFFIX);
}

/** The card in a file, if it is one. */
export function cardIn(name: string, bytes: Uint8Array): ChallengeCard | undefined {
  const parsed = isCardFile(name) ? parseFile(cardFile(name), bytes) : undefined;
  return typeof parsed === 'object' ? parsed.value : undefined;
}

/** For a host: the cards on a disk, newest first. */
export function cardsAmong(files: Files): ChallengeCard[] {
  return newestFirst([...files].flatMap(([name, bytes]) => cardIn(name, bytes) ?? []));
}

/** A game's cards. `ChallengeBook` keeps them for most games; one with rules of its own for arrivals uses this. */
export class ChallengeCards {
  readonly #machine: Machine;
  readonly #folder: string;

  constructor(machine: Machine, folder = 'challenges') {
    this.#machine = machine;
    this.#folder = folder;
  }

  /** Newest first. It reads the disk, so call it from the program and not from a view. */
  list(): ChallengeCard[] {
    const names = this.#machine.disk.list(`${this.#folder}/`).filter(isCardFile);
    return newestFirst(names.flatMap((name) => this.#read(name) ?? []));
  }

  get(id: string): ChallengeCard | undefined {
    return this.#read(this.#nameOf(id));
  }

  /** Writes a card with the present time on it, unless it says the same as the one that is there. */
  put(summary: Omit<ChallengeCard, 'changedAt'>): void {
    const earlier = this.get(summary.id);
    const card = checkCard({ ...summary, changedAt: formatDateTime(this.#machine.now()) });
    if (earlier && JSON.stringify({ ...earlier, changedAt: card.changedAt }) === JSON.stringify(card)) return;
    this.#machine.disk.save(cardFile(this.#nameOf(summary.id)), card);
  }

  /**
   * Replaces a card that is sure to have changed, as it has after a move. `summarize` is not called until the disk
   * is read, so it must depend on nothing that changes.
   */
  replace(id: string, summarize: () => Omit<ChallengeCard, 'changedAt'>): void {
    const now = this.#machine.now();
    const serialize = (): ChallengeCard => checkCard({ ...summarize(), changedAt: formatDateTime(now) });
    const format = { name: this.#nameOf(id), version: VERSION, parse: checkCard, serialize, atMost: () => CARD_BYTES };
    this.#machine.disk.save<unknown>(format, summarize);
  }

  remove(id: string): void {
    this.#machine.disk.remove(this.#nameOf(id));
  }

  #nameOf(id: string): string {
    return `${this.#folder}/${id}${SUFFIX}`;
  }

  /** A damaged card is set aside without a word, since opening its challenge writes it again. */
  #read(name: string): ChallengeCard | undefined {
    const card = this.#machine.disk.load(cardFile(name)).value;
    if (card) this.#machine.disclose({ names: [...card.people, ...(card.from ? [card.from] : [])] });
    return card;
  }
}
