// Tapes that someone wrote: those of tests/tapes/, and the routes.

import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { optionsOf, replay } from '../internals.ts';
import { freezeTape, Take } from './take.ts';

export function writtenTapesOf(rom) {
  const folder = join('tests/tapes', rom.id);
  const names = readdirSync(folder).filter((name) => name.endsWith('.tape'));
  return names.sort().map((name) => [basename(name, '.tape'), readFileSync(join(folder, name), 'utf8')]);
}

/** Each route as a whole tape: by mouse and by finger, if it points at anything and the machine has both. */
export async function routesOf(rom) {
  const { routes } = await import(`./routes/${rom.id}.ts`);
  return Object.entries(routes).flatMap(([name, lines]) => {
    const tape = (option) => `inkey-tape 1\nrom ${rom.id}\n${option}${lines.replace(/^ +/gm, '')}\n`;
    const hasBoth = optionsOf(rom).pointer && /click|drag|button-down/.test(lines);
    return [[name, tape('')], ...(hasBoth ? [[`${name}-by-finger`, tape('option pointer finger\n')]] : [])];
  });
}

/** Acts out a written tape on a live deck, which records it as raw input. */
export async function reenact(rom, name, text, otherFiles = []) {
  const { header } = await replay(text, name);
  const take = await Take.start(rom, { ...header, files: new Map([...otherFiles, ...header.files]) });
  const lines = text.split('\n');
  const firstAction = lines.findIndex((line) => !/^(#|$|inkey-tape|rom|seed|clock|option|file)/.test(line));
  for (const [at, line] of lines.entries()) {
    try {
      if (at >= firstAction && !line.startsWith('shot')) take.perform(line);
    } catch (cause) {
      throw new Error(`${rom.id}/${name}, line ${at + 1} (${line}): ${cause.message}`, { cause });
    }
  }
  return take.cut();
}

/** A written tape as it is, but naming today's revisions, with a checkpoint at each shot. */
export async function freezeWritten(rom, name, text) {
  const deck = await replay(text, name);
  const frames = [];
  deck.onShot = () => frames.push(deck.frame);
  deck.seek();
  const { revision, machineRevision } = deck.header;
  const named = text
    .replace(/^(machine-)?revision .*\n/gm, '')
    .replace(/^rom .*\n/m, `$&revision ${revision}\nmachine-revision ${machineRevision}\n`);
  const [frozen] = await freezeTape(`${rom.id}/written/${name}`, { tape: named, frames: [...frames, deck.frame] });
  return frozen;
}
