// The foot of the screen: the letters, the score, and a word on what is happening.

import { type Box, box, inset } from '../../../../emulator/index.ts';
import {
  BLACK,
  type Click,
  fillRounded,
  label,
  type Mac,
  type MacNode,
  PATTERNS,
  type Reaction,
  SMALL_FONT,
  type Surface,
  SYSTEM_FONT,
  WHITE,
  within,
} from '../../../../emulator/mac/index.ts';
import type { OpenPuzzle } from '../../state/open-puzzle.ts';
import { advice, KEY_HELP, message, signed } from '../wording.ts';
import { inksFor, LARGE_FONT } from './blocks.ts';
import { letterRowFor } from './letter-row.ts';

export function letterNodes(
  mac: Mac,
  { attempt, selected, drag }: OpenPuzzle,
  press: (letter: string, click: Click) => Reaction<never>,
): MacNode[] {
  const { strip, keys } = letterRowFor(mac.finger);
  const font = mac.finger ? LARGE_FONT : SYSTEM_FONT;

  function paintKey(surface: Surface, letter: string, area: Box): void {
    const chosen = letter === (drag?.letter ?? selected);
    const cap = mac.finger ? inset(area, 1) : within(area, 1, 3, area.width - 2, area.height - 6);
    fillRounded(surface, cap, BLACK, [2, 1]);
    if (!chosen) fillRounded(surface, inset(cap, 1), WHITE, [1]);
    const baseline = cap.y + ((cap.height + (mac.finger ? 18 : 9)) >> 1);
    surface.text(font, letter, cap.x + ((cap.width - font.width(letter)) >> 1), baseline, chosen ? WHITE : BLACK);
  }

  function paintStrip(surface: Surface): void {
    surface.fill(inset(strip, 0, -1), WHITE);
    surface.fill(strip, mac.colour ? inksFor(true).block : PATTERNS.lightGrey);
  }

  return [
    // A press where a bought letter was must not slip to its neighbour.
    { box: strip, paint: paintStrip, press: () => {} },
    ...keys
      .filter(({ letter }) => !attempt.bought.includes(letter))
      .map(
        ({ letter, box: area }): MacNode => ({
          box: area,
          text: letter,
          paint: (surface) => paintKey(surface, letter, area),
          press: (click) => press(letter, click),
        }),
      ),
  ];
}

export function statusNodes(mac: Mac, openPuzzle: OpenPuzzle): MacNode[] {
  const { attempt, lastMove } = openPuzzle;
  const inks = inksFor(mac.colour);
  const score = `Score ${attempt.score}`;
  const change = (area: Box): MacNode[] =>
    lastMove ? [label(area, signed(lastMove.points), { ink: lastMove.points > 0 ? inks.gain : inks.loss })] : [];
  if (mac.finger) {
    return [
      label(box(10, 324, 90, 16), score, { ink: WHITE }),
      ...change(box(18 + SYSTEM_FONT.width(score), 324, 48, 16)),
      label(box(156, 324, 346, 16), message(openPuzzle, true), { ink: WHITE, align: 'right' }),
    ];
  }
  const paintScore = (surface: Surface): void => {
    surface.text(SYSTEM_FONT, 'Score', 10, 311, WHITE);
    surface.text(LARGE_FONT, String(attempt.score), 52, 311, inks.lit);
  };
  return [
    { box: box(10, 291, 124, 22), text: score, paint: paintScore },
    ...change(box(56 + LARGE_FONT.width(String(attempt.score)), 299, 48, 16)),
    label(box(186, 288, 316, 16), message(openPuzzle, false), { ink: WHITE, align: 'right' }),
    label(box(186, 304, 316, 16), advice(openPuzzle), { ink: attempt.sequence ? inks.lit : WHITE, align: 'right' }),
    label(box(10, 326, 492, 12), KEY_HELP, { ink: WHITE, font: SMALL_FONT, align: 'centre' }),
  ];
}
