// Makes a checkout ready to run: installs what is missing and packs the lexicon and the listings. With `build`, it also
// builds dist/ if a source has changed since the last build; with `rebuild`, always. It is plain JavaScript because
// it runs before anything is installed, and it prints only to stderr.

import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SOURCES = ['api', 'charset', 'cli', 'emulator', 'roms-src', 'scripts/build', 'web', 'package-lock.json'];
const LEXICON_SOURCES = [
  'roms-src/lexicon/lists',
  'roms-src/lexicon/packing.ts',
  'roms-src/lexicon/versions.ts',
  'scripts/pack-lexicon.ts',
];
const LEXICON = 'roms-src/lexicon/packed.ts';
const LISTING_SOURCES = ['listings/spectrum', 'listings/zx81', 'scripts/pack-listings.ts'];
const LISTINGS = ['roms-src/basic/spectrum/packed.ts', 'roms-src/basic/zx81/packed.ts'];
const BUILT = 'dist/.built';

const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined);

function lastChange(path) {
  const found = statSync(path, { throwIfNoEntry: false });
  const inside = found?.isDirectory() ? readdirSync(path).map((name) => lastChange(join(path, name))) : [];
  return Math.max(found?.mtimeMs ?? 0, ...inside);
}

const isStale = (target, sources) => sources.some((source) => lastChange(source) > lastChange(target));

/** Without `words`, the command is a line for the shell. Node warns about a shell that is given separate words. */
function run(news, command, words) {
  console.error(news);
  // Under `npm pack --dry-run` or `npm install -g`, the inner npm must not inherit those settings.
  const env = { ...process.env, npm_config_dry_run: 'false', npm_config_global: 'false' };
  const options = { stdio: ['ignore', 2, 2], env };
  const { status, error } = words
    ? spawnSync(command, words, options)
    : spawnSync(command, { ...options, shell: true });
  if (error) console.error(error.message);
  if (status !== 0) process.exit(status ?? 1);
}

const runScript = (news, script) => run(news, process.execPath, ['--import', 'tsx', script]);

function isInstalled() {
  const { dependencies, devDependencies } = readJson('package.json');
  const locked = readJson('package-lock.json')?.packages;
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const installed = readJson(`node_modules/${name}/package.json`);
    return installed && (!locked || installed.version === locked[`node_modules/${name}`]?.version);
  });
}

function makeReady(goal) {
  // On Windows npm is a batch file, which only a shell can start.
  if (!isInstalled()) run('Installing packages...', 'npm install --no-save --ignore-scripts --include=dev');
  if (isStale(LEXICON, LEXICON_SOURCES)) {
    runScript('Packing the lexicon...', 'scripts/pack-lexicon.ts');
    utimesSync(LEXICON, new Date(), new Date());
  }
  if (LISTINGS.some((packed) => isStale(packed, LISTING_SOURCES))) {
    runScript('Packing the listings...', 'scripts/pack-listings.ts');
  }
  if (goal === 'rebuild' || (goal === 'build' && isStale(BUILT, SOURCES))) {
    rmSync(BUILT, { force: true });
    runScript('Building Inkey...', 'scripts/build/main.ts');
    writeFileSync(BUILT, '');
  }
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
// An installed package comes built and has no sources, but npm may still run its `prepare`.
if (existsSync('cli/main.ts')) makeReady(process.argv[2]);
