// Draws the tray of cubes, in either style.

import { type Box, box, centredIn, centreOf, inset, moved } from '../../../emulator/index.ts';
import {
  BLACK,
  DARK,
  LIGHT,
  paintBevel,
  readFont,
  type Surface,
  type ViewNode,
  WHITE,
} from '../../../emulator/psion5/index.ts';
import { CAPITALS_BOLD } from '../art/capitals-bold.ts';
import { CAPITALS_THIN } from '../art/capitals-thin.ts';
import { type Board, columnOf, cubeShownAt, EVERY_CUBE, type Path, rowOf, SIDE } from '../rules/board.ts';
import { gridSize, pitchOf } from '../rules/pen.ts';
import { type CubeStyle, cubeSize, type Prefs } from '../rules/prefs.ts';

const BOLD = readFont(CAPITALS_BOLD);
const THIN = readFont(CAPITALS_THIN);

/** Holds the largest cubes at the widest spacing. */
export const TRAY_SIZE = { width: 214, height: 208 };

export interface Grid {
  readonly tray: Box;
  readonly prefs: Prefs;
  /** Without one, the cubes are face down. */
  readonly board: Board | undefined;
  readonly quarters?: number;
  readonly path?: Path;
}

const faceOf = (letter: string): string => (letter === 'Q' ? 'Qu' : letter);

function paintBoldFlat(surface: Surface, area: Box, face: string, lit: boolean): void {
  surface.fill(area, lit ? BLACK : WHITE);
  surface.frame(area, BLACK);
  paintBevel(surface, inset(area, 1), lit ? DARK : WHITE, lit ? BLACK : DARK, 2);
  const shift = lit ? 1 : 0;
  surface.textIn(moved(area, shift - 1 + (face.length >> 1), shift - 1), BOLD, face, lit ? WHITE : BLACK, 'centre');
}

function paintThinHighlighted(surface: Surface, area: Box, face: string, lit: boolean): void {
  // Two overlapping boxes leave the corners out.
  surface.fill(inset(area, 2, 0), BLACK);
  surface.fill(inset(area, 0, 2), BLACK);
  surface.fill(inset(area, 1), BLACK);
  surface.fill(inset(area, 2, 1), lit ? BLACK : DARK);
  surface.fill(inset(area, 1, 2), lit ? BLACK : DARK);
  surface.fill(inset(area, 2), lit ? BLACK : LIGHT);
  paintBevel(surface, inset(area, 2), lit ? DARK : WHITE, lit ? BLACK : DARK, 1);
  surface.textIn(moved(area, 1, 1), THIN, face, lit ? DARK : WHITE, 'centre');
  surface.textIn(area, THIN, face, lit ? WHITE : BLACK, 'centre');
}

export function paintCube(surface: Surface, area: Box, style: CubeStyle, letter: string, lit: boolean): void {
  (style === 'Bold Flat' ? paintBoldFlat : paintThinHighlighted)(surface, area, faceOf(letter), lit);
}

/** From the first cube's top left corner to the last one's bottom right. */
export function cubesBox(tray: Box, prefs: Prefs): Box {
  return centredIn(tray, gridSize(prefs), gridSize(prefs));
}

export function gridNodes({ tray, prefs, board, quarters = 0, path = [] }: Grid): ViewNode[] {
  const { x, y } = cubesBox(tray, prefs);
  const [pitch, size] = [pitchOf(prefs), cubeSize(prefs.cubeStyle)];
  const cubes = EVERY_CUBE.map((place) => ({
    cube: cubeShownAt(place, quarters),
    area: box(x + columnOf(place) * pitch, y + rowOf(place) * pitch, size, size),
  }));

  const paintTray = (surface: Surface): void => {
    surface.fill(tray, prefs.cubeStyle === 'Bold Flat' ? LIGHT : WHITE);
    surface.frame(tray, BLACK);
    paintBevel(surface, inset(tray, 1), DARK, prefs.cubeStyle === 'Bold Flat' ? WHITE : LIGHT, 2);
    const stops = path.flatMap((lit) => cubes.filter(({ cube }) => cube === lit).map(({ area }) => centreOf(area)));
    stops.forEach((stop, at) => {
      surface.line(stops[at - 1] ?? stop, stop, BLACK, 6);
    });
  };

  return [
    { box: tray, paint: paintTray },
    ...cubes.map(({ cube, area }): ViewNode => {
      const letter = board?.charAt(cube) ?? '';
      return {
        box: area,
        text: faceOf(letter),
        paint: (surface) => paintCube(surface, area, prefs.cubeStyle, letter, path.includes(cube)),
      };
    }),
  ];
}

/** The grid as it shows, a sentence a row. */
export function describeGrid(board: Board, quarters = 0): string[] {
  const faces = EVERY_CUBE.map((place) => faceOf(board.charAt(cubeShownAt(place, quarters))));
  return Array.from(
    { length: SIDE },
    (_, row) => `Row ${row + 1}: ${faces.slice(row * SIDE, (row + 1) * SIDE).join(', ')}.`,
  );
}
