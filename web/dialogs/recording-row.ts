// One line of Recordings: a picture, a title and a date, and what can be done with it.

import { type Signal, signal } from '@preact/signals-core';
import { type Deck, InkeyError, type Library, type LibraryEntry, type Rom, titleOf } from '../../emulator/host.ts';
import { requestToPlayOn, requestToWatch } from '../opening/addresses.ts';
import { div, h, PRIMARY } from '../page/dom.ts';
import type { Shell } from '../page/page.ts';
import { onEnd, within } from '../page/parts.ts';
import type { workQueue } from '../page/queue.ts';
import { duration, inSlices } from '../page/time.ts';
import { momentInWords } from '../page/today.ts';
import { counted } from '../page/wording.ts';
import { makeMine } from '../player/make-mine.ts';
import { saveTape } from '../player/save-tape.ts';
import { Bitmap } from '../screen/canvas.ts';
import type { Dialog } from './dialog.ts';
import { shareReplay } from './share-replay.ts';

export interface Listed extends LibraryEntry {
  readonly rom: Rom;
  readonly library: Library;
}

interface Context {
  readonly dialog: Dialog;
  readonly shell: Shell;
  /** Pictures are made one at a time, so that those at the top come first. */
  readonly inTurn: ReturnType<typeof workQueue>;
}

const KINDS = { mine: 'Your game', 'put-aside': 'Put aside', side: 'Another game', ended: undefined };

/** A deck at a frame of the recording, or at its end. One that fails stays where it stopped. */
async function windTo({ library, key }: Listed, frame: number | undefined, end: AbortSignal): Promise<Deck> {
  const deck = await library.load(key);
  try {
    await inSlices((hasTime) => end.aborted || deck.seek(frame ?? deck.length, hasTime));
  } catch (error) {
    if (!(error instanceof InkeyError)) throw error;
  }
  return deck;
}

/** The picture is made when it first comes into view. The same wind finds the length, and an old save's title. */
function cover(entry: Listed, { dialog, inTurn }: Context, title: Signal<string>, length: Signal<string>): HTMLElement {
  const element = div('cover');
  async function paint(): Promise<void> {
    if (dialog.end.aborted) return;
    const deck = await windTo(entry, entry.coverFrame, dialog.end);
    const bitmap = new Bitmap(deck.machine);
    bitmap.paint(deck.picture());
    element.append(bitmap.canvas);
    length.value = duration(deck.length / deck.frameRate);
    const game = entry.title === undefined ? deck.currentGame() : undefined;
    if (game) title.value = titleOf(game);
  }
  const observer = new IntersectionObserver((seen) => {
    if (!seen.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    // Watch tells what is wrong with a recording that gives no picture.
    inTurn(paint).catch(() => element.append('No picture'));
  });
  observer.observe(element);
  onEnd(() => observer.disconnect());
  return element;
}

function playButtons(
  { rom, key, kind }: Listed,
  { dialog, shell }: Context,
  isInDeck: boolean,
): (HTMLElement | false)[] {
  const watch = dialog.button('Watch', () => shell.play(requestToWatch(rom, key)), kind === 'put-aside' ? {} : PRIMARY);
  if (kind === 'put-aside') {
    const goBack = (): Promise<void> => shell.play({ rom, insert: (session) => session.makeMine(key) });
    return [dialog.button('Go back to it', goBack, PRIMARY), watch];
  }
  if (kind !== 'side') return [watch];
  return [
    watch,
    !isInDeck && dialog.button('Play on', () => shell.play(requestToPlayOn(rom, key))),
    dialog.button('Make it my game', () => shell.play({ rom, insert: (session) => makeMine(session, key) })),
  ];
}

function build(entry: Listed, context: Context): HTMLElement {
  const { rom, library, key, kind, visits } = entry;
  const { dialog, shell } = context;
  const isInDeck = shell.playback?.session.key === key && !shell.playback.isReplay;
  const [title, length] = [signal(entry.title ?? rom.title), signal('')];
  const [isKept, isDeleted] = [signal(entry.isKept), signal(false)];

  async function toggleKept(): Promise<void> {
    await library.setKept(key, !isKept.value);
    isKept.value = !isKept.value;
  }

  async function setDeleted(deleted: boolean): Promise<void> {
    await (deleted ? library.delete(key) : library.undelete(key));
    isDeleted.value = deleted;
    (deleted ? undo : remove).focus({ preventScroll: true });
  }

  const remove = dialog.button('Delete', () => setDeleted(true), { hidden: kind === 'mine' || isInDeck });
  const undo = dialog.button('Undo', () => setDeleted(false));
  const keep = dialog.button('Keep', toggleKept, { 'aria-pressed': () => isKept.value });
  const facts = (): string =>
    [
      !shell.playback && entry.title !== undefined && rom.title,
      KINDS[kind],
      momentInWords(entry.savedAt),
      length.value,
      visits > 1 && counted(visits, 'visit').replace(' ', '\u00a0'),
      entry.isMarked && 'marked',
    ]
      .filter(Boolean)
      .join(' · ');
  const buttons = div(
    'buttons',
    ...playButtons(entry, context, isInDeck),
    dialog.button('Share', async () => shareReplay(await windTo(entry, undefined, dialog.end))),
    dialog.button('Save', async () => saveTape(await library.load(key))),
    kind === 'ended' && keep,
    remove,
  );
  // A deleted row keeps its size, so that no other row moves under the pointer.
  return h(
    'li',
    { 'aria-label': () => title.value, '.deleted': () => isDeleted.value },
    cover(entry, context, title, length),
    div(
      'words',
      h('h3', {}, () => title.value),
      h('p', { class: 'small' }, facts),
    ),
    buttons,
    h('div', { class: 'buttons undo', hidden: () => !isDeleted.value }, undo, h('p', { class: 'small' }, 'Deleted.')),
  );
}

export function recordingRow(entry: Listed, context: Context): HTMLElement {
  return within(context.dialog.end, () => build(entry, context));
}
