// A take is one recording in the making: a live deck, and the frames at which the corpus will look at it.

import { needsOf, record, replay, replayLink, replayOfLink } from '../internals.ts';
import { diskOf } from '../packing.ts';
import { takeCheckpoints, viewOf } from '../views.ts';

/** Files that no game should read: a link leaves them out. */
export const STRAYS = [
  ['Shopping list', Buffer.from('Eggs\nTea\nA new cassette\n')],
  ['old/notes.json', Buffer.from('{"inkey":1,"data":{"note":"keep me"}}')],
];

const MOST_PASSED_OVER = 9;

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
      this.checkpoint();
    }
  }

  /** A replay that stops at a frame has had all of that frame's input, so this looks at the frame before the next. */
  checkpoint() {
    const frame = this.deck.frame - 1;
    if (frame > this.#frames.at(-1)) this.#frames.push(frame);
  }

  /** The recording as it stands, to be frozen later. */
  cut() {
    return { tape: this.deck.tape(), frames: [...this.#frames, this.deck.frame] };
  }
}

/**
 * Reading a screen is most of what a checkpoint costs. This keeps those where a screen follows a layout that it has
 * not followed before, numbers aside, and a few of the rest.
 */
export function noveltyFilter() {
  const seen = new Set();
  let [layoutBefore, passedOver] = ['', 0];
  return ({ boxes, text }) => {
    const step = `${layoutBefore} ${boxes} ${String(text).replace(/-?\d+/g, '#')}`;
    layoutBefore = String(boxes);
    passedOver = seen.has(step) && passedOver < MOST_PASSED_OVER ? passedOver + 1 : 0;
    seen.add(step);
    return passedOver === 0;
  };
}

/** Replays a tape, and notes all that later releases will be held to. */
export async function freezeTape(name, { tape, frames }, { roms, isWorthKeeping } = {}) {
  const deck = await replay(tape, name, roms);
  const checkpoints = takeCheckpoints(deck, [...new Set(frames)], isWorthKeeping);
  deck.seek();
  return [{ name, tape, checkpoints, disk: diskOf(deck.files), needs: needsOf(deck) }, deck];
}

export async function freezeTapeAndLink(name, recording, isWorthKeeping) {
  const [frozen, deck] = await freezeTape(name, recording, { isWorthKeeping });
  const link = replayLink(deck).fragment;
  if (!link) throw new Error(`${name} is too long for a link`);
  const linked = await replayOfLink(link);
  linked.seek();
  return { ...frozen, link, endOfLink: viewOf(linked) };
}
