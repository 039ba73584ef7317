// A take is one recording in the making: a live deck, and the frames at which the corpus will look at it.

import { needsOf, record, replay, replayLink, replayOfLink } from '../internals.ts';
import { diskOf } from '../packing.ts';
import { takeCheckpoints, viewOf } from '../views.ts';

export class Take {
  deck;
  #frames = [0];

  static async start(rom, launch) {
    return Object.assign(new Take(), { deck: await record(rom, launch) });
  }

  /** Acts out lines of a tape, with a checkpoint after each. */
  perform(lines) {
    for (const line of lines.split('\n')) {
      this.deck.perform(line);
      if (this.deck.frame > this.#frames.at(-1)) this.checkpoint();
    }
  }

  checkpoint() {
    this.#frames.push(this.deck.frame);
    // A replay that stops at a frame has had all of that frame's input, so the next input must come later.
    this.deck.advance(1);
  }

  /** The recording as it stands, to be frozen later. */
  cut() {
    return { tape: this.deck.tape(), frames: [...this.#frames, this.deck.frame] };
  }
}

/** Replays a tape, and notes all that later releases will be held to. */
export async function freezeTape(name, { tape, frames }, roms) {
  const deck = await replay(tape, name, roms);
  const checkpoints = takeCheckpoints(deck, [...new Set(frames)]);
  deck.seek();
  return [{ name, tape, checkpoints, disk: diskOf(deck.files), needs: needsOf(deck) }, deck];
}

export async function freezeTapeAndLink(name, recording) {
  const [frozen, deck] = await freezeTape(name, recording);
  const link = replayLink(deck).fragment;
  if (!link) throw new Error(`${name} is too long for a link`);
  const linked = await replayOfLink(link);
  linked.seek();
  return { ...frozen, link, endOfLink: viewOf(linked) };
}
