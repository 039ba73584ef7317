// Shares a small window between a bare display, its close-up, the game's actions and one panel. They are either
// stacked in that order, or the display stands on the left with the rest in a column beside it.

import { type Box, clamp, type Zoom } from '../../emulator/host.ts';
import { actionsHeight } from './action-rows.ts';
import { fillScale, type Size, wholeScale } from './fit.ts';

export interface Needs {
  readonly display: Size;
  /** The labels of the actions. An empty list keeps a row free for them. */
  readonly actions?: readonly string[];
  /** A `sheet` is a panel that can scroll: the deck, or how to play. */
  readonly panel?: 'keys' | 'sheet';
  /** The part of the display to magnify. */
  readonly region?: Zoom;
  /** Whether the close-up may take the display's place, if it has no room of its own. */
  readonly mayReplace?: boolean;
  /** If so the display keeps to the top or the left, and stays put while close-ups come and go. */
  readonly expectsCloseUps?: boolean;
  /** If given, the display has whole device pixels. */
  readonly pixelRatio?: number;
}

export interface CloseUp {
  readonly box: Box;
  readonly scale: number;
  /** The part of the display that it shows. */
  readonly view: Box;
  readonly replacesDisplay?: boolean;
  /** Whether it is a magnifying glass, which follows the game's cursor. */
  readonly isGlass?: boolean;
}

/** Boxes are in CSS pixels. */
export interface Arrangement {
  readonly scale: number;
  readonly display: Box;
  readonly closeUp?: CloseUp;
  /** What is left for a close-up. */
  readonly spare: Box;
  readonly actions: Box;
  readonly panel: Box;
}

/** Around a close-up, and above and below the keys. */
const GAP = 4;
const NARROWEST_COLUMN = { actions: 104, keys: 292, sheet: 300 };
/** However small the room is, the display keeps the rest of it, and the controls shrink or scroll. */
const MOST_FOR_CONTROLS = 2 / 3;
const WIDEST_COLUMN = 420;
const WIDEST_FOR_ACTIONS = 248;
const TALLER_ACTIONS = 0.3;
/** A close-up has to magnify at least this much to earn its place. */
const WORTHWHILE_ZOOM = 1.15;
const CLOSEST_ZOOM = 3;
/** A region that would be narrower than this on the display may take room from the display... */
const SMALL_REGION = 280;
/** ...which keeps this share of its width, and never less than a CSS pixel to the machine pixel. */
const LEAST_SHARE = 0.75;

/** Three rows of keys, taller where there is room. */
function keysHeight(room: Size, share: number): number {
  return 3 * clamp(Math.round((room.height * share) / 3), 36, 50) + 2 * GAP;
}

function centredIn(space: Box, { width, height }: Size, scale: number): Box {
  const [x, y] = [space.x + (space.width - width * scale) / 2, space.y + (space.height - height * scale) / 2];
  return { x: Math.round(x), y: Math.round(y), width: width * scale, height: height * scale };
}

function scaleIn({ display, pixelRatio }: Needs, space: Size, most: number): number {
  const scale = Math.min(fillScale(display, space), most);
  return (pixelRatio && wholeScale(scale, pixelRatio)) || scale;
}

/** Divides a box from the bottom up: the panel, the actions, and what is left. */
function fromBottom(
  box: Box,
  panelHeight: number,
  actionsHeight: number,
): Pick<Arrangement, 'panel' | 'actions' | 'spare'> {
  const panel = { ...box, y: box.y + box.height - panelHeight, height: panelHeight };
  const y = Math.max(box.y, panel.y - actionsHeight);
  return { panel, actions: { ...box, y, height: panel.y - y }, spare: { ...box, height: y - box.y } };
}

function stacked(needs: Needs, room: Box, most = Infinity): Arrangement {
  const actions = actionsHeight(needs.actions, room.width);
  const keys = keysHeight(room, 0.22);
  const beneathWidest = room.height - actions - (needs.display.height * room.width) / needs.display.width;
  const panel = needs.panel ? { keys, sheet: clamp(beneathWidest, 132, 320) }[needs.panel] : 0;
  const forControls = Math.floor(MOST_FOR_CONTROLS * room.height);
  const panelHeight = Math.min(panel, Math.floor(0.8 * forControls));
  const parts = fromBottom(room, panelHeight, Math.min(actions, forControls - panelHeight));
  const scale = scaleIn(needs, parts.spare, most);
  // It stands where it would with one row of actions and the keys, so that those come and go without moving it.
  const usual = needs.actions ? room.height - actionsHeight([], room.width) - keys : room.height;
  const height = needs.expectsCloseUps ? 0 : Math.min(usual, parts.spare.height);
  const display = centredIn({ ...room, height: Math.max(height, needs.display.height * scale) }, needs.display, scale);
  const y = display.y + display.height;
  return { ...parts, scale, display, spare: { ...room, y, height: parts.actions.y - y } };
}

function beside(needs: Needs, room: Box, most = Infinity): Arrangement {
  const panel = needs.panel ? { keys: keysHeight(room, 0.45), sheet: Infinity }[needs.panel] : 0;
  const unused = room.width - needs.display.width * Math.min(room.height / needs.display.height, most);
  const least = needs.panel ? Math.max(NARROWEST_COLUMN[needs.panel], 0.4 * room.width) : NARROWEST_COLUMN.actions;
  const widest = needs.panel || needs.expectsCloseUps ? WIDEST_COLUMN : WIDEST_FOR_ACTIONS;
  let width = Math.floor(Math.min(Math.max(unused, least), widest, MOST_FOR_CONTROLS * room.width));
  const forActions = room.height - Math.min(panel, room.height / 2);
  while (actionsHeight(needs.actions, width) > forActions && width < room.width / 2) width += 2 * GAP;

  const actions = actionsHeight(needs.actions, width);
  const left = { ...room, width: room.width - width };
  const column = { ...room, x: room.x + left.width, width };
  const scale = scaleIn(needs, left, most);
  const parts = fromBottom(column, clamp(panel, 0, Math.max(0, room.height - actions)), actions);
  return { ...parts, scale, display: centredIn(left, needs.display, scale) };
}

function zoomIn(region: Size, { width, height }: Size): number {
  return Math.min(fillScale(region, { width: width - 2 * GAP, height: height - 2 * GAP }), CLOSEST_ZOOM);
}

/** The region in the display's place, with as much around it as fits. */
function inPlaceOf(display: Size, region: Box, space: Box): CloseUp {
  const scale = zoomIn(region, space);
  const width = Math.min(display.width, space.width / scale);
  const height = Math.min(display.height, space.height / scale);
  const x = clamp(region.x + (region.width - width) / 2, 0, display.width - width);
  const y = clamp(region.y + (region.height - height) / 2, 0, display.height - height);
  const view = { x, y, width, height };
  return { box: centredIn(space, view, scale), scale, view, replacesDisplay: true };
}

/** Height that no close-up will want makes the actions' buttons taller. */
function withTallActions(arrangement: Arrangement): Arrangement {
  const { actions, spare } = arrangement;
  const more = Math.floor(Math.min(spare.height, TALLER_ACTIONS * actions.height));
  return {
    ...arrangement,
    actions: { ...actions, y: actions.y - more, height: actions.height + more },
    spare: { ...spare, height: spare.height - more },
  };
}

export function arrange(needs: Needs, room: Box): Arrangement {
  const { display, region, actions } = needs;
  // The choice ignores what the actions are, so that a change in them cannot turn the page around.
  const usual = { ...needs, actions: actions && [] };
  const isBeside = beside(usual, room).scale > stacked(usual, room).scale;
  const shape = isBeside ? beside : stacked;
  const full = shape(needs, room);
  if (!region || !(region.width > 0 && region.height > 0)) return needs.expectsCloseUps ? full : withTallActions(full);

  let best = full;
  if (region.width * full.scale < SMALL_REGION) {
    const { spare } = full;
    const zoom = zoomIn(region, isBeside ? { ...spare, width: WIDEST_COLUMN } : { ...spare, height: Infinity });
    const leavingRoom = isBeside
      ? (room.width - region.width * zoom - 2 * GAP) / display.width
      : (spare.y + spare.height - room.y - region.height * zoom - 2 * GAP) / display.height;
    best = shape({ ...needs, expectsCloseUps: true }, room, Math.max(leavingRoom, LEAST_SHARE * full.scale, 1));
  }
  const scale = zoomIn(region, best.spare);
  if (scale >= WORTHWHILE_ZOOM * full.scale) {
    const box = centredIn(best.spare, region, scale);
    return { ...best, closeUp: { box, scale, view: region, isGlass: region.onlyBeside } };
  }
  if (!needs.mayReplace || region.onlyBeside) return full;
  const space = isBeside ? { ...room, width: full.panel.x - room.x } : { ...room, height: full.actions.y - room.y };
  const closeUp = inPlaceOf(display, region, space);
  return closeUp.scale >= WORTHWHILE_ZOOM * full.scale ? { ...full, closeUp } : full;
}
