// Makes the three things that can be sent as a link: a challenge, a place to start from, and a replay.

import type { Invitation } from '../challenge/invitation.ts';
import { toFiles } from '../core/disk.ts';
import type { Share } from '../core/game.ts';
import { runToEnd, type Steps } from '../core/steps.ts';
import { InkeyError } from '../errors.ts';
import type { Rom } from '../rom.ts';
import { newHeader } from '../tape/header.ts';
import { LineReader } from '../tape/line-reader.ts';
import { withoutParts } from '../tape/read-marks.ts';
import { ownTape } from '../tape/tape.ts';
import { writeChallengeTape, writeHeader, writeLine, writeRecording } from '../tape/write.ts';
import type { Deck } from './deck.ts';
import { type LinkKind, packedIfShort } from './link.ts';
import { shortening } from './shortening.ts';

export interface Link {
  /** Without its `#`. Undefined if it would be too long: offer the tape as a file. */
  readonly fragment: string | undefined;
  /** In a replay's link the pointer's way may have been smoothed, but here it is exact. */
  readonly tape: string;
  /** The files whose contents it carries. */
  readonly carries: readonly string[];
}

export interface ReplayLink extends Link {
  /** The people whose names are in it. */
  readonly names: readonly string[];
  /** The titles of the challenges and puzzles that it gives away. */
  readonly spoils: readonly string[];
}

/** A slice of replay between two chances for the host to attend to other things. */
const STEPS_AT_ONCE = 256;

function linkTo(tape: string, carries: Iterable<string>, kind?: LinkKind): Link {
  return { tape, carries: [...carries], fragment: packedIfShort(tape, kind) };
}

export function challengeLink({ rom, challenge }: Pick<Invitation, 'rom' | 'challenge'>): Link {
  return linkTo(writeChallengeTape(rom, challenge), [], 'challenge');
}

/** For a share that is no challenge. Its tape is only a header, without the sender's seed or date. */
export function shareLink(rom: Rom, share: Share): Link {
  const files = toFiles(share.files);
  return linkTo(writeHeader(newHeader(rom, { options: share.options, files })), files.keys());
}

/** A tape that has been played through, less the files that its run never read. One that it listed keeps its name. */
function leanTape(deck: Deck, carries: Set<string>): string {
  const { header, text, body, file } = ownTape(deck.tape(), deck.rom.id, deck.rom);
  const lean = (name: string, bytes: Uint8Array): Uint8Array => {
    if (deck.needOf(name) !== 'content') return bytes.slice(0, deck.peekedOf(name));
    carries.add(name);
    return bytes;
  };

  const needed = [...header.files].filter(([name]) => deck.needOf(name));
  let tape = writeHeader({ ...header, files: new Map(needed.map(([name, bytes]) => [name, lean(name, bytes)])) });
  let copied = body.offset;
  const reader = new LineReader(text, file, body);
  for (let line = reader.next(); line; line = reader.next()) {
    if (!('bytes' in line) || !line.bytes) continue;
    tape += text.slice(copied, reader.start) + writeLine({ ...line, bytes: lean(line.name, line.bytes) });
    copied = reader.bookmark.offset;
  }
  return withoutParts(tape + text.slice(copied));
}

/** Only playing a tape to its end shows which files it reads. One that fails has read all that it ever will. */
function* playToEnd(deck: Deck): Steps<void> {
  let steps = 0;
  try {
    while (!deck.isTapeOver && !deck.seek(undefined, () => ++steps % STEPS_AT_ONCE > 0)) yield;
  } catch (error) {
    if (!(error instanceof InkeyError)) throw error;
  }
}

/** A whole recording as it was played, with only what its replay needs of the disk. */
interface LeanRecording extends Pick<ReplayLink, 'carries' | 'names' | 'spoils'> {
  readonly tapes: readonly string[];
  readonly seconds: number;
  readonly hasFailed: boolean;
}

export function* leanRecording(whole: Deck): Steps<LeanRecording> {
  const [carries, names, spoils] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const tapes: string[] = [];
  let [seconds, hasFailed] = [0, false];
  for (const deck of whole.eachTape()) {
    yield* playToEnd(deck);
    tapes.push(leanTape(deck, carries));
    seconds += deck.timeline.frames / deck.frameRate;
    hasFailed ||= deck.failure !== undefined;
    const { player, challenge } = deck.header;
    const inHeader = [player, challenge?.from, ...(challenge?.results ?? [])].flatMap((person) => person?.name || []);
    for (const name of [...inHeader, ...deck.disclosed.names]) names.add(name);
    for (const title of deck.disclosed.spoils) spoils.add(title);
  }
  return { tapes, seconds, hasFailed, carries: [...carries], names: [...names], spoils: [...spoils] };
}

/** `replayLink` in small steps, for a host that must stay responsive. */
export function* linkingReplay(whole: Deck): Steps<ReplayLink> {
  const { tapes, seconds, hasFailed, carries, names, spoils } = yield* leanRecording(whole);
  const exact = linkTo(writeRecording(tapes), carries);
  // A tape that fails is a bug report, and must fail in just the same way.
  const fragment = hasFailed ? exact.fragment : yield* shortening(whole, tapes, seconds, exact);
  return { ...exact, fragment, names, spoils };
}

export function replayLink(deck: Deck): ReplayLink {
  return runToEnd(linkingReplay(deck));
}
