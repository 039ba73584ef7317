// `tsx tests/endurance/fuzz-work.ts [TRIES]` holds each parser's work in proportion to its input. It swells a sample by
// repeating two parts of it, doubles that twice, and prints the tries in which the work grew faster, as JSON.
//
// Work is counted, not timed: it is how many blocks of our own code V8 says have run. That leaves out what happens
// inside a built-in, such as a pattern. Code is counted only if it loads after counting starts, hence the process.

import { Session } from 'node:inspector/promises';

const inspector = new Session();
inspector.connect();
await inspector.post('Profiler.enable');
await inspector.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });

const { isRefusal } = await import('../../emulator/errors.ts');
const { Random } = await import('../../emulator/index.ts');
const { TARGETS } = await import('./fuzz-targets.ts');

const REPEATS = 250;
/** Doubling the input doubles the extra work if that is in proportion, and quadruples it if it goes by the square. */
const MOST_GROWTH = 3;
/** A longer input may be refused for another reason, so each byte that was added may cost this much in any case. */
const WORK_A_BYTE = 20;
/** V8 does not count a call that its compiler has done away with, so the counts wobble a little. */
const WOBBLE = 5000;

async function workSinceLastAsked(): Promise<number> {
  const { result } = await inspector.post('Profiler.takePreciseCoverage');
  const ours = result.filter(({ url }) => url.startsWith('file:') && !url.includes('/node_modules/'));
  const ranges = ours.flatMap(({ functions }) => functions.flatMap((each) => each.ranges));
  return ranges.reduce((sum, { count }) => sum + count, 0);
}

/** A change that repeats two lines, words or letters of a text, or an element of a list. It counts what it adds. */
function swelling(times: number) {
  const change = {
    added: 0,
    bytes(original, random) {
      const unit = random.pick([/(?<=\n)/, /(?<=\n)/, /(?<= )/, '']);
      const parts = Buffer.from(original).toString().split(unit);
      for (const at of new Set([random.int(parts.length), random.int(parts.length)])) {
        parts[at] = parts[at]?.repeat(times) ?? '';
        change.added += parts[at].length;
      }
      return new Uint8Array(Buffer.from(parts.join('')));
    },
    value(original, random) {
      if (typeof original === 'string') return Buffer.from(change.bytes(original, random)).toString();
      const inner = Object.keys(original ?? {}).filter((field) => /string|object/.test(typeof original[field]));
      if (inner.length === 0) return original;
      const field = random.pick(inner);
      if (!Array.isArray(original)) return { ...original, [field]: change.value(original[field], random) };
      const element = random.int(2) ? change.value(original[field], random) : original[field];
      const copies = element === original[field] ? times : 1;
      change.added += (copies - 1) * JSON.stringify(element).length;
      return original.toSpliced(Number(field), 1, ...Array(copies).fill(element));
    },
  };
  return change;
}

/** Gives how many bytes were added. */
async function tryOnce(attempt, seed: number, times: number): Promise<number> {
  const change = swelling(times);
  try {
    await attempt(new Random(seed), change);
  } catch (error) {
    if (!isRefusal(error)) throw new Error(`seed ${seed}: ${error.message}`, { cause: error });
  }
  return change.added;
}

async function measure(attempt, seed: number, times: number) {
  const added = await tryOnce(attempt, seed, times);
  return { work: await workSinceLastAsked(), added };
}

async function outOfProportion(attempt, tries: number): Promise<string[]> {
  const found = [];
  // A first run also loads whatever it needs, which must not be counted.
  for (let seed = 0; seed < tries; seed++) await tryOnce(attempt, seed, 1);
  await workSinceLastAsked();
  for (let seed = 0; seed < tries; seed++) {
    const [small, medium, large] = [
      await measure(attempt, seed, REPEATS),
      await measure(attempt, seed, 2 * REPEATS),
      await measure(attempt, seed, 4 * REPEATS),
    ];
    const allowed = MOST_GROWTH * Math.max(0, medium.work - small.work) + WORK_A_BYTE * (large.added - medium.added);
    if (large.work - medium.work > allowed + WOBBLE)
      found.push(`seed ${seed}: ${small.work}, ${medium.work}, ${large.work}`);
  }
  return found;
}

/** It compares each line with every other, to show that such a parser would be caught. */
function wasteful(random, change) {
  const lines = Buffer.from(change.bytes('one\ntwo\nthree\n', random)).toString().split('\n');
  return lines.map((line) => lines.filter((other) => other === line).length);
}

const parsers = Object.entries({ ...TARGETS, wasteful: { attempt: wasteful } }).filter(([, { plays }]) => !plays);
const report = {};
for (const [name, { attempt }] of parsers) report[name] = await outOfProportion(attempt, Number(process.argv[2] ?? 12));
console.log(JSON.stringify(report, undefined, 2));
