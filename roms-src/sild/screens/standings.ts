// Everybody's results, as a race of herring: the more points, the further a fish swims.

import { clamp, dayInWords, type OpenChallenge, ordinal, plural, type Standing } from '../../../emulator/index.ts';
import {
  type Area,
  area,
  BLACK,
  BLUE,
  buttonRow,
  type Canvas,
  CYAN,
  inside,
  type Scene,
  type ScreenButton,
  type Spectrum,
  WHITE,
  YELLOW,
} from '../../../emulator/spectrum/index.ts';
import { BUBBLES, CROWN, FISH } from '../art/icons.ts';
import { drawSurface } from '../art/poster.ts';
import { readMoves } from '../rules/notation.ts';
import { shownName } from './names.ts';
import { BUTTON_ROW, MESSAGE } from './view/layout.ts';

const SEA = area(5, 0, 32, 14);
const NAME = { column: 3, width: 12 };
/** The columns that a fish's tail can be in. */
const COURSE = { from: 16, to: 25 };
const FRAMES_A_STROKE = 5;
const UP_AND_DOWN = ['Up', 'Down'].map((key) => ({ label: key, key }));

function headline({ standings }: OpenChallenge): string {
  const mine = standings.find(({ isMine }) => isMine);
  if (!mine) return 'You knew this deal';
  if (standings.length === 1) return 'Now send it to a friend!';
  if (mine.place > 1) return `You are ${ordinal(mine.place)} of ${standings.length}`;
  return standings[1]?.place === 1 ? 'Neck and neck!' : 'You are the big fish!';
}

/** A few people have lanes that a finger can hit. A full race has a row each. */
function lanesFor(count: number): Area[] {
  const height = clamp(Math.floor(SEA.height / count), 1, 3);
  const top = SEA.row + ((SEA.height - height * count) >> 1);
  return Array.from({ length: count }, (_, at) => area(top + at * height, 0, SEA.width, height));
}

/** How far along the course a result gets. The best reaches the end, if it is above zero. */
function distanceOf({ points }: Standing, best: number): number {
  return points > 0 ? Math.max(1, Math.round(((COURSE.to - COURSE.from) * points) / best)) : 0;
}

function drawLane(canvas: Canvas, lane: Area, standing: Standing, swum: number, hasWon: boolean): void {
  const tall = lane.height === 2;
  const row = lane.row + (lane.height === 3 ? 1 : 0);
  const ink = standing.isMine ? YELLOW : WHITE;
  const level = row + (tall ? 1 : 0);
  canvas.print(row, 0, `${standing.place}`.padStart(2), { ink: CYAN, tall });
  canvas.print(row, NAME.column, shownName(standing.name, NAME.width), { ink, tall });
  for (let behind = 0; behind < swum; behind++) canvas.draw(level, COURSE.from + behind, BUBBLES, { ink: CYAN });
  canvas.draw(level, COURSE.from + swum, FISH, { ink });
  if (hasWon)
    canvas.draw(level - (lane.height > 1 ? 1 : 0), COURSE.to + (lane.height > 1 ? 1 : 2), CROWN, { ink: YELLOW });
  canvas.print(row, 28, `${standing.points}`.padStart(3), { ink, tall, bold: true });
}

function buttonsFor({ standings, progress }: OpenChallenge): ScreenButton[] {
  return buttonRow(BUTTON_ROW, [
    { label: 'Send', key: 's' },
    ...(standings.length > 0 ? [{ label: 'Watch', key: 'w' }] : []),
    { label: progress ? 'Go on' : 'Practise', key: progress ? 'g' : 'p' },
    { label: 'Done', key: 'd' },
  ]);
}

function caption(standing: Standing | undefined, count: number): string {
  if (!standing) return 'So you have no result, but you\ncan send it on, or practise.';
  const moves = plural(readMoves(standing.moves).length, 'move');
  const hint = count > 1 ? 'Pick a fish to watch its moves.' : 'Can anybody beat that?';
  return `${shownName(standing.name, NAME.width)}: ${standing.points} in ${moves}.\n${hint}`;
}

/** Gives the result whose moves the player wants to watch, or where else they want to go. */
export function standingsScene(zx: Spectrum, challenge: OpenChallenge): Scene<Standing | 'practise' | 'done'> {
  const { standings, title, day } = challenge;
  const lanes = lanesFor(standings.length);
  const buttons = buttonsFor(challenge);
  const best = standings[0]?.points ?? 0;
  const opened = zx.frame;
  let selected = Math.max(
    0,
    standings.findIndex(({ isMine }) => !isMine),
  );
  return {
    draw(canvas) {
      const strokes = zx.phase(FRAMES_A_STROKE, opened);
      canvas.heading(`SILD  ${title}`);
      if (day) canvas.centre(1, `The deal of ${dayInWords(day)}`, { ink: CYAN });
      canvas.centre(2, headline(challenge), { ink: YELLOW, bright: true, tall: true, bold: true });
      drawSurface(canvas, SEA.row - 1, strokes);
      canvas.fill(SEA, { paper: BLUE, bright: true });
      standings.forEach((standing, at) => {
        const lane = lanes[at] ?? SEA;
        const swum = Math.min(strokes, distanceOf(standing, best));
        if (at === selected && lanes.length > 1) canvas.fill(lane, { paper: BLACK, bright: true });
        drawLane(
          canvas,
          lane,
          standing,
          swum,
          lanes.length > 1 && COURSE.from + swum === COURSE.to && standing.place === 1,
        );
      });
      canvas.paragraph(MESSAGE, caption(standings[selected], standings.length), { ink: WHITE, bright: true });
    },
    buttons: () => buttons,
    key(key, repeat) {
      if (key === 'Up' || key === 'Down') selected = clamp(selected + (key === 'Up' ? -1 : 1), 0, lanes.length - 1);
      if (repeat) return undefined;
      if (key === 's') zx.offer(challenge.share());
      if (key === 'w' || key === 'Enter') return standings[selected];
      if (key === 'p' || key === 'g') return 'practise';
      return key === 'd' || key === 'Escape' ? 'done' : undefined;
    },
    other(event) {
      const at = event.type === 'button-down' ? lanes.findIndex((lane) => inside(lane, event)) : -1;
      if (at >= 0) selected = at;
    },
    actions: () => [...(lanes.length > 1 ? UP_AND_DOWN : []), ...buttons.map(({ label, key }) => ({ label, key }))],
    describe: () =>
      standings.map(
        ({ place, name, summary }, at) => `${ordinal(place)}: ${name} ${summary}${at === selected ? ', chosen' : ''}.`,
      ),
  };
}
