// `inkey test`: runs folders of tapes, and says what passed, what differs and what is left over.

import { readFileSync, rmSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { freeName, InputError, messageOf, printableName, quote } from '../../emulator/host.ts';
import type { RomFlags } from '../flags.ts';
import { attempt, statOf, writeAtomically } from '../io/files.ts';
import { print, printJson, tell } from '../io/output.ts';
import { setUp } from '../launch.ts';
import { isLinkArgument } from '../load-tape.ts';
import { isEvidence } from '../pictures/compare.ts';
import { findProject, nearestPackage } from '../project.ts';
import { reloaded } from '../testing/determinism.ts';
import { type Found, findTapes } from '../testing/find.ts';
import { runAll, work } from '../testing/pool.ts';
import { htmlReport, REPORT_MARK } from '../testing/report.ts';
import { announce, asJson, asJunit, summarise } from '../testing/results.ts';
import { hasFailed, runTape, type TapeResult } from '../testing/run-tape.ts';

interface TestFlags extends RomFlags {
  readonly update?: boolean;
  readonly report: string;
  readonly json?: boolean;
  readonly junit?: string;
  readonly grep?: string;
  readonly watch?: boolean;
  readonly timeout?: number;
  readonly jobs?: number;
  readonly worker?: boolean;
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

function patternOf(grep: string): RegExp {
  try {
    return new RegExp(grep.normalize(), 'i');
  } catch (error) {
    throw new InputError(messageOf(error), { file: '--grep' });
  }
}

function choose(paths: readonly string[], grep = ''): Found {
  const pattern = patternOf(grep);
  const matches = (path: string): boolean => pattern.test(path.normalize().replaceAll('\\', '/'));
  const { tapes, orphans } = findTapes(paths);
  if (tapes.length === 0) throw new InputError(`there are no *.tape files in ${paths.join(' or ')}`);
  if (!tapes.some(matches)) throw new InputError(`no tape's path matches ${quote(grep)}`, { file: '--grep' });
  return { tapes: tapes.filter(matches), orphans: orphans.filter(matches) };
}

async function runnerFor(flags: TestFlags): Promise<(tape: string) => Promise<TapeResult>> {
  const { update, timeout, rom } = flags;
  const setup = await setUp(flags, { timeout });
  const isFreshNeeded = update && setup.userRoms.length > 0;
  const fresh = isFreshNeeded ? await reloaded(async () => (await setUp({ rom }, { timeout })).userRoms) : undefined;
  return (tape) => runTape(tape, setup, { update, timeout, fresh });
}

/** It watches the tapes, their pictures, and the project or folder that each game is in, but not what a run writes. */
async function watch(
  paths: readonly string[],
  { rom = [], file = [], report, junit, update }: TestFlags,
): Promise<void> {
  const folders = paths
    .filter((path) => !isLinkArgument(path))
    .map((path) => (statOf(path)?.isFile() ? dirname(path) : path));
  const manifest = nearestPackage('.');
  const sources = [...rom.map(dirname), ...(manifest === undefined ? [] : [dirname(manifest)])];
  const outputs = [reportIn(report), junit ?? report].map((path) => resolve(path));
  const isOutput = (path: string): boolean =>
    outputs.includes(resolve(path)) ||
    isEvidence(path) ||
    /\.log$/.test(path) ||
    (update === true && /\.png$/i.test(path));
  await (await import('../testing/watch.ts')).watch([...new Set([...folders, ...sources, ...file])], isOutput);
}

/** The folder `tests`, or else this one. In a part of a project that has no tapes, it is the project's. */
function usualTapes(): string {
  const testsIn = (folder: string): string =>
    statOf(join(folder, 'tests'))?.isDirectory() ? join(folder, 'tests') : folder;
  const here = testsIn('.');
  return findTapes([here]).tapes.length > 0 ? here : testsIn(findProject()?.folder ?? '.');
}

export async function test(given: readonly string[], flags: TestFlags): Promise<void> {
  const { update, json, junit } = flags;
  if (flags.worker) return work(await runnerFor(flags));
  if (json && junit === '-') throw new InputError('--json and "--junit -" cannot both have stdout');
  const paths = given.length > 0 ? given : [usualTapes()];
  const { tapes, orphans } = choose(paths, flags.grep);
  if (flags.watch) return watch(paths, flags);

  const isForPeople = !json && junit !== '-';
  const results: TapeResult[] = [];
  // Only one process can read stdin.
  await runAll(tapes, await runnerFor(flags), flags.file?.includes('-') ? 1 : flags.jobs, (result) => {
    if (isForPeople) announce(result);
    results.push(result);
  });
  const summary = summarise(results, orphans);
  if (isForPeople) {
    for (const path of orphans) print(`     obsolete ${printableName(path)}: it has no tape, so remove it by hand`);
    print(`\n${summary}`);
  }
  if (json) printJson(asJson(results, orphans));
  if (junit !== undefined) writeAtomically(junit, asJunit(results));

  const report = reportIn(flags.report);
  if (!results.some(hasFailed)) return attempt('remove it', report, () => rmSync(report, { force: true }));
  process.exitCode = results.some(({ error }) => error?.isInput) ? 2 : 1;
  writeAtomically(report, htmlReport(results, summary));
  tell(`Report: ${report}`);
  if (!update && results.some(({ mismatches }) => mismatches.some(({ status }) => status !== 'unreadable'))) {
    tell('If the new pictures are right, run the same command with --update.');
  }
}
