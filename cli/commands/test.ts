// `inkey test`: runs folders of tapes, and says what passed, what differs and what is left over.

import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { freeName, InputError, printableName } from '../../emulator/host.ts';
import type { RomFlags } from '../flags.ts';
import { attempt, statOf, writeAtomically } from '../io/files.ts';
import { print, tell } from '../io/output.ts';
import { setUp } from '../launch.ts';
import { findTapes } from '../testing/find.ts';
import { htmlReport, REPORT_MARK } from '../testing/report.ts';
import { hasFailed, runTape, type TapeResult } from '../testing/run-tape.ts';
import { explain } from '../user-roms/where.ts';

interface TestFlags extends RomFlags {
  readonly update?: boolean;
  readonly report: string;
}

function announce(result: TapeResult, update: boolean): void {
  print(`${hasFailed(result) ? 'FAIL' : 'ok  '} ${printableName(result.tape)}`);
  for (const path of result.written) print(`     wrote ${printableName(path)}`);
  for (const path of result.obsolete) print(`     ${update ? 'removed obsolete' : 'obsolete'} ${printableName(path)}`);
  for (const { path, reason } of result.mismatches) tell(`     ${printableName(`${path}: ${reason}`)}`);
  if (result.error) tell(explain(result.error).replace(/^/gm, '     '));
}

function summarise(results: readonly TapeResult[], orphans: number, update: boolean): string {
  const tally = (counts: Record<string, number>): string =>
    Object.entries(counts)
      .flatMap(([what, count]) => (count > 0 ? [`${count} ${what}`] : []))
      .join(', ') || 'none';
  const failed = results.filter(hasFailed).length;
  const mismatches = results.flatMap((result) => result.mismatches);
  const missing = mismatches.filter(({ isMissing }) => isMissing).length;
  const obsolete = results.flatMap((result) => result.obsolete).length;
  const pictures = tally({
    matched: results.reduce((sum, { matched }) => sum + matched, 0),
    changed: mismatches.length - missing,
    missing,
    written: results.flatMap(({ written }) => written).length,
    removed: update ? obsolete : 0,
    obsolete: orphans + (update ? 0 : obsolete),
  });
  return `Tapes: ${tally({ passed: results.length - failed, failed })}\nPictures: ${pictures}`;
}

function isOurReport(path: string): boolean {
  return (
    statOf(path)?.isFile() === true && attempt('read it', path, () => readFileSync(path, 'utf8')).includes(REPORT_MARK)
  );
}

/** Another program's page is never replaced. */
function reportIn(folder: string): string {
  const isTaken = (name: string): boolean =>
    statOf(join(folder, name)) !== undefined && !isOurReport(join(folder, name));
  return join(folder, freeName('index.html', isTaken));
}

export async function test(given: readonly string[], flags: TestFlags): Promise<void> {
  const { update = false } = flags;
  const paths = given.length > 0 ? given : [statOf('tests')?.isDirectory() ? 'tests' : '.'];
  const { tapes, orphans } = findTapes(paths);
  if (tapes.length === 0) throw new InputError(`there are no *.tape files in ${paths.join(' or ')}`);
  const setup = await setUp(flags);

  const results: TapeResult[] = [];
  for (const tape of tapes) {
    const result = await runTape(tape, setup, update);
    announce(result, update);
    results.push(result);
  }
  for (const path of orphans) print(`     obsolete ${printableName(path)}: it has no tape, so remove it by hand`);
  const summary = summarise(results, orphans.length, update);
  print(`\n${summary}`);

  const report = reportIn(flags.report);
  if (!results.some(hasFailed)) return attempt('remove it', report, () => rmSync(report, { force: true }));
  process.exitCode = results.some(({ error }) => error instanceof InputError) ? 2 : 1;
  writeAtomically(report, htmlReport(results, summary));
  tell(`Report: ${report}`);
  if (!update && results.some(({ mismatches }) => mismatches.length > 0)) {
    tell('If the new pictures are right, run the same command with --update.');
  }
}
