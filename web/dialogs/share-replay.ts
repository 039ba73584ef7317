// Sends a replay. It shows every move, so it looks nothing like a challenge, and says what it gives away.

import { signal } from '@preact/signals-core';
import { type Deck, linkingReplay, messageOf, type ReplayLink, type Share } from '../../emulator/host.ts';
import { div, drawing, h } from '../page/dom.ts';
import { download } from '../page/files.ts';
import { ICONS } from '../page/icons.ts';
import { datedName, finish } from '../page/tasks.ts';
import { duration } from '../page/time.ts';
import { type Dialog, note, openDialog, warning } from './dialog.ts';
import { addressOf, copyButton, copyField, shareSheetButton, TOO_LONG } from './sending.ts';

const MOST_LISTED = 12;

export function sharesOf(deck: Deck): readonly Share[] {
  return deck.failure ? [] : deck.shares();
}

function listed(items: readonly string[]): string {
  const more = items.length - MOST_LISTED;
  return items.slice(0, MOST_LISTED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

function details(dialog: Dialog, deck: Deck, link: ReplayLink): HTMLElement[] {
  const sendable = sharesOf(deck).flatMap(({ challenge, label }) => (challenge ? [label] : []));
  const spoils = [...new Set([...link.spoils, ...sendable])];
  const names =
    link.names.length > 0 ? `Names in it: ${listed(link.names)}.` : 'It has no names but any that you typed.';
  const files = link.carries.length > 0 ? `Files in it: ${listed(link.carries)}.` : 'It has no files.';
  const save = dialog.button('Save as file', () => download(datedName(deck.rom.id, 'tape'), link.tape));
  const about = [
    ...(spoils.length > 0
      ? [warning(`Spoiler: it gives away ${listed(spoils)}. Send it only to someone who has played.`)]
      : []),
    h('p', { class: 'small' }, `${names} ${files}`),
  ];
  const url = addressOf(link);
  if (!url) return [...about, note(TOO_LONG), div('buttons', save)];
  const field = copyField('Link to the replay', url);
  const copy = copyButton(dialog, 'Copy replay link', url, field);
  return [...about, div('buttons', copy, shareSheetButton(dialog, { url }), save), field];
}

export function replayPanel(dialog: Dialog, deck: Deck): HTMLElement {
  const link = signal<ReplayLink>();
  finish(linkingReplay(deck), dialog.end).then(
    (made) => (link.value = made),
    (error) => dialog.say(messageOf(error)),
  );
  const length = duration(deck.length / deck.frameRate);
  return h(
    'div',
    { class: 'panel replay', role: 'group', 'aria-label': 'Replay' },
    h('h3', {}, drawing(ICONS.tapes), `Replay, ${length}`),
    note('To watch, not to play against. It carries every key and click, and the date.'),
    () => (link.value ? details(dialog, deck, link.value) : [note('Winding through the tape…')]),
  );
}

export function shareReplay(deck: Deck): void {
  openDialog('Share a replay', (dialog) => [replayPanel(dialog, deck)]);
}
