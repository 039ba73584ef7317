// The results of a test run, for people and for other programs.

import { printable, printableName } from '../../emulator/host.ts';
import { print, tell } from '../io/output.ts';
import { hasFailed, type TapeResult } from './run-tape.ts';

/** In the order in which the summary counts them. */
const STATUSES = ['matched', 'changed', 'missing', 'unreadable', 'written', 'removed', 'obsolete'] as const;

interface PictureResult {
  readonly path: string;
  readonly status: (typeof STATUSES)[number];
  readonly reason?: string;
}

function picturesIn(result: TapeResult): PictureResult[] {
  const listed = (['matched', 'written', 'removed', 'obsolete'] as const).flatMap((status) =>
    result[status].map((path) => ({ path, status })),
  );
  return [...result.mismatches.map(({ path, status, reason }) => ({ path, status, reason })), ...listed];
}

export function announce(result: TapeResult): void {
  const indented = (text: string): string => text.replace(/^/gm, '     ');
  print(`${hasFailed(result) ? 'FAIL' : 'ok  '} ${printableName(result.tape)}`);
  for (const path of result.written) print(`     wrote ${printableName(path)}`);
  for (const path of result.removed) print(`     removed obsolete ${printableName(path)}`);
  for (const path of result.obsolete) print(`     obsolete ${printableName(path)}`);
  for (const { path, reason } of result.mismatches) tell(`     ${printableName(path)}: ${reason}`);
  if (result.warning) tell(indented(result.warning));
  if (result.error) tell(indented(result.error.message));
  if (result.error && process.env.INKEY_DEBUG) tell(indented(result.error.stack));
}

export function summarise(results: readonly TapeResult[], orphans: readonly string[]): string {
  const tally = (kinds: readonly string[], found: readonly string[]): string =>
    kinds
      .filter((kind) => found.includes(kind))
      .map((kind) => `${found.filter((each) => each === kind).length} ${kind}`)
      .join(', ') || 'none';
  const tapes = results.map((result) => (hasFailed(result) ? 'failed' : 'passed'));
  const pictures = [...results.flatMap(picturesIn).map(({ status }) => status), ...orphans.map(() => 'obsolete')];
  return `Tapes: ${tally(['passed', 'failed'], tapes)}\nPictures: ${tally(STATUSES, pictures)}`;
}

export function asJson(results: readonly TapeResult[], orphans: readonly string[]): object {
  const tapes = results.map((result) => {
    const { tape, error, warning } = result;
    const stack = process.env.INKEY_DEBUG ? error?.stack : undefined;
    const failure = error && { message: error.message, line: error.line, stack };
    return { tape, ok: !hasFailed(result), error: failure, warning, pictures: picturesIn(result) };
  });
  return { ok: tapes.every(({ ok }) => ok), tapes, orphans };
}

/** For HTML and XML alike. XML has no way to write half a surrogate pair, U+FFFE or U+FFFF. */
export function escapeMarkup(text: string): string {
  return printable(text)
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, '\ufffd');
}

function testCase({ tape, seconds, error, mismatches }: TapeResult): string {
  const name = escapeMarkup(printableName(tape));
  const opening = `    <testcase classname="inkey" name="${name}" file="${name}" time="${seconds.toFixed(3)}"`;
  const causes = [...(error ? [error.message] : []), ...mismatches.map(({ path, reason }) => `${path}: ${reason}`)];
  if (causes.length === 0) return `${opening}/>`;
  const tag = error?.isInput ? 'error' : 'failure';
  const text = escapeMarkup(causes.join('\n'));
  return `${opening}>\n      <${tag} message="${text.split('\n', 1).join()}">${text}</${tag}>\n    </testcase>`;
}

/** A tape is a test case. One that cannot be read is an error, and any other fault is a failure. */
export function asJunit(results: readonly TapeResult[]): string {
  const errors = results.filter(({ error }) => error?.isInput).length;
  const failures = results.filter(hasFailed).length - errors;
  const time = results.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(3);
  const totals = `name="inkey" tests="${results.length}" failures="${failures}" errors="${errors}" time="${time}"`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<testsuites ${totals}>
  <testsuite ${totals}>
${results.map(testCase).join('\n')}
  </testsuite>
</testsuites>
`;
}
