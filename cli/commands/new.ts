// `inkey new`: a project with a tiny game in it, and a tape test that passes.

import { execSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { basename, join, normalize, resolve } from 'node:path';
import {
  CheckError,
  InputError,
  MACHINES,
  type MachineId,
  quote,
  stripAccents,
  unknownWord,
} from '../../emulator/host.ts';
import { ROMS } from '../../roms-src/catalogue.ts';
import { inPackage, manifest } from '../installation.ts';
import { attempt, statOf, writeAtomically } from '../io/files.ts';
import { print } from '../io/output.ts';
import { loadOwnGames } from '../own-games.ts';
import { findProject, type Project } from '../project.ts';
import { findTapes } from '../testing/find.ts';
import { runTape } from '../testing/run-tape.ts';

const LONGEST_ID = 40;
/** It has to fit on a line of a Sinclair. */
const LONGEST_TITLE = 24;

interface Starter {
  /** A machine's id, or a BASIC's. It names a folder of templates/ too. */
  readonly id: string;
  readonly machine: MachineId;
  /** The folder of templates/ that makes it a project. */
  readonly language: 'typescript' | 'basic';
}

function findStarter(name: string): Starter {
  const starters: Starter[] = [
    ...Object.values(MACHINES).map(({ id }) => ({ id, machine: id, language: 'typescript' as const })),
    ...ROMS.filter(({ language }) => language).map(({ id, machine }) => ({ id, machine, language: 'basic' as const })),
  ];
  const starter = starters.find(({ id }) => id === name.toLowerCase());
  if (starter) return starter;
  const ids = starters.map(({ id }) => id);
  throw new InputError(unknownWord('machine', name, ids));
}

/** `games/Hunt the Wumpus` has the id `hunt-the-wumpus`. */
function namesOf(folder: string): { id: string; title: string } {
  const words = stripAccents(basename(resolve(folder))).match(/[a-z0-9]+/gi) ?? [];
  const id = words.join('-').toLowerCase();
  if (id === '' || id.length > LONGEST_ID) {
    throw new InputError(`${quote(folder)} cannot name a game: use 1 to ${LONGEST_ID} letters, digits and hyphens`);
  }
  // It would share that game's saves.
  if (ROMS.some((rom) => rom.id === id))
    throw new InputError(`Inkey has a game named ${quote(id)}; choose another name`);
  const title = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join(' ');
  return { id, title: title.slice(0, LONGEST_TITLE).trim() };
}

function copyTemplate(template: string, folder: string, fill: (text: string) => string): void {
  const source = inPackage('templates', template);
  for (const name of readdirSync(source, { recursive: true, encoding: 'utf8' })) {
    if (statSync(join(source, name)).isDirectory()) continue;
    // Some names would take effect, or be left out by npm, if the template bore them.
    const target = fill(name).replace(/\.in$/, '').replace(/^dot-/, '.');
    writeAtomically(join(folder, target), fill(readFileSync(join(source, name), 'utf8')));
  }
}

/** The project gets its own copy of this very Inkey, so it installs anywhere and needs no registry to have one. */
function vendorInkey(folder: string): void {
  const vendor = resolve(folder, 'vendor');
  attempt('write it', vendor, () => mkdirSync(vendor));
  attempt('pack Inkey into it with npm', vendor, () => {
    // Windows starts npm only through a shell. The paths go in by other ways, so that nothing needs quoting.
    const env = { ...process.env, npm_config_pack_destination: vendor };
    execSync('npm pack --ignore-scripts --dry-run=false --silent', { cwd: inPackage(), env, stdio: 'pipe' });
  });
}

async function takeFirstPictures(folder: string): Promise<void> {
  const setup = { roms: await loadOwnGames(findProject(folder) as Project), launch: {} };
  for (const tape of findTapes([join(folder, 'tests')]).tapes) {
    const { error } = await runTape(tape, setup, { update: true });
    if (error) throw new (error.isInput ? InputError : CheckError)(error.message);
  }
}

export async function newGame(name: string, flags: { machine: string }): Promise<void> {
  const folder = normalize(name);
  const starter = findStarter(flags.machine);
  const { machine } = starter;
  const { id, title } = namesOf(folder);
  const existed = statOf(folder) !== undefined;
  const contents = (): string[] =>
    attempt('use it', folder, () => readdirSync(folder)).filter((name) => name !== '.git');
  if (existed && contents().length > 0)
    throw new InputError('this folder is not empty; choose a new name', { file: folder });

  const { version, devDependencies } = manifest();
  const blanks: Record<string, string | undefined> = {
    'my-game': id,
    'My Game': title,
    $MACHINE_NAME: MACHINES[machine].name,
    $MACHINE: machine,
    $INKEY: `file:vendor/inkey-${version}.tgz`,
    $TYPESCRIPT: devDependencies.typescript,
  };
  const fill = (text: string): string => text.replace(/my-game|My Game|\$[A-Z_]+/g, (blank) => blanks[blank] ?? blank);
  try {
    for (const template of ['common', starter.language, starter.id]) copyTemplate(template, folder, fill);
    await takeFirstPictures(folder);
    vendorInkey(folder);
  } catch (error) {
    // Half a project would only be in the way of the next try.
    if (statOf(folder)) for (const name of existed ? contents() : ['']) rmSync(join(folder, name), { recursive: true });
    throw error;
  }
  const cd = /^[\w./-]+$/.test(folder) ? folder : `"${folder}"`;
  print(
    `Made ${title}, a game for the ${MACHINES[machine].name}. Next:\n\n  cd ${cd}\n  npm install\n  npm test\n  npm start`,
  );
}
