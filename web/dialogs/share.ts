// Links to what is being played, each with what it carries. Nothing is uploaded: the link is the tape.

import { type Link, type Rom, replayLink, type Share, shareLink, toFiles } from '../../emulator/host.ts';
import { type Child, h, PRIMARY } from '../page/dom.ts';
import { download } from '../page/files.ts';
import { fragmentOf, fullAddress } from '../page/routes.ts';
import { datedName } from '../page/time.ts';
import { counted, duration } from '../page/wording.ts';
import type { Playback } from '../player/playback.ts';
import { type Dialog, note, openDialog, row } from './dialog.ts';
import { downloadFromDisk } from './disk.ts';

/** A field that shows some text, and the button that copies it. */
function copyable(dialog: Dialog, label: string, text: string, action: string): HTMLElement[] {
  const field = h('input', { class: 'field address', readonly: true, value: text, 'aria-label': label });
  field.addEventListener('focus', () => field.select());
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      dialog.say('Copied.');
    } catch {
      field.focus();
      dialog.say('This browser does not let the page copy. The text is selected for you.');
    }
  };
  return [field, dialog.button(action, copy, PRIMARY)];
}

function linkRow(dialog: Dialog, name: string, link: Link, about: string, asFile: HTMLElement): HTMLElement {
  const files = link.carries.length > 0 ? `Files in it: ${link.carries.join(', ')}.` : 'It has no files.';
  const carries = `${about} ${files}`;
  if (!link.fragment) return row(name, `${carries} It is too long for a link, so send it as a file.`, asFile);
  const url = fullAddress(`#${link.fragment}`);
  // The promise is rejected when the visitor merely closes the system's share sheet.
  const send = 'share' in navigator && dialog.button('Send…', () => navigator.share({ url }).catch(() => undefined));
  const detail = `${carries} ${counted(url.length, 'character')}.`;
  return row(name, detail, ...copyable(dialog, `Link to ${name}`, url, 'Copy link'), send, asFile);
}

function tapeButton(dialog: Dialog, rom: Rom, link: Link): HTMLElement {
  return dialog.button('Save as file', () => download(datedName(rom.id, 'tape'), link.tape));
}

function shareRow(dialog: Dialog, rom: Rom, item: Share): HTMLElement {
  const link = shareLink(rom, item);
  const [file, ...more] = toFiles(item.files);
  const asFile =
    file && more.length === 0
      ? dialog.button('Save as file', () => downloadFromDisk(...file))
      : tapeButton(dialog, rom, link);
  return linkRow(dialog, item.label, link, 'Carries none of your scores.', asFile);
}

function embedRow(dialog: Dialog, rom: Rom): HTMLElement {
  const src = fullAddress(fragmentOf(rom.id), '?embed');
  const frame = h('iframe', { src, title: rom.title, width: 640, height: 480, allow: 'fullscreen' });
  return row(
    'Embed',
    'Puts the game in a page of your own.',
    ...copyable(dialog, 'HTML to embed', frame.outerHTML, 'Copy HTML'),
  );
}

function content(dialog: Dialog, { deck }: Playback, offered: Share | undefined): Child[] {
  const shares = deck.failure ? [] : deck.shares();
  const listed = offered ? [offered, ...shares.filter(({ label }) => label !== offered.label)] : shares;
  const replay = replayLink(deck);
  const keys = `Carries every key and click of this tape (${duration(deck.length / deck.frameRate)}), and its date.`;
  return [
    note('A link holds everything itself. Nothing is uploaded, and opening one never touches anyone’s own game.'),
    ...listed.map((one) => shareRow(dialog, deck.rom, one)),
    linkRow(dialog, 'Replay', replay, keys, tapeButton(dialog, deck.rom, replay)),
    embedRow(dialog, deck.rom),
  ];
}

/** `offered` is what the player has asked, inside the game, to send. It is listed first. */
export function share(playback: Playback, offered?: Share): void {
  openDialog('Share', (dialog) => content(dialog, playback, offered));
}
