// Short ways to write the lines of a route. A route is a tape, without its first two lines, to a place that the
// explorer does not find by itself. Its `expect` lines prove that it gets there.

export const times = (count, lines) => Array(count).fill(lines).join('\n');

export const press = (...keys) => keys.map((key) => `press ${key}`).join('\n');

/** Holds a key for long enough that it repeats. */
export const hold = (key) => `key-down ${key}\nwait 60\nkey-up ${key}`;

/** Clicks labels in turn, slowly enough that no two clicks make a double one. */
export const click = (...labels) => labels.map((label) => `click "${label}"\nwait 34`).join('\n');

export function file(name, content) {
  return `file "${name}" ${typeof content === 'string' ? JSON.stringify(content) : content.toString('base64')}`;
}

export const savedFile = (name, data) => file(name, JSON.stringify({ inkey: 1, data }));
