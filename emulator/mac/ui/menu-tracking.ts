// Choosing from menus. Press, drag and release, as System 6 has it; but a plain click on a title leaves its
// menu open, and the arrow keys work, so that fingers and keyboards can choose too.

import { inset } from '../../core/boxes.ts';
import { type Box, contains, type Point } from '../../core/geometry.ts';
import type { Key } from '../../core/keys.ts';
import type { InputEvent, Program } from '../../core/program.ts';
import { distance, type MacNode } from '../scene.ts';
import { SCREEN } from '../screen.ts';
import type { Toolbox } from '../toolbox.ts';
import { isLive, type MenuItem, type MenuSheet } from './menu.ts';

const BLINKS = 3;
const BLINK_TICKS = 3;

export interface Pulled<Result> {
  /** Where the titles are. */
  readonly titles: readonly Box[];
  /** Which is open. Tracking keeps this up to date, for whoever draws the titles. */
  open: number;
  sheetOf(index: number): MenuSheet<Result>;
}

/** Gives the item chosen, if any. `press` is where the button went down; with none, a key opened the menu. */
export function* trackMenus<Result>(
  toolbox: Toolbox,
  pulled: Pulled<Result>,
  press?: Point,
): Program<MenuItem<Result> | undefined> {
  let sheet = pulled.sheetOf(pulled.open);
  let highlighted = press ? undefined : sheet.step(undefined, 1);
  /** The press that opened this menu, until the pointer has left it. */
  let opening = press;
  /** A second press on the same title puts its menu away. */
  let pressed = pulled.open;

  const titleAt = (at: Point): number => pulled.titles.findIndex((area) => contains(area, at));

  function show(index: number): void {
    pulled.open = (index + pulled.titles.length) % pulled.titles.length;
    sheet = pulled.sheetOf(pulled.open);
  }

  function follow(to: Point): void {
    if (opening && distance(opening, to) <= toolbox.jitter) return;
    opening = undefined;
    const title = titleAt(to);
    if (title >= 0 && title !== pulled.open) show(title);
    highlighted = sheet.itemAt(to);
  }

  function pressAt(at: Point): boolean | undefined {
    opening = undefined;
    follow(at);
    const onAnotherTitle = titleAt(at) >= 0 && pulled.open !== pressed;
    pressed = pulled.open;
    return onAnotherTitle || contains(sheet.frame, at) ? undefined : false;
  }

  function other(event: InputEvent): boolean | undefined {
    if (event.type === 'suspend') return false;
    if (event.type === 'move' || event.type === 'button-up') follow(event);
    if (event.type !== 'button-up') return undefined;
    const staysOpen = opening !== undefined || titleAt(event) >= 0;
    opening = undefined;
    return staysOpen ? undefined : highlighted !== undefined;
  }

  function key(name: Key, repeat: boolean): boolean | undefined {
    if (name === 'Left' || name === 'Right') {
      show(pulled.open + (name === 'Left' ? -1 : 1));
      highlighted = sheet.step(undefined, 1);
    } else if (name === 'Up' || name === 'Down') highlighted = sheet.step(highlighted, name === 'Up' ? -1 : 1);
    else if (repeat) return undefined;
    else if (name === 'Enter' || name === 'Space') return highlighted !== undefined;
    else if (name === 'Escape' || name === 'Menu' || name === 'Cmd+.') return false;
    return undefined;
  }

  function describe(): string[] {
    const item = sheet.menu.items[highlighted ?? -1];
    const place = isLive(item) ? `: ${item.label}${item.checked ? ', ticked' : ''}` : '';
    return [`${sheet.menu.title} menu${place}`, 'The arrows move, Enter chooses and Escape closes the menu.'];
  }

  const view = (): MacNode<boolean>[] => [
    ...sheet.nodes(highlighted),
    { box: inset(SCREEN, -toolbox.reach), press: pressAt },
  ];
  const chosen = yield* toolbox.ask<boolean>({ view, key, describe }, other);
  const item = sheet.menu.items[highlighted ?? -1];
  if (!chosen || !isLive(item)) return undefined;

  const since = toolbox.clock.frame;
  const blinking = (): MacNode[] => sheet.nodes(toolbox.clock.phase(BLINK_TICKS, since) % 2 ? highlighted : undefined);
  yield* toolbox.showing(blinking, toolbox.wait(2 * BLINKS * BLINK_TICKS));
  return item;
}
