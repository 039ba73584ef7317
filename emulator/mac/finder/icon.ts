// An icon and its name, on the desktop or in a window.

import type { Bitmap } from '../../../charset/art.ts';
import { SMALL_FONT } from '../../../charset/mac/fonts.ts';
import { APPLICATION, DOCUMENT, FOLDER, SMALL_DOCUMENT, SMALL_FOLDER } from '../../../charset/mac/icons.ts';
import { centreOf } from '../../core/boxes.ts';
import { type Box, box } from '../../core/geometry.ts';
import type { Program } from '../../core/program.ts';
import type { Surface } from '../../gui/surface.ts';
import { fitText } from '../../gui/text-layout.ts';
import type { MacNode } from '../scene.ts';
import { BLACK, PATTERNS, WHITE } from '../screen.ts';
import { drawSprite, invert, label, within } from '../ui/draw.ts';
import type { Entry } from '../volume.ts';

/** A program on the desktop. */
export interface Launcher {
  readonly name: string;
  /** 32 by 32, from `readSprite`. There is a plain one. */
  readonly icon?: Bitmap;
  /** Its ink on a colour screen. */
  readonly colour?: number;
  /** The desktop comes back when this ends. */
  run(): Program;
}

export interface Icon {
  /** The same for as long as it stands for the same thing. */
  readonly id: string;
  readonly name: string;
  readonly sprite: Bitmap;
  readonly colour?: number | undefined;
  /** One of these three says what it is. */
  readonly launcher?: Launcher;
  readonly folder?: string;
  readonly file?: Entry;
}

export interface IconState {
  readonly selected: boolean;
  /** A folder whose window is open is drawn hollow. */
  readonly open: boolean;
}

export const ICON_CELL = { width: 82, height: 54 } as const;
/** A folder's name may run into its neighbours' cells. */
const WIDEST_FOLDER_NAME = 100;
/** The most room that a name is given, in a window that has made its cells wide enough. */
const WIDEST_NAME = 128;
const PLATE_MARGIN = 2;

export function launcherIcon(launcher: Launcher): Icon {
  return {
    id: `program ${launcher.name}`,
    name: launcher.name,
    sprite: launcher.icon ?? APPLICATION,
    colour: launcher.colour,
    launcher,
  };
}

export function folderIcon(folder: string, name: string, sprite = FOLDER): Icon {
  return { id: `folder ${folder}`, name, sprite, folder };
}

export function fileIcon(file: Entry, sprite = DOCUMENT): Icon {
  return { id: `${file.locked ? 'locked' : 'file'} ${file.path}`, name: file.name, sprite, file };
}

export function kindOf({ launcher, file }: Icon): string {
  return launcher ? 'application' : file ? 'document' : 'folder';
}

/** The most columns, up to `most`, in which no name runs into its neighbour or off the side of the window. */
export function columnsFor(icons: readonly Icon[], width: number, most: number): number {
  const plates = icons.map(({ name }) => Math.min(WIDEST_NAME, SMALL_FONT.width(name)) + 2 * PLATE_MARGIN);
  const fitIn = (columns: number): boolean =>
    plates.every((plate, at) => {
      const cell = Math.floor(width / columns);
      const left = at % columns === 0 ? plate : (plates[at - 1] ?? 0);
      const right = at % columns === columns - 1 ? plate : 0;
      return plate + Math.max(left, right) + 2 * PLATE_MARGIN <= 2 * cell;
    });
  let columns = most;
  while (columns > 1 && !fitIn(columns)) columns--;
  return columns;
}

/** `isRoomy` says that the cell was laid out by `columnsFor`. */
export function largeIcon(icon: Icon, cell: Box, { selected, open }: IconState, isRoomy = false): MacNode {
  const name = fitText(SMALL_FONT, icon.name, isRoomy ? WIDEST_NAME : icon.file ? cell.width - 6 : WIDEST_FOLDER_NAME);
  const middle = centreOf(cell).x;
  const plateWidth = SMALL_FONT.width(name) + 2 * PLATE_MARGIN;
  const plate = box(middle - (plateWidth >> 1), cell.y + 38, plateWidth, 12);
  const width = Math.max(32, plateWidth);
  const paint = (surface: Surface): void => {
    const ink = icon.colour ?? BLACK;
    const hollow = selected ? PATTERNS.darkGrey : PATTERNS.lightGrey;
    const [lines, inside] = open ? [ink, hollow] : selected ? [WHITE, ink] : [ink, WHITE];
    drawSprite(surface, icon.sprite, middle - 16, cell.y + 6, lines, inside);
    surface.fill(plate, selected ? BLACK : WHITE);
    surface.textIn(plate, SMALL_FONT, name, selected ? WHITE : BLACK, 'centre');
  };
  return { box: box(middle - (width >> 1), cell.y + 6, width, 44), text: icon.name, paint };
}

/** A line of the view by name. */
export function smallIcon(icon: Icon, cell: Box, { selected }: IconState): MacNode[] {
  const room = Math.min(220, cell.width - 100);
  const name = fitText(SMALL_FONT, icon.name, room);
  const plate = within(cell, 26, (cell.height - 12) >> 1, SMALL_FONT.width(name) + 4, 12);
  const paint = (surface: Surface): void => {
    drawSprite(surface, icon.folder === undefined ? SMALL_DOCUMENT : SMALL_FOLDER, cell.x + 6, plate.y);
    surface.textIn(plate, SMALL_FONT, name, BLACK, 'centre');
    if (selected) invert(surface, plate);
  };
  return [
    { box: within(cell, 4, 0, plate.width + 22, cell.height), text: icon.name, paint },
    label(within(cell, room + 40, 0, 60, cell.height), kindOf(icon), { font: SMALL_FONT }),
  ];
}
