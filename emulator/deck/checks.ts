// Runs a tape's checks (`expect`, `expect-no`, `expect-state` and `sync`), and words their failures.

import type { Json } from '../core/game.ts';
import type { Kernel } from '../core/kernel.ts';
import { canonicalJson, fieldOf, fieldsOf, valueAt } from '../core/state-path.ts';
import { CheckError, type Place } from '../errors.ts';
import type { Check } from '../tape/commands.ts';
import type { LineReader } from '../tape/line-reader.ts';
import { collapseSpace, printable, quote, unknownWord } from '../text/words.ts';
import { explainDesync } from './desync.ts';

export function shows(kernel: Kernel, text: string): boolean {
  return collapseSpace(kernel.display.lines().join(' ')).includes(text);
}

function screenText(kernel: Kernel): string[] {
  return kernel.display.lines().map((line) => `  | ${printable(line)}`.trimEnd());
}

/** A failure, with the screen's text under it. */
export function failure(kernel: Kernel, reason: string, place: Place): CheckError {
  const heading = `${reason} (frame ${kernel.clock.frame}). The screen says:`;
  return new CheckError([heading, ...screenText(kernel)].join('\n'), place);
}

/** The fields of a path. One that has a dot in it, as a player's name may, is kept whole if the value has it. */
function pathIn(value: Json | undefined, text: string): string[] {
  // The state's depth, and not the text's length, bounds the recursion.
  if (value === undefined) return text.split('.');
  const dotted = fieldsOf(value).find((field) => field.includes('.') && `${text}.`.startsWith(`${field}.`));
  const field = dotted ?? text.split('.', 1).join();
  return field === text ? [field] : [field, ...pathIn(fieldOf(value, field), text.slice(field.length + 1))];
}

function stateMismatch(kernel: Kernel, check: Check & { type: 'expect-state' }): string | undefined {
  const state = kernel.game.state();
  const path = pathIn(state, check.path);
  const actual = valueAt(state, path);
  if (actual === undefined) {
    const lost = path.findIndex((_, depth) => valueAt(state, path.slice(0, depth + 1)) === undefined);
    const known = fieldsOf(valueAt(state, path.slice(0, lost)));
    return `the state has no ${quote(check.path)}: ${unknownWord('field', path[lost] ?? '', known)}`;
  }
  const [wanted, found] = [canonicalJson(check.value), canonicalJson(actual)];
  return wanted === found ? undefined : printable(`expected ${check.path} to be ${wanted}, but it is ${found}`);
}

/** The reader has just read the check. */
export function runCheck(kernel: Kernel, check: Check, reader: LineReader): void {
  const { place } = reader;
  if (check.type === 'sync') {
    const hash = kernel.syncHash();
    if (hash === check.hash) return;
    const heading = `out of sync at frame ${kernel.clock.frame}: the tape has ${check.hash}, the run has ${hash}.`;
    const lines = [heading, ...explainDesync(kernel, reader), 'The screen says:', ...screenText(kernel)];
    throw new CheckError(lines.join('\n'), place, { code: 'out-of-sync' });
  }
  if (check.type === 'expect-state') {
    const mismatch = stateMismatch(kernel, check);
    if (mismatch) throw failure(kernel, mismatch, place);
  } else if (shows(kernel, check.text) !== (check.type === 'expect')) {
    throw failure(kernel, `expected ${check.type === 'expect' ? '' : 'no '}${quote(check.text)} on the screen`, place);
  }
}
