// Everybody's results at a challenge. Each row tells the story of one attempt, in tiles from left to right.

import { type Box, box, clamp, inset, type OpenChallenge, type Standing } from '../../../../emulator/index.ts';
import {
  BLACK,
  dialogFrame,
  drawSprite,
  label,
  type Mac,
  type MacNode,
  SMALL_FONT,
  type Surface,
  SYSTEM_FONT,
  WHITE,
  within,
} from '../../../../emulator/mac/index.ts';
import { CROWN } from '../../art/icons.ts';
import type { Puzzle } from '../../file/terms.ts';
import { outcomeOf, type Stretch } from '../../rules/result.ts';
import { outcome, shownName } from '../challenge-wording.ts';
import { inksFor, LARGE_FONT } from './blocks.ts';
import { PANEL } from './ending.ts';

const ROWS = box(12, 58, 488, 180);
const TALLEST_ROW = 36;
const STORY = { x: 134, width: 264, tile: 13 } as const;
const TICKS_A_TILE = 4;
const LEGEND = [
  [{ kind: 'buy', letter: 'E', count: 1 }, 'bought'],
  [{ kind: 'right', count: 9 }, 'right guesses'],
  [{ kind: 'wrong', count: 1 }, 'missed'],
] as const;

function faceOf({ kind, letter = '', count }: Stretch): string {
  return { buy: letter, right: String(count), wrong: count > 1 ? `x${count}` : 'x' }[kind];
}

function narrowest(stretch: Stretch): number {
  return Math.max(STORY.tile, SMALL_FONT.width(faceOf(stretch)) + 6);
}

function paintStretch(surface: Surface, mac: Mac, tile: Box, stretch: Stretch): void {
  const { gain, loss, lit } = inksFor(mac.colour);
  const ink = { buy: lit, right: gain, wrong: loss }[stretch.kind];
  if (stretch.kind !== 'wrong') surface.fill(tile, ink);
  if (stretch.kind === 'buy') surface.fill(inset(tile, 1), BLACK);
  surface.textIn(tile, SMALL_FONT, faceOf(stretch), stretch.kind === 'right' ? BLACK : ink, 'centre');
}

/** Right guesses share out the spare room by their number. A story that is too long is cut short. */
function paintStory(surface: Surface, mac: Mac, area: Box, story: Story, since: number): void {
  const spare = Math.max(0, area.width - story.stretches.reduce((sum, each) => sum + narrowest(each) + 1, 0));
  let left = 0;
  for (const stretch of story.stretches.slice(0, 1 + mac.phase(TICKS_A_TILE, since, area.width / STORY.tile))) {
    const width = narrowest(stretch) + (stretch.kind === 'right' ? Math.floor(spare * stretch.count * story.share) : 0);
    if (left + width > area.width)
      return void surface.textIn(within(area, left, 0, 12, area.height), SMALL_FONT, '…', WHITE);
    paintStretch(surface, mac, within(area, left, 0, width, area.height), stretch);
    left += width + 1;
  }
}

interface Story {
  readonly stretches: readonly Stretch[];
  /** How much of a full row one right guess stands for. A solved puzzle fills its row. */
  readonly share: number;
  readonly verdict: string;
}

function storyOf({ text }: Puzzle, { moves, points }: Standing): Story {
  const { score, blocksShut, rightGuesses, stretches } = outcomeOf(text, moves);
  const verdict = points >= 0 ? String(points) : score < 0 ? 'failed' : 'gave up';
  return { stretches, share: 1 / (rightGuesses + blocksShut), verdict };
}

function legendNodes(mac: Mac): MacNode[] {
  return LEGEND.flatMap(([stretch, words], index) => {
    const tile = box(ROWS.x + STORY.x + ([0, 70, 168][index] ?? 0), 240, STORY.tile, 13);
    return [
      { box: tile, paint: (surface) => paintStretch(surface, mac, tile, stretch) },
      label(within(tile, 17, 0, 76, 13), words, { font: SMALL_FONT, ink: WHITE }),
    ];
  });
}

/** Works the stories out once, and gives the view. They unroll from this frame. */
export function resultsView(
  mac: Mac,
  challenge: OpenChallenge,
  puzzle: Puzzle,
  isAuthor: boolean,
): (notice?: string) => MacNode[] {
  const since = mac.frame;
  const { standings } = challenge;
  const { heading, detail } = outcome(challenge, isAuthor);
  const stories = standings.map((standing) => ({ standing, story: storyOf(puzzle, standing) }));
  const height = Math.min(TALLEST_ROW, Math.floor(ROWS.height / Math.max(1, standings.length)));
  const top = (ROWS.height - height * standings.length) >> 1;

  function rowNodes({ standing, story }: { standing: Standing; story: Story }, index: number): MacNode[] {
    const row = within(ROWS, 0, top + index * height, ROWS.width, height);
    const ink = standing.isMine ? inksFor(mac.colour).lit : WHITE;
    const tileHeight = clamp(height - 12, 12, 20);
    const area = within(row, STORY.x, (height - tileHeight) >> 1, STORY.width, tileHeight);
    const isCrowned = standing.place === 1 && standing.points >= 0 && standings.length > 1;
    const isRoomy = height >= LARGE_FONT.height && LARGE_FONT.width(story.verdict) <= 82 && standing.points >= 0;
    const paint = (surface: Surface): void => {
      if (isCrowned)
        drawSprite(surface, CROWN, row.x + 5, row.y + ((height - CROWN.height) >> 1), inksFor(mac.colour).lit, BLACK);
      else surface.textIn(within(row, 0, 0, 24, height), SYSTEM_FONT, String(standing.place), ink, 'centre');
      if (standing.isMine) surface.frame(inset(row, -2, height < 16 ? -1 : 0), ink);
      paintStory(surface, mac, area, story, since);
    };
    return [
      { box: within(row, 0, 0, 24, height), text: String(standing.place), paint },
      label(within(row, 26, 0, STORY.x - 30, height), shownName(standing.name), { ink }),
      label(within(row, 402, 0, 82, height), story.verdict, {
        ink,
        align: 'right',
        font: isRoomy ? LARGE_FONT : SYSTEM_FONT,
      }),
    ];
  }

  return (notice) => [
    label(box(10, standings.length > 0 ? 23 : 120, 492, 32), heading, {
      font: LARGE_FONT,
      ink: inksFor(mac.colour).lit,
      align: 'centre',
    }),
    ...stories.flatMap(rowNodes),
    ...(standings.length > 0 ? legendNodes(mac) : []),
    dialogFrame(PANEL),
    label(within(PANEL, 8, 2, 464, 16), notice ?? detail),
  ];
}
