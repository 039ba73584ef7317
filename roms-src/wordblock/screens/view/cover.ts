// A challenge before it is started: who sent it, and the score to beat. Nothing of the text shows.

import { box, type OpenChallenge } from '../../../../emulator/index.ts';
import {
  dialogFrame,
  label,
  type Mac,
  type MacNode,
  SYSTEM_FONT,
  WHITE,
  within,
} from '../../../../emulator/mac/index.ts';
import { invitation, legible, target } from '../challenge-wording.ts';
import { inksFor, LARGE_FONT } from './blocks.ts';
import { PANEL } from './ending.ts';
import { signNode } from './sign.ts';

const SIGN = 'CHALLENGE';
const TICKS_A_LETTER = 4;
const WIDTH = 492;

/** The sign's blocks open one by one, from the frame `since`. */
export function coverNodes(mac: Mac, challenge: OpenChallenge, since: number, notice?: string): MacNode[] {
  const { heading, detail } = target(challenge);
  const title = legible(challenge.title.replace(/^The puzzle /, ''));
  const line = (top: number, text: string, font = SYSTEM_FONT, ink = inksFor(false).lit): MacNode =>
    label(box(10, top, WIDTH, font.height), text, { font, ink, align: 'centre' });
  return [
    signNode(mac, SIGN, 38, () => mac.phase(TICKS_A_LETTER, since, SIGN.length)),
    line(106, invitation(challenge)),
    line(124, title, LARGE_FONT.width(title) > WIDTH ? SYSTEM_FONT : LARGE_FONT, WHITE),
    line(186, heading, LARGE_FONT, inksFor(mac.colour).lit),
    line(220, detail),
    dialogFrame(PANEL),
    label(
      within(PANEL, 8, 2, 464, 16),
      notice ?? 'Only your first attempt counts. There is no clock, so take your time.',
    ),
  ];
}
