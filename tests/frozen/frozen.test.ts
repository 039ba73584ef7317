import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { Deck } from '../../emulator/deck/deck.ts';
import { readLink } from '../../emulator/deck/link.ts';
import { readSave } from '../../emulator/session/save.ts';
import { Session } from '../../emulator/session/session.ts';
import { summaryOfSave } from '../../emulator/session/summary.ts';
import { findRom } from '../../emulator/tape/header.ts';
import { readTape } from '../../emulator/tape/tape.ts';
import { CATALOGUE } from '../../roms-src/catalogue.ts';
import { readChain } from '../../roms-src/gridscrabble/file/referee.ts';
import { scoresByName } from '../../roms-src/gridscrabble/rules/position.ts';
import { loadLexicons } from '../../roms-src/lexicon/index.ts';
import { readPuzzleFile } from '../../roms-src/wordblock/file/code.ts';
import { makeHost } from '../support/host.ts';
import { frozen, frozenSave } from './samples.ts';

/**
 * Each tape plays one whole game and stops in a second, at `end`, where its save was made too. `link` and `disk`
 * are lines of a tape that look for everything that the link, or the disk alone, should hold.
 */
const SAMPLES = {
  'scrambled-words': {
    end: { scores: [119, 60], wordsPlayed: 3, best: { name: 'CLIVE', score: 600 } },
    link: 'expect-state scores [119, 60]',
    disk: 'expect-state best {"name": "CLIVE", "score": 600}',
  },
  sild: {
    end: { level: 'medium', deal: 6860, piecesLeft: 35, score: -5 },
    link: 'expect-state deal 6860\nexpect-state pattern.0 "LGPPLGPP"\nexpect-state piecesLeft 40',
    disk: `expect-state columns.1 "LGPLGPPL"\nexpect-state piecesLeft 35
      type "mts"\nexpect "92"\nexpect "29018"`,
  },
  gridscrabble: {
    end: { scores: { Fox: 23, Owl: 173 }, remix: 4 },
    link: 'expect-state scores {"Fox": 23, "Owl": 173}',
    disk: `press Enter\nclick "Continue"\nexpect-state scores {"Fox": 23, "Owl": 173}
      press Escape\nclick "Quit"\nclick "Load"\nclick "2 Fox and Owl"\nexpect-state scores {"Fox": 108, "Owl": 598}`,
  },
  wordblock: {
    end: { puzzle: 'Puzzle 1', score: 1060, sequence: 3, display: 'colour' },
    link: 'wait 1\nexpect-state puzzle "From Zoë"\nexpect "30"',
    disk: `wait 1\nexpect-state score 1060\nexpect-state sequence 3\nexpect-state display "colour"
      press Cmd+O\npress Home\nexpect "From Zoë"\nexpect "failed, -50"`,
  },
  wordbox: {
    end: { board: 'RLOVJ/NTMCT/ENSEC/GSINL/RAOUH', players: [{ words: ['SEISE', 'ARSONIST'], score: 10 }] },
    link: 'click "New Game"\nexpect "1 minute"\nclick "AutoAccept"\nexpect-state board "RLOVJ/NTMCT/ENSEC/GSINL/RAOUH"',
    disk: `expect-state players.0.words ["SEISE", "ARSONIST"]
      press Ctrl+K\nexpect "Quiet"\npress Escape
      press Ctrl+L\nexpect "Zoë"\npress Escape
      press Ctrl+C\nclick "Remove player from the game"\nclick "OK"
      press Ctrl+W\nexpect "PEEVED"
      press Ctrl+H\nexpect "19 Guest 25 Dec 2026"`,
  },
};

test('the samples are as they were written', () => {
  expect(createHash('sha256').update(frozen('journal.json')).digest('hex')).toBe(
    'c08bf88b499a8cc61f5e5b250172357cb3dfa234bd2b0bcb7672c7810729d5db',
  );
  const games = Object.keys(SAMPLES).flatMap((id) => [`${id}.tape`, `${id}.link`]);
  const all = Buffer.concat([...games, 'saves.json', 'chain.txt', 'puzzle.txt'].map(frozen));
  expect(createHash('sha256').update(all).digest('hex')).toBe(
    '9d46427828fe8856304967a1e25b9fde461cc6c4b216f0a043f2ba9c80eedde4',
  );
});

describe.each(Object.entries(SAMPLES))('%s', (id, { end, link, disk }) => {
  const rom = findRom(CATALOGUE, id);

  test('its tape replays in sync', async () => {
    const deck = await Deck.replay(readTape(frozen(`${id}.tape`), id, CATALOGUE));
    deck.seek();
    expect(deck.state()).toMatchObject(end);
  });

  test('its link opens', async () => {
    const deck = await Deck.replay(readLink(Buffer.from(frozen(`${id}.link`)).toString(), CATALOGUE));
    deck.seek();
    deck.goLive();
    expect(() => deck.perform(link)).not.toThrow();
  });

  test('its save resumes', async () => {
    const host = makeHost();
    host.saves.set(id, frozenSave(id));
    const session = new Session(rom, host);
    await session.playOwn();
    session.advance(1);
    expect(session.deck.state()).toMatchObject(end);
    expect([host.notices, host.aside]).toEqual([[], []]);
  });

  test('its save is in mid-game on the shelf, before it has been opened', () => {
    expect(summaryOfSave(frozenSave(id), rom).isInProgress).toBe(true);
    expect(summaryOfSave({ ...frozenSave(id), atRest: true, disk: [] }, rom).isInProgress).toBe(false);
  });

  test('its disk opens whole', async () => {
    const deck = await Deck.record(rom, { files: readSave(frozenSave(id), rom).files });
    deck.perform(disk);
    expect([...deck.files.keys()].filter((name) => name.endsWith('.aside'))).toEqual([]);
  });
});

test('the puzzle decodes', () => {
  expect(readPuzzleFile(frozen('puzzle.txt'), 'puzzle')).toBe(
    'Zoë kept this note in the freezer for 30 years, and it still says “hello”.',
  );
});

test('the chain scores as it did', async () => {
  const { position } = readChain(frozen('chain.txt'), 'chain', await loadLexicons());
  expect(scoresByName(position)).toEqual({ Fox: 108, Owl: 598 });
});
