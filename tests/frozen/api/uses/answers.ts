// What the uses have in common. The sample values have wide types, so a parameter that is narrowed fails to compile.

export const text = 'Ada' as string;
export const count = 2 as number;
export const flag = true as boolean;
export const key = 'Enter' as string;
export const point = { x: count, y: count } as { readonly x: number; readonly y: number };
export const place = { ...point, width: 120, height: 60 } as Place;
export const texts = ['one', 'two'] as readonly string[];
export const bytes = Uint8Array.of(1, 2, 3) as Uint8Array;

export type Place = { readonly x: number; readonly y: number; readonly width: number; readonly height: number };
export type Actions = readonly { readonly label: string; readonly key: string }[];

export const answers: unknown[] = [];

/** Checks a result's type, and keeps its value to compare with the one that the release gave. */
export function is<Type>(value: Type): void {
  answers.push(JSON.parse(JSON.stringify(value ?? null)));
}

/** Each member of a union in turn, so that none of them can be dropped from a parameter. */
export function each<const Value>(values: readonly Value[], use: (value: Value) => unknown): void {
  for (const value of values) use(value);
}

/**
 * Keeps only what the game's own scene put into the hooks' answers. What the machine adds for a finger or a screen
 * reader reaches no tape, so it may be improved.
 */
export function hooksAre(actions: Actions, zoom: Place | undefined, sentences: readonly string[]): void {
  const isOwnScene = texts.every((sentence) => sentences.includes(sentence));
  is(isOwnScene && { zoom, key: actions.find(({ label }) => label === text)?.key });
}
