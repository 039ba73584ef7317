// Acts out lines of a tape on a live deck, so that they are recorded as a player's input would be.

import type { Edge } from '../core/input.ts';
import { InputError } from '../errors.ts';
import { framesOf } from '../tape/arguments.ts';
import { isCheck, isGesture, isHeaderLine } from '../tape/commands.ts';
import { LineReader } from '../tape/line-reader.ts';
import { longestRun, TOO_LONG } from '../tape/tape.ts';
import { tidyText } from '../text/encoding.ts';
import { quote } from '../text/words.ts';
import { runCheck } from './checks.ts';
import type { Deck } from './deck.ts';
import { stepsOf } from './gestures.ts';
import type { Transport } from './transport.ts';

export function actOut(lines: string, deck: Deck, run: Transport): void {
  const { kernel } = run;
  const send = (edge: Edge): void => {
    if (kernel.input.accepts(edge)) run.record(edge);
  };
  const wait = (frames: number): void => {
    if (deck.frame + frames > longestRun(deck.frameRate)) throw new InputError(`too long: ${TOO_LONG}`, reader.place);
    deck.advance(frames);
  };
  const reader = new LineReader(tidyText(lines), 'script');
  for (let line = reader.next(); line; line = reader.next()) {
    const { place } = reader;
    if (isHeaderLine(line)) throw new InputError(`${quote(line.type)} belongs in a tape's header`, place);
    if (isGesture(line)) {
      for (const step of stepsOf(kernel, line, place)) typeof step === 'number' ? wait(step) : send(step);
    } else if (isCheck(line)) runCheck(kernel, line, place);
    else if (line.type === 'wait') wait(framesOf(line.duration, deck.frameRate));
    else if (line.type === 'shot') deck.mark(line.name);
    else if (line.type === 'clock') deck.setClock(line.date);
    else if (line.type === 'file') deck.dropFile(line.name, line.bytes);
    else send(line);
  }
}
