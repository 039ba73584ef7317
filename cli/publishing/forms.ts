// The three forms of a site: a folder that also works offline, a zip of a plainer one, and a single page.

import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { zipSync } from 'fflate';
import { gameModule, inPackage } from '../installation.ts';
import { bundleSite, type Site } from './bundle.ts';
import { KIT, type KitLicences, LICENCES } from './kit.ts';
import { licenceOfPackage, NOTICES, writeNotices } from './notices.ts';
import { type Contents, descriptionOf, pageOf, wholePageOf } from './page.ts';
import { PAGE, pageAndWorker, type SiteFiles } from './release.ts';

/** The path of a script or a style sheet. The service worker relies on its having a hash of the content. */
export const ASSET = /^assets\/site-[\da-f]{12}\.(js|css)$/;
const MANIFEST = 'manifest.webmanifest';
/** A zip holds local time, so this gives the same bytes in every time zone. */
const ZIP_DATE = new Date(1981, 2, 5, 12);

const inKit = (file: string): string => readFileSync(join(KIT, file), 'utf8');
const inPlayer = (file: string): Buffer => readFileSync(inPackage('dist', 'web', file));

/** Those of Inkey, of what it has put in the script, and of any package that a game imports. */
function noticesOf(sources: readonly string[]): string {
  const { player, wordList }: KitLicences = JSON.parse(inKit(LICENCES));
  const hasWords = sources.some((path) => resolve(path) === gameModule('lexicon', 'browser'));
  const packages = sources
    .flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [])
    .filter((folder) => existsSync(join(folder, 'package.json')));
  const others = [...new Set([inPackage(), ...packages])].map(licenceOfPackage);
  return writeNotices('This site', [...player, ...(hasWords ? [wordList] : []), ...others]);
}

async function contentsOf(site: Site, worksOffline: boolean): Promise<Contents> {
  const { code, sources } = await bundleSite(site, worksOffline);
  return { script: code, style: inKit('player.css'), icon: String(inPlayer('icon.svg')), notices: noticesOf(sources) };
}

function assetPath(content: string, extension: string): string {
  return `assets/site-${createHash('sha256').update(content).digest('hex').slice(0, 12)}.${extension}`;
}

/** The files that a folder and a zip have in common, and the page's tags for them. */
function linkedFiles({ script, style, icon, notices }: Contents): { files: SiteFiles; tags: string[] } {
  const [scriptPath, stylePath] = [assetPath(script, 'js'), assetPath(style, 'css')];
  return {
    files: new Map(Object.entries({ [scriptPath]: script, [stylePath]: style, 'icon.svg': icon, [NOTICES]: notices })),
    tags: [
      '<link rel="icon" href="./icon.svg" type="image/svg+xml" />',
      `<link rel="stylesheet" href="./${stylePath}" />`,
      `<script defer src="./${scriptPath}"></script>`,
    ],
  };
}

export async function siteAsFolder(site: Site): Promise<SiteFiles> {
  const { files: linked, tags } = linkedFiles(await contentsOf(site, true));
  const names = { name: site.title, short_name: site.title, description: descriptionOf(site) };
  const files = new Map([
    ...linked,
    ...['icon-192.png', 'icon-512.png'].map((icon) => [icon, inPlayer(icon)] as const),
    [MANIFEST, `${JSON.stringify({ ...JSON.parse(String(inPlayer(MANIFEST))), ...names }, null, 2)}\n`],
  ]);
  const page = pageOf(site, 'folder', [
    '<meta name="inkey-release" content="" />',
    `<link rel="manifest" href="./${MANIFEST}" />`,
    '<link rel="apple-touch-icon" href="./icon-192.png" />',
    ...tags,
  ]);
  return new Map([...pageAndWorker(page, files, inKit('sw.js')), ...files]);
}

/** It has no service worker: itch.io gives each upload a new address, so a stored copy would never be cleared away. */
export async function siteAsZip(site: Site): Promise<Uint8Array> {
  const { files, tags } = linkedFiles(await contentsOf(site, false));
  const entries = [[PAGE, pageOf(site, 'zip', tags)] as const, ...files];
  return zipSync(Object.fromEntries(entries.map(([path, content]) => [path, Buffer.from(content)])), {
    mtime: ZIP_DATE,
  });
}

export async function siteAsPage(site: Site): Promise<string> {
  return wholePageOf(site, await contentsOf(site, false));
}
