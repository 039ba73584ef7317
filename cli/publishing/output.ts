// Writes a site in the form that its path asks for. It replaces only what an earlier build made.

import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { extname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { InputError } from '../../emulator/host.ts';
import { attempt, statOf, writeAtomically } from '../io/files.ts';
import type { Site } from './bundle.ts';
import { ASSET, siteAsFolder, siteAsPage, siteAsZip } from './forms.ts';
import { type Form, markOf } from './page.ts';
import { PAGE, type SiteFiles } from './release.ts';

const FORMS: Readonly<Record<string, Form>> = { '.zip': 'zip', '.html': 'page', '.htm': 'page' };
/** A file manager leaves these in any folder that it has shown. */
const LITTER = ['.DS_Store', 'Thumbs.db', 'desktop.ini'];

function formOf(path: string): Form {
  return (!/[/\\]$/.test(path) && FORMS[extname(path).toLowerCase()]) || 'folder';
}

function namesIn(folder: string): string[] {
  return statOf(folder)?.isDirectory() ? attempt('read it', folder, () => readdirSync(folder)) : [];
}

function isEarlierBuild(path: string, form: Form): boolean {
  try {
    const bytes = readFileSync(form === 'folder' ? join(path, PAGE) : path);
    const page = form === 'zip' ? unzipSync(bytes, { filter: ({ name }) => name === PAGE })[PAGE] : bytes;
    return Buffer.from(page ?? []).includes(markOf(form));
  } catch {
    return false;
  }
}

/** Throws unless there is nothing at the path to lose. */
export function checkOutput(path: string): void {
  const refuse = (reason: string): never => {
    throw new InputError(reason, { file: path || '""' });
  };
  if (path === '' || path === '-') refuse('name a folder, a .zip or an .html file to write');
  const [form, found] = [formOf(path), statOf(path)];
  if (!found) return;
  if (form === 'folder' && !found.isDirectory()) refuse('this is a file; name a folder, a .zip or an .html file');
  if (form !== 'folder' && !found.isFile()) refuse(`this is not a file; to write into a folder, name it as ${path}/`);
  const isEmpty = form === 'folder' ? namesIn(path).every((name) => LITTER.includes(name)) : found.size === 0;
  if (isEmpty || isEarlierBuild(path, form)) return;
  const what = form === 'folder' ? 'folder has files that' : 'is a file that';
  refuse(`this ${what} "inkey build" did not make; choose another name, or move it away`);
}

/** Files that the author has added, such as a host's settings, stay. */
function writeFolder(folder: string, files: SiteFiles): void {
  // The page comes first, so that a folder is known for a build even if this one is cut off.
  for (const [path, content] of files) writeAtomically(join(folder, path), content);
  const assets = namesIn(join(folder, 'assets')).map((name) => `assets/${name}`);
  for (const path of assets.filter((asset) => ASSET.test(asset) && !files.has(asset))) {
    attempt('remove it', join(folder, path), () => rmSync(join(folder, path)));
  }
}

/** Gives the number of bytes written. */
export async function writeSite(site: Site, path: string): Promise<number> {
  const form = formOf(path);
  if (form === 'folder') {
    const files = await siteAsFolder(site);
    writeFolder(path, files);
    return [...files.values()].reduce((bytes, content) => bytes + Buffer.byteLength(content), 0);
  }
  const content = await (form === 'zip' ? siteAsZip(site) : siteAsPage(site));
  writeAtomically(path, content);
  return Buffer.byteLength(content);
}
