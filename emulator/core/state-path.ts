// Paths into a game's `state()`, such as `players.0.score`.

import type { Json } from './game.ts';

export function fieldsOf(value: Json | undefined): string[] {
  return typeof value === 'object' && value !== null ? Object.keys(value) : [];
}

export function fieldOf(value: Json | undefined, field: string): Json | undefined {
  const known = typeof value === 'object' && value !== null && Object.hasOwn(value, field);
  return known ? (value as Record<string, Json>)[field] : undefined;
}

/** The value at a path. A `*` stands for every element, and gives a list. */
export function valueAt(value: Json | undefined, path: readonly string[], depth = 0): Json | undefined {
  const field = path[depth];
  if (field === undefined || value === undefined) return value;
  if (field !== '*') return valueAt(fieldOf(value, field), path, depth + 1);
  const elements = Array.isArray(value)
    ? value
    : fieldsOf(value)
        .sort()
        .map((name) => fieldOf(value, name));
  return elements.map((element) => valueAt(element, path, depth + 1) ?? null);
}

const isPlain = (value: Json): boolean => typeof value !== 'object';

/** JSON with its fields sorted, so that equal values are equal text. */
export function canonicalJson(value: Json | undefined): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value ?? null);
  if (Array.isArray(value) && value.every(isPlain)) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(canonicalJson).join(',')}]`;
  let fields = '';
  for (const field of Object.keys(value).sort())
    fields += `${fields && ','}${JSON.stringify(field)}:${canonicalJson((value as Record<string, Json>)[field])}`;
  return `{${fields}}`;
}
