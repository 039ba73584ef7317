// The lower half of the Puzzle Coder's window: the puzzle in miniature, and whether it will do.

import { type Box, box, plural } from '../../../../emulator/index.ts';
import {
  BLACK,
  COLOURS,
  type Mac,
  type MacNode,
  paragraph,
  type Surface,
  WHITE,
  within,
} from '../../../../emulator/mac/index.ts';
import { blocksOf, letterOf } from '../../rules/attempt.ts';
import { cellOf, FIELD, layOut } from '../../rules/layout.ts';
import { refusalOf, wordCount } from '../../rules/plain-text.ts';
import { sentence } from '../wording.ts';

const SHRINK = 3;

export function appraisal(text: string, aboutLines = 'It fits the screen.'): string {
  if (text === '') return 'Something that nobody knows by heart makes the best puzzle.';
  const refusal = refusalOf(text);
  if (refusal) return sentence(refusal.reason);
  return `${plural(wordCount(text), 'word')} and ${plural(blocksOf(text).length, 'block')}. ${aboutLines}`;
}

function paintMiniature(surface: Surface, screen: Box, text: string, colour: boolean): void {
  const small = (length: number): number => Math.floor(length / SHRINK);
  const layout = layOut(text);
  surface.fill(screen, BLACK);
  if (!layout) return;
  for (const [at, character] of [...text].entries()) {
    const cell = cellOf(layout, at);
    const [x, y] = [screen.x + 3 + small(cell.x - FIELD.x), screen.y + 5 + small(cell.y - FIELD.y)];
    const [width, height] = [small(cell.width) - 1, small(cell.height) - 2];
    if (letterOf(character)) surface.fill(box(x, y, width, height), colour ? COLOURS.red : WHITE);
    else if (/\S/.test(character)) surface.fill(box(x + 1, y + height - 2, 2, 2), WHITE);
  }
}

export function previewNodes(mac: Mac, area: Box, text: string, note: string): MacNode[] {
  const screen = within(area, 0, 0, 171, 83);
  return [
    { box: screen, paint: (surface) => paintMiniature(surface, screen, text, mac.colour) },
    paragraph(within(area, 184, 0, area.width - 184, 48), note),
  ];
}
