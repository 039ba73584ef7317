// Acts out lines of a tape as live input, for `Deck.perform`.

import type { Edge } from '../core/input.ts';
import type { Kernel } from '../core/kernel.ts';
import { FOREVER } from '../core/machine.ts';
import type { Insertion } from '../core/power-on.ts';
import { LineReader } from '../tape/line-reader.ts';
import { tidyText } from '../text/encoding.ts';
import { type Destination, Playhead } from './playhead.ts';

interface LiveDeck {
  advance(frames: number): void;
  dropFile(name: string, bytes: Uint8Array): void;
  mark(name: string): void;
}

interface LiveRun {
  readonly kernel: Kernel;
  record(input: Edge | Insertion): void;
}

export function performOn(deck: LiveDeck, run: LiveRun, lines: string): void {
  const { kernel } = run;
  const live: Destination = {
    runTowards: (frame) => deck.advance(frame - kernel.clock.frame),
    feed: (input) => {
      if (input.type === 'file') deck.dropFile(input.name, input.bytes);
      else if (input.type === 'clock' || input.type === 'disk' || kernel.input.accepts(input)) run.record(input);
    },
  };
  const playhead = new Playhead(new LineReader(tidyText(lines), 'script'), kernel, live, (name) => deck.mark(name));
  while (playhead.step(FOREVER));
}
