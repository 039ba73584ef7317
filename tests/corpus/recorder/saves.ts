// Plays visits to a game as a host would, to make what players keep: share links, saves and side tapes.

import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { variedPlayerOf } from '../../endurance/player.ts';
import {
  browserStore,
  lastVisitKey,
  Random,
  record,
  shareLink,
  terminalStore,
  visit,
  writeBackup,
} from '../internals.ts';
import { diskOf } from '../packing.ts';
import { viewOf } from '../views.ts';

const SHARES_A_GAME = 6;
const ignore = () => {};

function playUntil(deck, player, random, isDone) {
  do deck.perform(player.act(deck, random));
  while (!isDone());
}

function playFor(deck, player, random, actions) {
  let left = actions;
  playUntil(deck, player, random, () => --left === 0);
}

/** Links to boards, deals, puzzles and chains, each with what it carries. */
export async function recordShares(rom, files) {
  const [player, random] = [await variedPlayerOf(rom), new Random(2)];
  const shares = new Map();
  for (let game = 0; game < SHARES_A_GAME; game++) {
    const deck = await record(rom, { seed: 12 * game, files: game % 2 ? files : undefined });
    playFor(deck, player, random, 10 + 12 * game);
    for (const share of deck.shares()) shares.set(shareLink(rom, share).fragment, share);
  }
  return Array.from(shares, ([link, { label, options, files }]) => ({ label, link, options, files }));
}

/** A finished visit, then one that leaves three side tapes and a game of the player's own under way. */
async function playVisits(rom, openStore, files, shares, host) {
  const [player, random] = [await variedPlayerOf(rom), new Random(3)];
  const midGame = (deck, actions) => {
    playFor(deck, player, random, actions);
    playUntil(deck, player, random, () => !player.isOver(deck));
  };
  const first = visit(rom, openStore(), ignore, host);
  await first.resume();
  await first.restart({ files, seed: 12 });
  playUntil(first.deck(), player, random, () => first.deck().frame > 300 && first.deck().atRest());
  await first.save();
  first.leave();

  const second = visit(rom, openStore(), ignore, host);
  await second.resume();
  midGame(second.deck(), 12);
  await second.restart({ seed: 24 });
  midGame(second.deck(), 16);
  await second.playFrom(second.deck().frame >> 1);
  second.tap('Left');
  midGame(second.deck(), 4);
  for (const { link } of shares.slice(0, 1)) {
    await second.openLink(link);
    second.tap('Left');
    midGame(second.deck(), 6);
  }
  await second.resume();
  midGame(second.deck(), 2);
  await second.save();
  second.leave();
}

/** What a save opens as. One that is at rest starts a new tape in the newest revision, whose screen may differ. */
async function opened(rom, key, save) {
  const game = visit(rom, browserStore(new Map([[key, save]]), ignore), ignore);
  await game.resume(key);
  game.deck().advance(1);
  const view = viewOf(game.deck());
  return { view: save.atRest ? { state: view.state } : view, disk: diskOf(game.deck().files) };
}

/** Single saves from along one game: the first on each screen, at rest and not. */
export async function recordMidGameSaves(rom, files) {
  const [player, random] = [await variedPlayerOf(rom), new Random(4)];
  const records = new Map();
  const game = visit(rom, browserStore(records, ignore), ignore);
  await game.resume();
  await game.restart({ files, seed: 13 });
  const deck = game.deck();
  const saves = new Map();
  for (let action = 0; action < 60; action++) {
    deck.perform(player.act(deck, random));
    const name = `${deck.state().screen}${deck.atRest() ? ', at rest' : ''}${action < 20 ? '' : ', later on'}`;
    if (saves.has(name)) continue;
    await game.save();
    const save = records.get(rom.id);
    saves.set(name, { name, save, ...(await opened(rom, rom.id, save)) });
  }
  return [...saves.values()];
}

/** The file that "Export saves" makes, and what each of its records opens as. */
export async function recordExport(games) {
  const [records, entries] = [new Map(), []];
  for (const { rom, files, shares } of games) {
    const host = { settings: { pointer: 'finger' } };
    await playVisits(rom, () => browserStore(records, ignore), files, shares, host);
    if (!records.has(lastVisitKey(rom))) throw new Error(`The visits to ${rom.id} left no last visit`);
    for (const [key, save] of records) {
      if (save.rom === rom.id) entries.push({ key, rom: rom.id, ...(await opened(rom, key, save)) });
    }
  }
  return { file: writeBackup([...records]), entries };
}

/** The terminal's data folder, file by file, and what each save in it opens as. */
export async function recordTerminal(games) {
  const folder = mkdtempSync(join(tmpdir(), 'inkey-corpus-'));
  const [contents, entries] = [{}, []];
  for (const { rom, files, shares } of games) {
    if (!(await record(rom)).machine.characterScreen) continue;
    await playVisits(rom, () => terminalStore(folder, rom, ignore), files, shares);
    for (const path of readdirSync(folder, { recursive: true }).sort()) {
      if (!path.startsWith(rom.id) || !path.endsWith('.json')) continue;
      const key = path.slice(0, -'.json'.length);
      contents[path] = readFileSync(join(folder, path), 'utf8');
      entries.push({ key, rom: rom.id, ...(await opened(rom, key, JSON.parse(contents[path]))) });
    }
  }
  rmSync(folder, { recursive: true });
  return { folder: contents, entries };
}
