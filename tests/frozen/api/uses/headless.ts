import type { JsonObject, Rom, Sound } from 'inkey';
import { type DriveOptions, type Driver, drive, type Picture, toPng } from 'inkey/headless';
import { bytes, count, is, key, text } from './answers.ts';
import { rom } from './index.ts';

export async function useHeadless(): Promise<void> {
  const options: DriveOptions = {
    seed: count,
    clock: '1981-03-05T12:00:00' as string,
    options: { level: 'two' as string, page: count },
    files: { a: text, b: bytes },
  };
  const own: Driver = await drive(rom as Rom, options);
  is<[number, JsonObject, string[]]>([own.frame, own.state(), own.lines()]);
  is<Record<string, Uint8Array>>(own.files());
  own
    .play('wait 1' as string)
    .press(key, key)
    .type(text)
    .wait(count) satisfies Driver;
  own.click satisfies (label: string) => Driver;
  is<number>(own.frame);
  is<Sound[]>(own.takeSounds());
  is<boolean>(own.tape().startsWith('inkey-tape '));

  const { width, height, pixels, palette, border, borderRows }: Picture = own.picture();
  is<[number, number, number, readonly number[], number | undefined]>([width, height, pixels.length, palette, border]);
  is<Uint8Array | undefined>(borderRows);
  toPng({ width, height, pixels, palette, border: count, borderRows: bytes }) satisfies Uint8Array;
  is<number[]>([...toPng({ width, height, pixels, palette }).subarray(0, 8)]);
  await drive('sild' as string);
  await drive('sild', {});
}
