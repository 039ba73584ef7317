// A PNG of the screen, or a GIF of the moments before it.

import { gzipSync, zlibSync } from 'fflate';
import { enlarge, filmGif, writePng } from '../../emulator/host.ts';
import { type Child, PRIMARY } from '../page/dom.ts';
import { download } from '../page/files.ts';
import { datedName, finish } from '../page/tasks.ts';
import { fileSize } from '../page/wording.ts';
import type { Playback } from '../player/playback.ts';
import { choice, type Dialog, openDialog, row } from './dialog.ts';

const SCALES = [1, 2, 3, 4];
const LENGTHS = [
  ['10', '10 seconds'],
  ['30', '30 seconds'],
  ['120', '2 minutes'],
] as const;

/** fflate has no CRC to call, but it ends every gzip stream with that of the content, and then the length. */
function crc32(bytes: Uint8Array): number {
  const packed = gzipSync(bytes, { level: 0, mtime: 0 });
  return new DataView(packed.buffer, packed.byteOffset).getUint32(packed.length - 8, true);
}

function content(dialog: Dialog, { deck }: Playback): Child[] {
  const { width, height } = deck.machine;
  const size = choice(
    'Size',
    SCALES.map((scale) => [String(scale), `${width * scale} × ${height * scale}`]),
    '2',
  );
  const length = choice('Length', LENGTHS, '10');

  /** It does not go through a canvas, because a browser that resists fingerprinting gives noise when one is read. */
  function savePng(): void {
    const png = writePng(enlarge(deck.picture(), Number(size.value)), { deflate: zlibSync, crc32 });
    download(datedName(deck.rom.id, 'png'), png, 'image/png');
    dialog.say(`Saved, ${fileSize(png.length)}.`);
  }

  async function saveGif(): Promise<void> {
    // The frame at which a tape fails cannot be filmed.
    const to = deck.failure ? Math.max(0, deck.frame - 1) : deck.frame;
    const from = Math.max(0, to - Math.round(Number(length.value) * deck.frameRate));
    dialog.say('Filming…');
    const gif = await finish(filmGif(deck.copy(), { from, to, scale: Number(size.value) }), dialog.end);
    download(datedName(deck.rom.id, 'gif'), gif, 'image/gif');
    dialog.say(`Saved, ${fileSize(gif.length)}.`);
  }

  return [
    row('Size', 'The display alone, in the machine’s own colours.', size),
    row('Still', 'The screen as it is now.', dialog.button('Save PNG', savePng, PRIMARY)),
    row('Film', 'The tape up to this moment.', length, dialog.button('Save GIF', saveGif, PRIMARY)),
  ];
}

export function picture(playback: Playback): void {
  openDialog('Picture', (dialog) => content(dialog, playback));
}
