// A session's work on tapes that are not the player's own game: opening them, and making one the player's own.

import { formatDateTime } from '../core/calendar.ts';
import { Deck } from '../deck/deck.ts';
import { InputError } from '../errors.ts';
import type { Tape } from '../tape/tape.ts';
import type { Archive } from './archive.ts';
import { bringChallenges, catchUp } from './catch-up.ts';
import { playThrough } from './resume.ts';
import { titleOf } from './saving.ts';
import type { SessionHost } from './session-host.ts';
import { hostSettings } from './starting.ts';

/** What is needed of the `Run` that is being replaced. */
interface Outgoing {
  readonly deck: Deck;
  readonly isAtRisk: boolean;
  readonly isUntouched: boolean;
  keepAside(isPutAside: boolean): Promise<string | undefined>;
  retire(): Promise<void>;
}

/** Ends the player's own game, and gives `deck` what it should have of that game's disk. */
export async function takePlaceOf(old: Outgoing, deck: Deck, isComingBack: boolean): Promise<void> {
  old.deck.send({ type: 'suspend' });
  const { files } = old.deck;
  if (isComingBack ? old.isAtRisk : !old.isUntouched) {
    if (!(await old.keepAside(isComingBack)))
      throw new InputError('Your own game could not be kept, so it was not replaced.');
  } else await old.retire();
  if (isComingBack) catchUp(deck, files);
  else bringChallenges(deck, files);
}

/** A live deck from a tape that has only a header. */
export async function startFrom(tape: Tape, host: SessionHost): Promise<Deck> {
  const { seed = host.seed(), clock = host.now() } = tape.header;
  const options = { ...tape.header.options, ...hostSettings(tape.header.rom, host) };
  const deck = await Deck.replay({ ...tape, header: { ...tape.header, seed, clock, options } });
  deck.goLive();
  return deck;
}

/** A deck at the start of a replay. With `keepAs`, also the key under which it was put among the recordings. */
export async function openReplay(archive: Archive, tape: Tape, keepAs?: string): Promise<{ key?: string; deck: Deck }> {
  const { host } = archive;
  let key: string | undefined;
  // Played through once, for its length and its chapters. One that fails can be watched as far as it goes.
  const deck = await Deck.replay(tape);
  const failure = await playThrough(deck, host);
  if (failure instanceof InputError) throw failure;
  if (failure) host.notify(failure.message);
  if (keepAs !== undefined) {
    const tapes = [...deck.earlier, { text: deck.tape(), ...deck.timeline }];
    const game = failure ? undefined : deck.currentGame();
    const highlight = { title: game ? `${keepAs}: ${titleOf(game)}` : keepAs, frame: deck.frame, isFinished: true };
    key = await archive.file({ tapes, highlight, savedAt: formatDateTime(host.now()) });
  }
  return { key, deck: deck.copy() };
}
