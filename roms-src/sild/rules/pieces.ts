// The colours and shapes that pieces come in.

/** Purple, grey, lime and cyan. Gold and red are kept for the outlines. */
export const COLOURS = ['P', 'G', 'L', 'C'] as const;
export type Colour = (typeof COLOURS)[number];

export const COLOUR_NAMES: Readonly<Record<Colour, string>> = { P: 'purple', G: 'grey', L: 'lime', C: 'cyan' };

/** Each family in every orientation, as rows from the top. */
export const FAMILIES = {
  single: ['#'],
  pair: ['##', '#/#'],
  three: ['###', '#/#/#'],
  corner: ['#./##', '.#/##', '##/#.', '##/.#'],
  square: ['##/##'],
  tee: ['.#./###', '###/.#.', '#./##/#.', '.#/##/.#'],
  plus: ['.#./###/.#.'],
} as const;
export type Family = keyof typeof FAMILIES;
export type Shape = (typeof FAMILIES)[Family][number];

export const SHAPES: readonly Shape[] = Object.values(FAMILIES).flat();

export type Piece = { readonly shape: Shape; readonly colour: Colour };

/** For each column of a shape, from the left, the rows that it fills, lowest first. Row 0 is the floor. */
export type Footprint = readonly (readonly number[])[];

function readShape(shape: Shape): Footprint {
  const rows = shape.split('/').reverse();
  return [...(rows[0] ?? '')].map((_, across) => rows.flatMap((row, up) => (row[across] === '#' ? [up] : [])));
}

const FOOTPRINTS: ReadonlyMap<Shape, Footprint> = new Map(SHAPES.map((shape) => [shape, readShape(shape)]));

export function footprint({ shape }: Piece): Footprint {
  return FOOTPRINTS.get(shape) ?? [];
}

export function widthOf(piece: Piece): number {
  return footprint(piece).length;
}

export function heightOf({ shape }: Piece): number {
  return shape.split('/').length;
}

export function sizeOf(piece: Piece): number {
  return footprint(piece).flat().length;
}

const SHAPE_NAMES: Readonly<Record<Shape, string>> = {
  '#': 'block',
  '##': 'flat pair',
  '#/#': 'upright pair',
  '###': 'flat three',
  '#/#/#': 'upright three',
  '#./##': 'corner, top right open',
  '.#/##': 'corner, top left open',
  '##/#.': 'corner, bottom right open',
  '##/.#': 'corner, bottom left open',
  '##/##': 'square',
  '.#./###': 'tee, pointing up',
  '###/.#.': 'tee, pointing down',
  '#./##/#.': 'tee, pointing right',
  '.#/##/.#': 'tee, pointing left',
  '.#./###/.#.': 'plus',
};

export function nameOf({ shape, colour }: Piece): string {
  return `${COLOUR_NAMES[colour]} ${SHAPE_NAMES[shape]}`;
}
