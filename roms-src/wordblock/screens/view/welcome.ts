// The welcome screen.

import { box } from '../../../../emulator/index.ts';
import {
  dialogFrame,
  label,
  type Mac,
  type MacNode,
  paragraph,
  type Surface,
  WHITE,
  within,
} from '../../../../emulator/mac/index.ts';
import { inksFor, paintBlock, paintCharacter, paintTile } from './blocks.ts';
import { PANEL } from './ending.ts';
import { signNode } from './sign.ts';

const TITLE = 'WORDBLOCK';
const TICKS_A_LETTER = 5;
/** A taste of the game: `_` is a block, and `?` the lit one. */
const MOTTO = 'Can you r?_d th_s?';
const MOTTO_CELL = { width: 19, height: 25 } as const;

const RULES =
  'Buy a letter or two, then guess the rest. Guesses in a row win more and more, and risk more and more. You have 1000 points: stay above water.';

function motto(mac: Mac, top: number): MacNode {
  const { width, height } = MOTTO_CELL;
  const area = box((512 - MOTTO.length * width) >> 1, top, MOTTO.length * width, height);
  function paint(surface: Surface): void {
    const inks = inksFor(mac.colour);
    for (const [index, character] of [...MOTTO].entries()) {
      const cell = within(area, index * width, 0, width, height);
      if (character === '_') paintBlock(surface, cell, inks);
      else if (index === MOTTO.indexOf('?')) paintTile(surface, cell, '?', inks.lit);
      else paintCharacter(surface, cell, character, 2, WHITE);
    }
  }
  return { box: area, paint };
}

/** The title's blocks open one by one, from the frame `since`. */
export function welcomeNodes(mac: Mac, since: number, suggestion: string): MacNode[] {
  return [
    label(box(0, 38, 512, 16), 'Welcome to', { ink: WHITE, align: 'centre' }),
    signNode(mac, TITLE, 62, () => mac.phase(TICKS_A_LETTER, since, TITLE.length)),
    motto(mac, 138),
    paragraph(box(76, 184, 360, 48), RULES, { ink: WHITE, align: 'centre' }),
    dialogFrame(PANEL),
    label(within(PANEL, 8, 2, 464, 16), suggestion),
  ];
}
