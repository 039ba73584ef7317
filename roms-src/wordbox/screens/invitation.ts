// What shows beside the face-down grid before a challenge is started: who sent it, and the score to beat.

import { type Box, box, dayInWords, type OpenChallenge } from '../../../emulator/index.ts';
import { FONTS, type Font, label, type ViewNode } from '../../../emulator/psion5/index.ts';
import type { Terms } from '../rules/match.ts';
import { shownName } from '../state/names.ts';
import { outline, titleBar } from './page.ts';
import { WIDE_DIGITS } from './score-box.ts';

function origin({ from, day }: OpenChallenge): string[] {
  if (from) return [shownName(from), 'challenges you!'];
  return day ? ['Board of the day', dayInWords(day)] : ['A challenge', 'for you'];
}

export function invitationNodes(area: Box, challenge: OpenChallenge, { unique }: Terms): ViewNode[] {
  const { title, toBeat, standings, isPlayed } = challenge;
  const line = (y: number, text: string, font: Font = FONTS.small): ViewNode =>
    label(box(area.x + 5, y, area.width - 10, font.height + 2), text, { font, align: 'centre' });
  const [first = '', second = ''] = isPlayed ? ['Practice', 'Have another go'] : origin(challenge);
  const rivals = standings.filter(({ isMine }) => !isMine).length;
  const target = toBeat
    ? [
        line(92, 'Score to beat'),
        line(107, String(toBeat.points), WIDE_DIGITS),
        line(152, rivals > 1 ? `${shownName(toBeat.name)}, the best of ${rivals}` : `Set by ${shownName(toBeat.name)}`),
      ]
    : [line(112, 'Nobody else has played.'), line(128, 'Set the score to beat!')];
  return [
    ...titleBar({ ...area, height: 23 }, { title }),
    line(37, first, FONTS.system),
    line(57, second, FONTS.system),
    outline(box(area.x + 14, 83, area.width - 28, 1)),
    ...target,
    outline(box(area.x + 14, 175, area.width - 28, 1)),
    line(unique ? 183 : 198, isPlayed ? 'This attempt is not a result.' : 'Only your first go counts.'),
    ...(unique ? [line(201, 'A word that two find'), line(215, 'is worth nothing to either.')] : []),
    outline(area),
  ];
}
