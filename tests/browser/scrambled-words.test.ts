import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { expect, onTestFinished, test } from 'vitest';
import { player } from '../endurance/players/scrambled-words.ts';
import { canvasPixels } from './support/canvas.ts';
import { inBrowser, play } from './support/index.ts';
import { ROOT } from './support/site.ts';

const inkey = (...args: string[]) =>
  execFileSync(process.execPath, ['--import', 'tsx', 'cli/main.ts', ...args], { cwd: ROOT, encoding: 'utf8' });

inBrowser('Scrambled Words', () => {
  test('two players finish a game, and the command line replays their tape to the same pixels', async () => {
    const game = await play('scrambled-words');
    await game.speed(8);
    await game.perform('press Enter\nuntil "NAME"\ntype "Ada\\nClive\\n"');
    await game.playOut(player);
    await game.until('ANOTHER GAME');
    await game.use('Pause');
    const { name, bytes } = await game.download('Save tape');
    expect(name).toMatch(/^scrambled-words-.*\.tape$/);

    const folder = mkdtempSync(join(tmpdir(), 'inkey-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const [tape, shot] = [join(folder, name), join(folder, 'end.png')];
    writeFileSync(tape, bytes);
    const replay = JSON.parse(inkey('replay', tape, '--json'));
    expect(replay.state).toEqual(await game.state());
    expect(replay.state.wordsPlayed).toBe(20);
    expect(replay.state.scores).toHaveLength(2);
    inkey('shot', tape, '-o', shot);
    expect(PNG.sync.read(readFileSync(shot)).data.equals(await canvasPixels(game))).toBe(true);
  });

  test('one finger plays a solo game on the membrane', async () => {
    const game = await play('scrambled-words', { device: 'phone' });
    await game.speed(8);
    await game.perform('press Enter\nuntil "NAME"\ntype "Adx"\npress Backspace\ntype "a\\n\\n"');
    const { scores, wordsPlayed } = (await game.playOut(player)).state();
    expect(wordsPlayed).toBe(10);
    expect(scores[0]).toBeGreaterThan(0);
    await game.until('ADA');
  });
});
