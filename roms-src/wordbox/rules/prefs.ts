// The settings of the Prefs dialog, which all players share.

export const VOLUMES = ['OFF', 'Quiet', 'Moderate', 'Loud'] as const;
export const CUBE_STYLES = ['Bold Flat', 'Thin Highlighted'] as const;
export const SELECT_METHODS = ['DRAG', 'TAP'] as const;
export const SELECT_REGIONS = ['Circular', 'Square'] as const;

export const WIDEST_SPACING = 10;
export const LEAST_SENSITIVITY = 10;

export type CubeStyle = (typeof CUBE_STYLES)[number];

export interface Prefs {
  readonly volume: (typeof VOLUMES)[number];
  readonly cubeStyle: CubeStyle;
  /** Pixels between cubes. */
  readonly spacing: number;
  readonly method: (typeof SELECT_METHODS)[number];
  /** How far from its centre a cube feels the pen, in pixels: up to half its size. */
  readonly sensitivity: number;
  readonly region: (typeof SELECT_REGIONS)[number];
}

export const FIRST_PREFS: Prefs = {
  volume: 'Moderate',
  cubeStyle: 'Bold Flat',
  spacing: 6,
  method: 'DRAG',
  sensitivity: 13,
  region: 'Circular',
};

export function cubeSize(style: CubeStyle): number {
  return style === 'Bold Flat' ? 30 : 32;
}
