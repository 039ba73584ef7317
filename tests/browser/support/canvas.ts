// What the canvas really holds.

import { PNG } from 'pngjs';
import type { Game } from './game.ts';

/** RGBA bytes, row by row. */
export async function canvasPixels({ page }: Game): Promise<Buffer> {
  await page.evaluate('new Promise(requestAnimationFrame)');
  const url = await page.locator('.screen > canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  return PNG.sync.read(Buffer.from(url.slice(url.indexOf(',') + 1), 'base64')).data;
}
