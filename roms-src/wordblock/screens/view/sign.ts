// A word in large tiles across the screen.

import { box } from '../../../../emulator/index.ts';
import {
  BLACK,
  type Mac,
  type MacNode,
  magnified,
  type Surface,
  SYSTEM_FONT,
  WHITE,
} from '../../../../emulator/mac/index.ts';
import { blockIn, inksFor, paintBlock } from './blocks.ts';

const FONT = magnified(SYSTEM_FONT, 3);
const TILE = { width: 46, height: 56 } as const;

/** Only the first `open()` letters show; the rest are still blocks. */
export function signNode(mac: Mac, word: string, top: number, open = (): number => word.length): MacNode {
  const area = box((512 - word.length * TILE.width) >> 1, top, word.length * TILE.width, TILE.height);
  function paint(surface: Surface): void {
    const inks = inksFor(mac.colour);
    for (const [index, letter] of [...word].entries()) {
      if (letter === ' ') continue;
      const cell = box(area.x + index * TILE.width + 1, top, TILE.width - 2, TILE.height);
      const face = blockIn(cell);
      const shows = index < open();
      paintBlock(surface, cell, shows && !mac.colour ? { ...inks, block: WHITE } : inks);
      const pen = face.x + ((face.width - FONT.width(letter)) >> 1);
      if (shows) surface.text(FONT, letter, pen, face.y + 38, mac.colour ? WHITE : BLACK);
    }
  }
  return { box: area, text: word, paint };
}
