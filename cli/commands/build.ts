// `inkey build`: publishes the author's games as a site of their own.

import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { InputError, plural, quote, type Rom, withoutOverrides } from '../../emulator/host.ts';
import { type StandaloneProgram, standaloneRom } from '../../roms-src/standalone.ts';
import { print, tell } from '../io/output.ts';
import { refuseTwins } from '../own-games.ts';
import { type MachineFlag, machineOf } from '../program-files.ts';
import { findProject, type Project } from '../project.ts';
import { KIT } from '../publishing/kit.ts';
import { checkOutput, writeSite } from '../publishing/output.ts';
import { readStandalone } from '../publishing/programs.ts';
import { loadUserRoms } from '../user-roms/load.ts';

interface BuildFlags extends MachineFlag {
  readonly output: string;
  readonly rom?: readonly string[];
  readonly title?: string;
  readonly url?: string;
}

const LONGEST_TITLE = 100;
const NO_GAMES =
  'there is no game to build; name a BASIC program or a --rom, or run this in a project from "inkey new"';

const distinct = (paths: readonly string[]): string[] => [...new Set(paths.map((path) => relative('.', path) || '.'))];

async function programAt(path: string, flag: MachineFlag): Promise<StandaloneProgram> {
  if (/\.[cm]?[jt]s$/i.test(path)) throw new InputError("a game's module needs --rom in front of it", { file: path });
  const { program, source } = await readStandalone(path, flag);
  if (source.machineCodeLines.length + source.warnings.length > 0) {
    tell(
      `${path} has lines that Inkey cannot run, and will stop at any that it reaches; "inkey basic check" lists them.`,
    );
  }
  return program;
}

function titleOf(given: string | undefined, [first, second]: readonly Rom[]): string {
  const title = withoutOverrides(given ?? (first && !second ? first.title : 'Games'))
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  if (title !== '' && [...title].length <= LONGEST_TITLE) return title;
  throw new InputError(
    `a site's title is 1 to ${LONGEST_TITLE} characters, unlike ${quote(title)}; give one with --title`,
  );
}

function checkAddress(url: string | undefined): string | undefined {
  if (url === undefined || /^https?:\/\/[^\s?#]+$/i.test(url)) return url;
  throw new InputError(`${quote(url)} is not the address of a page, such as https://example.org/game/`, {
    file: '--url',
  });
}

/** A game that has nothing to do with the project does not take its title. */
function titleFrom(project: Project | undefined, paths: readonly string[]): string | undefined {
  const own = project ? [...project.roms, ...project.programs] : [];
  return paths.length > 1 || paths.some((path) => own.includes(path)) ? project?.title : undefined;
}

export async function build(named: readonly string[], flags: BuildFlags): Promise<void> {
  if (!existsSync(join(KIT, 'player.js'))) throw new InputError('the player is not built; run "npm run build"');
  checkOutput(flags.output);
  const url = checkAddress(flags.url);
  const project = findProject();
  const chosen = named.length > 0 || flags.rom ? { roms: flags.rom ?? [], programs: named } : project;
  const [modules, listings] = [distinct(chosen?.roms ?? []), distinct(chosen?.programs ?? [])];
  const paths = [...modules, ...listings];
  if (paths.length === 0) throw new InputError(NO_GAMES);

  const programs: StandaloneProgram[] = [];
  for (const path of listings) programs.push(await programAt(path, machineOf(path, project, flags)));
  const roms = [...(await loadUserRoms(modules)), ...programs.map(standaloneRom)];
  refuseTwins(roms, paths);
  // A game that throws as its code loads is better found now than by its first player.
  for (const rom of roms) await rom.load();

  const title = titleOf(flags.title ?? titleFrom(project, paths), roms);
  const bytes = await writeSite({ title, url, modules, programs, roms }, flags.output);
  print(`Built ${title} in ${flags.output}: ${plural(roms.length, 'game')}, ${Math.round(bytes / 1000)} KB.`);
}
