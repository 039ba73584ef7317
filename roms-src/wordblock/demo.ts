// The tape that plays on the shelf: a puzzle is opened, bought into and solved. Its text is its own, so
// that watching spoils none of those that ship.

import { centreOf, type Point } from '../../emulator/index.ts';
import { encodePuzzle } from './file/code.ts';
import { begin, buy, letterOf } from './rules/attempt.ts';
import { cellOf, layOut } from './rules/layout.ts';
import { letterRowFor } from './screens/view/letter-row.ts';

const TEXT = 'The tortoise set off at noon, and is expected here on Tuesday.';
const BOUGHT = 'TEO';
/** So many guesses are dragged; the rest are typed. */
const DRAGGED = 5;
const GLIDE_STEPS = 8;
const ICON = { x: 50, y: 93 };

function demo(): string {
  const layout = layOut(TEXT);
  const keyOf = (letter: string): Point =>
    centreOf(letterRowFor(false).keys.find((key) => key.letter === letter)?.box ?? letterRowFor(false).strip);
  const lines: string[] = [];
  let pointer: Point = { x: 330, y: 240 };

  function glide(to: Point): void {
    for (let step = 1; step <= GLIDE_STEPS; step++) {
      const left = ((GLIDE_STEPS - step) * (GLIDE_STEPS - step)) / (GLIDE_STEPS * GLIDE_STEPS);
      const along = (axis: keyof Point): number => Math.round(to[axis] + (pointer[axis] - to[axis]) * left);
      lines.push(`move ${along('x')} ${along('y')}`, 'wait 3');
    }
    pointer = to;
  }

  function drag(letter: string, block: number): void {
    glide(keyOf(letter));
    lines.push('button-down left', 'wait 6');
    if (layout) glide(centreOf(cellOf(layout, block)));
    lines.push('wait 10', 'button-up left', 'wait 20');
  }

  lines.push('wait 40');
  glide(ICON);
  lines.push('double-click "WORDBLOCK"', 'wait 2s', 'press Cmd+O', 'wait 1s', 'press Enter', 'wait 1s');
  for (const letter of BOUGHT) {
    glide(keyOf(letter));
    lines.push(`click "${letter}"`, 'wait 50');
  }
  for (const [index, block] of [...BOUGHT].reduce(buy, begin(TEXT)).shut.entries()) {
    const letter = letterOf(TEXT.charAt(block)) ?? '';
    if (index < DRAGGED) drag(letter, block);
    else lines.push(`press ${letter}`, 'wait 6', 'press Enter', 'wait 6');
    if (index === DRAGGED - 1) lines.push('shot "still"');
  }
  const header = ['inkey-tape 1', 'rom wordblock', 'revision 1', 'option display colour'];
  return [...header, `file "A Puzzle" ${JSON.stringify(encodePuzzle(TEXT))}`, '', ...lines, 'wait 5s', ''].join('\n');
}

export const DEMO = demo();
