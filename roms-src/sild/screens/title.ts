// The title screen: the name in blocks, the levels, the way in, and herring going by.

import type { Key } from '../../../emulator/index.ts';
import {
  buttonRow,
  GREEN,
  MAGENTA,
  RED,
  type Scene,
  type ScreenButton,
  type Spectrum,
  YELLOW,
} from '../../../emulator/spectrum/index.ts';
import { drawLogo } from '../art/logo.ts';
import { REVISIONS } from '../revisions.ts';
import { LEVEL_NAMES, LEVELS, type Level } from '../rules/levels.ts';
import { isSildFile } from '../saves.ts';
import type { Progress } from '../state/progress.ts';
import { drawSea } from './view/sea.ts';

/** What the title gives when one of Sild's own files has been dropped onto the disk. */
export const DROPPED = 'dropped';

const LEVEL_KEYS: Readonly<Record<Level, Key>> = { easy: 'e', medium: 'm', hard: 'h' };

const CHALLENGES = buttonRow(21, [{ label: 'Challenges', key: 'a', style: { paper: RED } }], 9, 14);

function buttonsFor(zx: Spectrum, { level, unfinished }: Progress): ScreenButton[] {
  const go = { paper: GREEN };
  const levels = LEVELS.map((one) => ({
    label: one === level ? `>${LEVEL_NAMES[one]}<` : LEVEL_NAMES[one],
    key: LEVEL_KEYS[one],
    style: one === level ? { paper: MAGENTA } : { bright: false },
  }));
  const ways = unfinished
    ? [
        { label: 'Continue', key: 'c', style: go },
        { label: 'New', key: 'n' },
      ]
    : [{ label: 'Play', key: 'p', style: go }];
  const reading = [
    { label: 'Walkthrough', key: 'w' },
    { label: 'Rules', key: 'r' },
    { label: 'Scores', key: 's' },
  ];
  const rows = [levels, [...ways, { label: 'Deal no.', key: 'd' }], reading].flatMap((choices, at) =>
    buttonRow(12 + 3 * at, choices, 1, 30),
  );
  return REVISIONS.at(zx.revision).challenges ? [...rows, ...CHALLENGES] : rows;
}

/** Gives the key of the button that was chosen, or DROPPED. It sees to the levels itself. */
export function titleScene(zx: Spectrum, progress: Progress, focus?: Key): Scene<Key> {
  const opened = zx.frame;
  let buttons = buttonsFor(zx, progress);
  return {
    draw(canvas) {
      const tick = zx.phase(4, opened);
      canvas.centre(11, 'Sild: match the pattern', { ink: YELLOW, bright: true });
      drawLogo(canvas, 0, (tick % 64) - 8);
      drawSea(canvas, tick);
    },
    buttons: () => buttons,
    focus: focus ?? (progress.unfinished ? 'c' : 'p'),
    key(key) {
      const level = LEVELS.find((one) => LEVEL_KEYS[one] === key);
      if (!level) return buttons.find((button) => button.key === key)?.key;
      progress.chooseLevel(level);
      buttons = buttonsFor(zx, progress);
      return undefined;
    },
    other: (event) => (event.type === 'file' && isSildFile(event.name) ? DROPPED : undefined),
    describe: () => [`Sild. The level is ${progress.level}.`],
  };
}
