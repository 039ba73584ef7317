// The three levels. Any change here changes every numbered deal, and so needs a new revision.

import { COLOURS, type Colour, type Family } from './pieces.ts';

export const LEVELS = ['easy', 'medium', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

export const LEVEL_NAMES: Readonly<Record<Level, string>> = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };

export interface Recipe {
  readonly colours: readonly Colour[];
  /** The families of shapes, each listed as often as it should come up. */
  readonly families: readonly Family[];
  /** The fewest moves that are undone to make the board. */
  readonly moves: number;
}

function weighted(weights: Partial<Record<Family, number>>): Family[] {
  return Object.entries(weights).flatMap(([family, weight]) => Array<Family>(weight).fill(family as Family));
}

export const RECIPES: Readonly<Record<Level, Recipe>> = {
  easy: { colours: COLOURS.slice(0, 2), families: weighted({ single: 7, pair: 3 }), moves: 20 },
  medium: { colours: COLOURS.slice(0, 3), families: weighted({ single: 8, pair: 4, three: 1, corner: 2 }), moves: 18 },
  hard: {
    colours: COLOURS,
    families: weighted({ single: 9, pair: 4, three: 1, corner: 2, square: 1, tee: 1, plus: 1 }),
    moves: 18,
  },
};
