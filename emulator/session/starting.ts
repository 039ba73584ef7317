// How a session starts a game: what the host decides about a new tape, and how a replay is handed to the player.

import { type Options, settingsAmong } from '../core/options.ts';
import type { Deck } from '../deck/deck.ts';
import { optionsOf } from '../machines.ts';
import type { Rom } from '../rom.ts';
import type { Launch } from '../tape/header.ts';
import type { Archive } from './archive.ts';
import type { Highlight } from './records.ts';
import type { SessionHost } from './session-host.ts';

export interface Resumed {
  readonly deck: Deck;
  readonly highlight?: Highlight;
  /** False if there was no save. */
  readonly isWorthKeeping: boolean;
}

/** Those of the host's settings that this game has. */
export function hostSettings(rom: Rom, host: SessionHost): Options {
  return settingsAmong(optionsOf(rom), host.settings?.() ?? {});
}

/** Fills in what the host decides for a new tape: its date, its settings, any program and, unless one is given, its seed. */
export function launchAt({ rom, host }: Archive, launch: Launch): Launch {
  const options = { ...launch.options, ...hostSettings(rom, host) };
  const filled = { ...launch, seed: launch.seed ?? host.seed(), clock: host.now(), options };
  return rom.program?.launch(filled) ?? filled;
}

/** Hands a replayed deck to the player, with nothing held down and today's date. */
export function takeOver(deck: Deck, host: SessionHost): void {
  deck.goLive();
  // Anything offered so far was asked for on the tape, and not by this player.
  deck.takeOffer();
  deck.send({ type: 'suspend' });
  deck.setClock(host.now());
}
