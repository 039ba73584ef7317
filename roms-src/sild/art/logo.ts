// The game's name, built from its own blocks.

import { BLACK, type Canvas, YELLOW } from '../../../emulator/spectrum/index.ts';
import type { Colour } from '../rules/pieces.ts';
import { BLOCKS } from './blocks.ts';

const LETTERS = ['PPP.G.L...CC.', 'P...G.L...C.C', 'PPP.G.L...C.C', '..P.G.L...C.C', 'PPP.G.LLL.CC.'];

/** Ten rows high. A gleam crosses it, along the diagonal that `gleam` counts. */
export function drawLogo(canvas: Canvas, top: number, gleam = -1): void {
  LETTERS.forEach((line, down) => {
    [...line].forEach((letter, across) => {
      if (letter === '.') return;
      const { large, hue } = BLOCKS[letter as Colour];
      const lit = across + down === gleam;
      canvas.draw(top + 2 * down, 3 + 2 * across, large, {
        ink: BLACK,
        paper: lit ? YELLOW : hue,
        bright: lit || down < 2,
      });
    });
  });
}
