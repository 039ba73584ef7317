// The page as an author has it under `inkey serve`: it loads their games, reloads when they save a file, and shows
// their errors. No other page loads anything in this folder.

import { signal } from '@preact/signals-core';
import { type Fault, SOURCE_PATH, type Source, STATUS_PATH, type Status } from '../../cli/serving/protocol.ts';
import type { Rom } from '../../emulator/host.ts';
import { type StandaloneProgram, standaloneRom } from '../../roms-src/standalone.ts';
import type { App } from '../page/app.ts';
import { attempt } from '../page/notices.ts';
import { within } from '../page/parts.ts';
import { ownRoms, romWithId } from '../page/roms.ts';
import { SHELF } from '../page/routes.ts';
import { Bookmark } from './bookmark.ts';
import { type Crash, crashOf } from './crashes.ts';
import { overlay, type Shown } from './overlay.ts';

/** The page asks, because a browser allows only six open streams to one server, and an author may have more tabs. */
const ASK_MS = 250;
/** The server has been stopped, and may be started again. */
const ASK_AGAIN_MS = 3000;

const contentsOf = (name: string): string[] =>
  Array.from(document.querySelectorAll<HTMLMetaElement>(`meta[name="${name}"]`), ({ content }) => content);

async function importGame(address: string): Promise<Rom> {
  const module: { default: Rom; program?: StandaloneProgram } = await import(
    /* @vite-ignore */ new URL(address, document.baseURI).href
  );
  return module.program ? standaloneRom(module.program) : module.default;
}

async function ask<Answer>(path: string): Promise<Answer> {
  return (await fetch(path)).json();
}

async function faultOf({ reason, clues }: Crash): Promise<Fault> {
  return { reason, source: (await ask<Source | null>(`${SOURCE_PATH}?${new URLSearchParams(clues)}`)) ?? undefined };
}

/** `crash` gives what has gone wrong in the page itself, if anything has. */
function watchForEdits(version: string, bookmark: Bookmark, crash: () => Crash | undefined, hasPage: boolean): void {
  const shown = signal<Shown>();
  const startAgain = (): Promise<void> => attempt('The game did not restart.', () => bookmark.startAgain());
  within(new AbortController().signal, () => document.body.append(overlay(shown, startAgain)));
  let last: string | undefined;

  async function look(): Promise<void> {
    const status = await ask<Status>(STATUS_PATH);
    if (!status.fault && status.version !== version) return new Promise(() => location.reload());
    const crashed = crash();
    const cause = JSON.stringify(status.fault ?? crashed);
    if (cause === last) return;
    const fault = status.fault ?? (crashed && (await faultOf(crashed)));
    shown.value = fault && { ...fault, isCrash: !status.fault && hasPage, coversPage: hasPage };
    last = cause;
  }

  async function keepLooking(): Promise<void> {
    try {
      if (!document.hidden) await look();
      setTimeout(keepLooking, ASK_MS);
    } catch {
      setTimeout(keepLooking, ASK_AGAIN_MS);
    }
  }
  void keepLooking();
}

/** Gives the function that shows the first page. */
export async function loadOwnGames(app: App): Promise<() => Promise<void>> {
  const [version] = contentsOf('inkey-rom-version');
  let loadError: Crash | undefined;
  try {
    for (const address of contentsOf('inkey-rom')) ownRoms.push(await importGame(address));
  } catch (error) {
    loadError = crashOf(error);
  }
  if (version === undefined) return () => app.follow();

  return async () => {
    const bookmark = new Bookmark(app, version);
    const { hash } = location;
    const [only, another] = ownRoms;
    // While the games are broken, their address would be refused and lost. It waits, under the error.
    const isBroken = version === '' || loadError !== undefined;
    const hasPage = !isBroken || hash === SHELF || (await romWithId(hash.slice(SHELF.length))) !== undefined;
    watchForEdits(version, bookmark, () => loadError ?? bookmark.crash, hasPage);
    if (hasPage) await app.follow(bookmark.request() ?? (hash === '' && only && !another ? { rom: only } : undefined));
  };
}
