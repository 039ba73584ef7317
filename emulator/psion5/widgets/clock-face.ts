// The toolbar's clock. A tap swaps its dial for digits.

import { centreOf, inset } from '../../core/boxes.ts';
import { type DateTime, weekdayOf } from '../../core/calendar.ts';
import { type Box, box, type Point } from '../../core/geometry.ts';
import type { Surface } from '../../gui/surface.ts';
import type { ViewNode } from '../../gui/view.ts';
import { BLACK, DARK, FONTS, LIGHT, WHITE } from '../look/style.ts';
import type { System } from '../system.ts';

const AREA = box(571, 173, 68, 66);
const DIAL = box(574, 176, 61, 61);
const WEEKDAYS = ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'];

/** The sine of each minute of a quarter of the dial, in thousandths. */
const SINES = [0, 105, 208, 309, 407, 500, 588, 669, 743, 809, 866, 914, 951, 978, 995, 1000];

function reach(minute: number, radius: number): number {
  const inHalf = minute % 30;
  const length = Math.round((radius * (SINES[Math.min(inHalf, 30 - inHalf)] ?? 0)) / 1000);
  return minute % 60 < 30 ? length : -length;
}

function onDial(minute: number, radius: number): Point {
  const { x, y } = centreOf(DIAL);
  return { x: x + reach(minute, radius), y: y - reach(minute + 15, radius) };
}

function paintDial(surface: Surface, { hour, minute }: DateTime): void {
  const disc = (area: Box, ink: number): void => surface.oval(area, ink);
  disc(DIAL, BLACK);
  disc(inset(DIAL, 1), DARK);
  disc(box(DIAL.x + 1, DIAL.y + 1, 57, 57), LIGHT);
  disc(inset(DIAL, 4), DARK);
  disc(inset(DIAL, 5), WHITE);
  for (let mark = 0; mark < 60; mark += 5) {
    surface.line(onDial(mark, mark % 15 === 0 ? 19 : 22), onDial(mark, 23), BLACK);
  }
  surface.line(centreOf(DIAL), onDial((hour % 12) * 5 + Math.floor(minute / 12), 13), BLACK, 3);
  surface.line(centreOf(DIAL), onDial(minute, 20), BLACK, 2);
  disc(inset(DIAL, 28), BLACK);
}

export function clockFace(system: System): ViewNode {
  const now = system.clock.thisMinute();
  const time = `${now.hour % 12 || 12}:${String(now.minute).padStart(2, '0')}`;
  const day = `${WEEKDAYS[weekdayOf(now)]} ${now.day}`;
  return {
    box: AREA,
    text: system.digitalClock ? `${time} ${day}` : time,
    ticking: true,
    press() {
      system.digitalClock = !system.digitalClock;
    },
    paint(surface) {
      if (!system.digitalClock) return paintDial(surface, now);
      surface.textIn(box(AREA.x, 180, AREA.width, 35), FONTS.digital, time, BLACK, 'centre');
      surface.textIn(box(AREA.x, 220, AREA.width, 15), FONTS.system, day, BLACK, 'centre');
    },
  };
}
