import { expect, test } from 'vitest';
import { MACHINES } from '../../emulator/machines.ts';
import { CASE_SIZES } from '../../web/cases/sizes.ts';
import { frame } from '../../web/screen/fit.ts';

const BAR = 52;
const sizeOf = (machine) => CASE_SIZES[machine] ?? CASE_SIZES.television;
const framed = (machine, width, height, pixelRatio = 1, keepsKeys = false) =>
  frame(MACHINES[machine], sizeOf(machine), { width, height: height - BAR }, pixelRatio, keepsKeys);

test.each([
  ['psion5', 1280, 800, 1, 'the whole case', 'beside'],
  ['psion5', 1440, 800, 2, 'a crop', 'beneath'],
  ['psion5', 1920, 950, 2, 'a crop', 'beside'],
  ['mac', 1440, 800, 2, 'a crop', 'beside'],
  ['mac', 900, 900, 1, 'the whole case', 'beneath'],
  ['spectrum', 1440, 800, 3, 'a crop', 'beside'],
  ['zx81', 1920, 950, 4, 'a crop', 'beside'],
])('the %s at %d x %d is at a scale of %d, in %s, with the deck %s', (machine, width, height, ...expected) => {
  const { scale, crop, hasSide } = framed(machine, width, height);
  expect([scale, crop ? 'a crop' : 'the whole case', hasSide ? 'beside' : 'beneath']).toEqual(expected);
});

test('the case does not give way for a little more display', () => {
  // A scale of 3.5 would fit.
  expect(framed('spectrum', 1600, 800, 2).scale).toBe(3);
});

test('keeping the keys shows the whole case, even if the page has to scroll', () => {
  expect(framed('psion5', 1440, 800, 1, true)).toEqual({ scale: 1, hasSide: true });
  expect(framed('spectrum', 1280, 600, 1, true)).toEqual({ scale: 2, hasSide: true });
});

test('a small window has no case', () => {
  expect([framed('mac', 600, 900), framed('zx81', 1280, 480)]).toEqual([undefined, undefined]);
});

test.each(Object.keys(MACHINES))('a crop never cuts into the display of the %s', (machine) => {
  const { core } = sizeOf(machine);
  for (let height = 500; height < 1500; height += 7) {
    for (const width of [1100, 1440, 1920, 2560]) {
      const { scale, crop } = framed(machine, width, height, 1.25);
      if (!crop) continue;
      // The case stands 8 px down its stage.
      expect(crop.top).toBeLessThanOrEqual(8 + core.y * scale + 1);
      expect(crop.top + crop.height).toBeGreaterThanOrEqual(8 + (core.y + core.height) * scale - 1);
      expect(crop.height).toBeLessThanOrEqual(height - BAR);
    }
  }
});
