// The two builds that are measured side by side: this checkout, and the release that it must be no worse than.

import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';
import { buildSync } from 'esbuild';
import { InputError } from '../../emulator/errors.ts';
import type { Rom } from '../../emulator/index.ts';
import { SCRATCH } from './support.ts';

export const RELEASE = '0e57a48';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export interface Build {
  readonly name: 'ours' | 'release';
  /** A checkout, with its dist/ built. */
  readonly root: string;
  /** Calls a function of workloads.ts on this build's code, in a fresh process, and gives its result. */
  run(workload: string, ...inputs: unknown[]);
}

export type Builds = Readonly<Record<Build['name'], Build>>;

/** What a benchmark is asked to do. */
export interface Plan {
  readonly builds: Builds;
  readonly roms: readonly Rom[];
  /** Do a token amount of work, only to see that the benchmark runs. */
  readonly quick: boolean;
}

/** The release is unpacked, installed and built once, in the user's cache folder. */
function releaseFolder(): string {
  const folder = join(envPaths('inkey-bench', { suffix: '' }).cache, RELEASE);
  const finished = join(folder, '.finished');
  if (existsSync(finished)) return folder;

  const archive = join(SCRATCH, 'release.tar');
  if (spawnSync('git', ['archive', '-o', archive, RELEASE], { cwd: ROOT }).status !== 0) {
    throw new InputError(
      `The benchmarks compare with the release, commit ${RELEASE}, and git cannot find it here. ` +
        'Run them in a clone with its whole history; "git fetch --unshallow" completes a shallow one.',
    );
  }
  console.error(`Building the release in ${folder}...`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const options = { cwd: folder, stdio: ['ignore', 2, 2], shell: process.platform === 'win32' };
  execFileSync('tar', ['-xf', archive], options);
  // Its `prepare` script builds it.
  execFileSync('npm', ['ci', '--include=dev', '--ignore-scripts=false', '--no-audit', '--no-fund'], options);
  writeFileSync(finished, '');
  return folder;
}

function buildOf(name: Build['name'], root: string, subject: string): Build {
  const outdir = join(SCRATCH, name);
  buildSync({
    absWorkingDir: ROOT,
    entryPoints: ['tests/bench/workloads.ts'],
    outdir,
    outExtension: { '.js': '.mjs' },
    // As in the product, a game's code is in memory only if it is played.
    splitting: true,
    alias: { subject: `./tests/bench/${subject}`, release: root },
    bundle: true,
    platform: 'node',
    format: 'esm',
    banner: { js: 'const require = (id) => process.getBuiltinModule(id);' },
    // The builds mark their side effects differently, which must not decide what each one loads.
    ignoreAnnotations: true,
  });
  const program = join(outdir, 'workloads.mjs');
  const run = (...call) =>
    JSON.parse(execFileSync(process.execPath, [program], { input: JSON.stringify(call), maxBuffer: 2 ** 26 }));
  return { name, root, run };
}

export function prepareBuilds(): Builds {
  return {
    ours: buildOf('ours', ROOT, 'subject.ts'),
    release: buildOf('release', releaseFolder(), 'release-subject.ts'),
  };
}
