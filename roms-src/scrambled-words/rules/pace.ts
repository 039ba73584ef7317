// The two options that change what a player can score. A challenge and a saved game each keep their own.

export const REGIONS = ['ntsc', 'pal'] as const;
export const KEYBOARDS = ['assisted', 'raw'] as const;

export interface Pace {
  readonly region: (typeof REGIONS)[number];
  readonly keyboard: (typeof KEYBOARDS)[number];
}

/** Frames for one pass of the listing's loop, most of them spent turning the timer into digits. */
export const TICK_FRAMES = { ntsc: 56, pal: 31 } as const;

/** Frames a second, so that one region's tick can be timed on the other's machine. */
export const FRAME_RATES = { ntsc: 59.93, pal: 50.65 } as const;
