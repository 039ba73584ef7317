// A view is what the corpus keeps of one moment: the screen's hit boxes and text, and the game's state. It has no
// pixels, since later releases may redraw Inkey's own games.

import { isDeepStrictEqual } from 'node:util';

export const spellBox = ({ x, y, width, height }) => `${x},${y} ${width}x${height}`;

export function viewOf(deck) {
  return {
    boxes: deck.hitBoxes().map(spellBox).sort(),
    text: deck.text().map(({ text }) => text),
    state: structuredClone(deck.state()),
  };
}

const changedFields = (before, after) =>
  Object.fromEntries(Object.entries(after).filter(([field, value]) => !isDeepStrictEqual(before[field], value)));

/** Winds a replay to each frame in turn. A checkpoint holds only what has changed since the one before. */
export function takeCheckpoints(deck, frames, isWorthKeeping = () => true) {
  let [lastFrame, last] = [0, { state: {} }];
  return frames.flatMap((frame) => {
    deck.seek(frame);
    const view = viewOf(deck);
    if (!isWorthKeeping(view) && frame !== frames.at(-1)) return [];
    const checkpoint = { wait: frame - lastFrame, ...changedFields(last, view) };
    if (checkpoint.state) checkpoint.state = changedFields(last.state, view.state);
    [lastFrame, last] = [frame, view];
    return [checkpoint];
  });
}

/** Each checkpoint's frame, and its whole view. */
export function* viewsAt(checkpoints) {
  let [frame, view] = [0, {}];
  for (const { wait, state, ...changes } of checkpoints) {
    frame += wait;
    view = { ...view, ...changes, state: { ...view.state, ...state } };
    yield [frame, view];
  }
}
