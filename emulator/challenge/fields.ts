// Checks the fields of a challenge's files. Every game downloads this before it can start, and valibot, which checks
// other files, is several times its size. Each check gives the value back, or throws.

function sound<Value>(value: unknown, isSound: boolean): Value {
  if (!isSound) throw new TypeError('A field of a challenge is damaged');
  return value as Value;
}

export function fields(value: unknown): Readonly<Record<string, unknown>> {
  return sound(value, typeof value === 'object' && value !== null);
}

export function text(value: unknown, longest = Number.POSITIVE_INFINITY, pattern = /^/): string {
  return sound(value, typeof value === 'string' && value.length <= longest && pattern.test(value));
}

export function date(value: unknown): string {
  return text(value, 10, /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/);
}

export function oneOf<Value>(value: unknown, choices: readonly Value[]): Value {
  return sound(value, choices.includes(value as Value));
}

export function list<Item>(value: unknown, most: number, check: (item: unknown) => Item): Item[] {
  return sound<unknown[]>(value, Array.isArray(value) && value.length <= most).map((item) => check(item));
}

export function optional<Value>(value: unknown, check: (value: unknown) => Value): Value | undefined {
  return value === undefined ? undefined : check(value);
}

/** Leaves out the fields that are undefined, as the file did. */
export function present<Fields extends object>(checked: Fields): Fields {
  const kept = {} as Fields;
  for (const field in checked) if (checked[field] !== undefined) kept[field] = checked[field];
  return kept;
}
