import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { drive, toPng } from '../../api/headless.ts';
import { notebook } from '../support/toy.ts';

test('drive takes a ROM or an id, and suggests the nearest id', async () => {
  expect((await drive(notebook)).press('a').state().log).toEqual(['A']);
  expect((await drive('sild', { options: { deal: '12' } })).state().piecesLeft).toBe(40);
  await expect(drive('slid')).rejects.toThrow('did you mean "sild"?');
});

test.for([0, 200])('toPng keeps every pixel, at any width, with %d more colours', (more) => {
  const picture = {
    width: 3,
    height: 2,
    pixels: Uint8Array.of(0, 1, 2, 2, 1, 0),
    palette: [0x010203, 0xffffff, 0xd70000, ...Array(more).fill(0)],
  };
  const { data } = PNG.sync.read(Buffer.from(toPng(picture)));
  expect(data.toString('hex')).toBe('010203ffffffffffd70000ffd70000ffffffffff010203ff');
});
