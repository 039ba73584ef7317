// The score box of the player who is up, and under it the picture of how a cube feels the pen.

import { type Box, box, inset, type OpenChallenge } from '../../../emulator/index.ts';
import {
  BLACK,
  DARK,
  derivedGlyphs,
  FONTS,
  type Font,
  LIGHT,
  label,
  type Surface,
  type ViewNode,
  WHITE,
} from '../../../emulator/psion5/index.ts';
import { isSensitive } from '../rules/pen.ts';
import { cubeSize, type Prefs } from '../rules/prefs.ts';
import { scoreWords } from '../rules/scoring.ts';
import { minutesAndSeconds } from '../rules/wording.ts';
import type { GameState } from '../state/game-state.ts';
import type { Turn } from '../state/turn.ts';
import { outline, titleBar } from './page.ts';

export const SCORE_BOX_WIDTH = 140;
/** With this few left, the clock is inverted. */
const HURRY_SECONDS = 10;

const TRACKING = 4;

/** The toolbar clock's digits, set further apart. */
export const WIDE_DIGITS: Font = {
  ...FONTS.digital,
  width: (text) => FONTS.digital.width(text) + TRACKING * text.length,
  glyph: derivedGlyphs(FONTS.digital, ({ width, height, pixels }) => {
    const wide = new Uint8Array((width + TRACKING) * height);
    for (let y = 0; y < height; y++)
      wide.set(pixels.subarray(y * width, (y + 1) * width), y * (width + TRACKING) + TRACKING - 1);
    return { width: width + TRACKING, height, pixels: wide };
  }),
};

function penRegion(x: number, y: number, prefs: Prefs): ViewNode[] {
  const size = cubeSize(prefs.cubeStyle);
  const cube = box(x, y, size, size);
  const paint = (surface: Surface): void => {
    for (let down = 0; down < size; down++) {
      for (let across = 0; across < size; across++) {
        if (isSensitive(prefs, across, down)) surface.pixel(x + across, y + down, LIGHT);
      }
    }
    surface.frame(inset(cube, -1), BLACK);
    surface.text(FONTS.smallBold, prefs.method.charAt(0), x + 1, y + size - 1, BLACK);
  };
  const caption = (row: number, text: string): ViewNode =>
    label(box(x + 41, y + 2 + 14 * row, 90, 13), text, { font: FONTS.small });
  return [
    { box: cube, paint },
    caption(0, `${prefs.method} Select`),
    caption(1, `${prefs.region}, ${prefs.sensitivity}`),
  ];
}

function scoreCaption(challenge: OpenChallenge | undefined): string {
  if (challenge?.isPlayed) return 'Practice score';
  return challenge?.toBeat ? `Score (${challenge.toBeat.points} to beat)` : 'Score';
}

export function scoreBox(x: number, turn: Turn, { prefs, challenge }: GameState): ViewNode[] {
  const { seat, match, secondsUsed, unlimited } = turn;
  const row = (y: number, height: number): Box => box(x + 8, y, SCORE_BOX_WIDTH - 16, height);
  const allowed = match.terms.minutes * 60;
  const seconds = unlimited ? secondsUsed : Math.max(0, allowed - secondsUsed);
  const hurry = !unlimited && seconds <= HURRY_SECONDS;
  const [clock, gauge] = [row(45, 43), row(91, 7)];
  const small = { font: FONTS.small, align: 'centre' } as const;
  const digits = { font: WIDE_DIGITS, align: 'centre' } as const;

  const paintClock = (surface: Surface): void => {
    if (hurry) surface.fill(clock, BLACK);
    if (unlimited) return;
    surface.fill({ ...gauge, width: Math.ceil((gauge.width * seconds) / allowed) }, DARK);
    surface.frame(gauge, BLACK);
  };

  return [
    outline(box(x, 4, SCORE_BOX_WIDTH, 180)),
    ...titleBar(box(x, 4, SCORE_BOX_WIDTH, 23), { title: seat.name }),
    label(row(32, 11), unlimited ? 'Time taken' : 'Time left', small),
    { box: clock, paint: paintClock },
    label(clock, minutesAndSeconds(seconds), { ...digits, ink: hurry ? WHITE : BLACK, ticking: true }),
    label(row(106, 11), scoreCaption(challenge), small),
    label(row(121, 37), String(scoreWords(seat.words, match.terms.scoring)), digits),
    label(row(166, 11), `${match.terms.scoring}${match.terms.unique ? ', Unique' : ''}`, small),
    ...penRegion(x + 9, 195, prefs),
  ];
}
