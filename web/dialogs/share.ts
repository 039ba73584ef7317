// The Share dialog. Nothing is uploaded: a link holds everything itself.

import { type Rom, type Share, shareLink } from '../../emulator/host.ts';
import { type Child, h, PRIMARY } from '../page/dom.ts';
import { download } from '../page/files.ts';
import { fragmentOf } from '../page/routes.ts';
import { datedName } from '../page/tasks.ts';
import type { Playback } from '../player/playback.ts';
import { linkOf, programRows, type Sendable, sendableIn } from '../programs/sending.ts';
import { type Dialog, note, openDialog, row } from './dialog.ts';
import { addressOf, copyButton, copyField, publicAddress, shareSheetButton, TOO_LONG } from './sending.ts';
import { challengePanel, fileOf } from './share-challenge.ts';
import { replayPanel, shareReplay, sharesOf } from './share-replay.ts';

const ON_DISK =
  'This page is a file, so a link shows its path on this computer. A friend who has the game can paste the link into Open.';

/** For a game that has no challenges: a link to a place to start from. */
function startRow(dialog: Dialog, rom: Rom, item: Share): HTMLElement {
  const link = shareLink(rom, item);
  const [name, content] = fileOf(item) ?? [datedName(rom.id, 'tape'), link.tape];
  const save = dialog.button('Save as file', () => download(name, content));
  const files = link.carries.length > 0 ? `Files in it: ${link.carries.join(', ')}.` : 'It has no files.';
  const url = addressOf(link);
  if (!url) return row(item.label, `${files} ${TOO_LONG}`, save);
  const field = copyField('Link', url);
  const copy = copyButton(dialog, 'Copy link', url, field, PRIMARY);
  return row(item.label, `Carries none of your scores. ${files}`, field, copy, shareSheetButton(dialog, { url }), save);
}

function embedRow(dialog: Dialog, rom: Rom, program: Sendable | undefined): HTMLElement {
  const carried = program && linkOf(program).fragment;
  const src = publicAddress(carried ? `#${carried}` : fragmentOf(rom.id), '?embed');
  const allow = 'fullscreen; clipboard-write; web-share';
  const html = h('iframe', { src, title: rom.title, width: 640, height: 480, allow }).outerHTML;
  const field = copyField('HTML to embed', html);
  return row('Embed', 'Puts the game in a page of your own.', field, copyButton(dialog, 'Copy HTML', html, field));
}

async function panelFor(rom: Rom, item: Share, isOwn: boolean): Promise<(dialog: Dialog) => HTMLElement> {
  const { challenge } = item;
  if (!challenge) return (dialog) => startRow(dialog, rom, item);
  // The moves in a replay may be anyone's, and those in a rewind are no first attempt.
  return challengePanel(rom, {
    ...item,
    challenge: isOwn ? challenge : { ...challenge, results: [], moves: undefined },
  });
}

/** `offered` is what the player has asked, inside the game, to send. The dialog is then about that alone. */
export async function share(playback: Playback, offered?: Share): Promise<void> {
  const { deck, rom, mode } = playback.session;
  const shares = offered ? [offered] : sharesOf(deck);
  const panels = await Promise.all(shares.map((item) => panelFor(rom, item, mode === 'own')));
  const isOnDisk = publicAddress('').startsWith('file:');
  const program = await sendableIn(deck, rom);
  const leavesOutResult = mode !== 'own' && shares.some(({ challenge }) => challenge?.moves !== undefined);

  function replay(dialog: Dialog): HTMLElement {
    if (shares.length === 0 && !program) return replayPanel(dialog, deck);
    const open = dialog.button('Share a replay…', () => shareReplay(deck));
    const about = program
      ? 'The program and your play, to watch and to take over.'
      : 'To watch, not to play against. It shows every move.';
    return row('Or a replay', about, open);
  }

  const content = (dialog: Dialog): Child[] => [
    ...(program ? programRows(dialog, program) : []),
    ...panels.map((panel) => panel(dialog)),
    leavesOutResult && note('It goes without results, since those come only from your own game.'),
    !offered && replay(dialog),
    isOnDisk ? note(ON_DISK) : !offered && embedRow(dialog, rom, program),
  ];
  openDialog('Share', content, { class: 'narrow' });
}
