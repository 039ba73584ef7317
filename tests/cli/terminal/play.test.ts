// `inkey play` and `inkey replay --watch` in a real terminal.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { unscramble } from '../../endurance/players/scrambled-words.ts';
import { ECHO, tape } from '../support/games.ts';
import { inkey } from '../support/inkey.ts';
import { inTerminal, openTerminal } from '../support/tmux.ts';

async function stateAfter({ cwd }, ...words) {
  const { stdout, stderr } = await inkey(['replay', '--json', ...words], { cwd });
  expect(stderr).toBe('');
  return JSON.parse(stdout).state;
}

inTerminal('in a terminal', () => {
  test('a round of Scrambled Words plays, survives a resize, replays and resumes', async () => {
    const terminal = await openTerminal();
    terminal.run('inkey play scrambled-words --record round.tape');
    await terminal.until('PRESS A KEY');
    terminal.press('Space');
    await terminal.until('NAME');
    terminal.type('Ada\r\r');
    await terminal.until(/TIME.*( [A-Z]){5}\s.*\*{11}/s);
    const scramble = /( [A-Z]){5}\s/.exec(terminal.screen())[0].replace(/\s/g, '');
    terminal.resize(30, 10);
    await terminal.until('too small');
    terminal.resize(100, 30);
    await terminal.until('WORD 1 OF 10');
    terminal.type(unscramble(scramble).toLowerCase());
    await terminal.until(/YOU SCORE \d+/);
    const score = Number(/YOU SCORE (\d+)/.exec(terminal.screen())[1]);
    terminal.press('C-c');
    await terminal.ended(0);
    expect((await stateAfter(terminal, 'round.tape')).scores[0]).toBe(score);
    expect(readdirSync(join(terminal.cwd, 'data/inkey'))).toEqual(['scrambled-words.json']);

    terminal.run('inkey play scrambled-words');
    await terminal.until(/ADA.*WORD 2 OF 10/);
    process.kill(Number(readFileSync(join(terminal.cwd, 'pid'), 'utf8')), 'SIGTERM');
    await terminal.ended(143);
  });

  test('a Sild move is dragged with the mouse', async () => {
    const terminal = await openTerminal({
      'same.tape': tape('option deal 12\ndrag 20 124 to 160 104\nwait 1s', 'sild'),
    });
    terminal.run('inkey play sild --option deal=12 --record move.tape');
    await terminal.until('Block Box');
    // At 80x24 the screen starts in column 25 of row 1.
    const report = (buttons, x, y, final) => `\x1b[<${buttons};${25 + (x >> 3)};${1 + (y >> 3)}${final}`;
    terminal.type(report(0, 20, 124, 'M') + report(32, 160, 104, 'M') + report(0, 160, 104, 'm'));
    await terminal.until(/ 39 /);
    terminal.press('C-c');
    await terminal.ended(0);
    const { columns, piecesLeft } = await stateAfter(terminal, 'same.tape');
    expect(await stateAfter(terminal, 'move.tape')).toMatchObject({ columns, piecesLeft });
    expect(readdirSync(join(terminal.cwd, 'data/inkey'))).toEqual(['sild.json']);
  });

  test('a game put aside by --seed comes back, and one that throws offers its tape and keeps its disk', async () => {
    const terminal = await openTerminal({ 'echo.ts': ECHO });
    async function sitting(flags, shows, keys) {
      terminal.run(`inkey play --rom echo.ts ${flags}`);
      await terminal.until(shows);
      terminal.type(keys);
      await terminal.ended(keys.includes('x') ? 1 : 0);
      const screen = terminal.screen();
      terminal.type('clear\n');
      await expect.poll(terminal.screen).not.toContain('exit');
      return screen;
    }
    await sitting('', 'ECHO', 'ab\x03');
    const [side] = /--side \w+/.exec(await sitting('--seed 2', 'ECHO AB', 'c\x03'));
    await sitting(side, /ECHO AB\s/, '\x03');

    const said = await sitting('', 'ECHO ABC', 'dx');
    expect(said).toMatch(/Echo stopped with a fault.*it \\u001b\[31mbroke \(thrown in echo\.ts:17\)/);
    const [report] = /\S+echo-crash\.tape/.exec(said);
    const again = await inkey(['replay', report, '--rom', 'echo.ts'], { cwd: terminal.cwd });
    expect(again).toMatchObject({ code: 1, stderr: expect.stringContaining('broke') });
    await sitting('', 'ECHO ABCD', '\x03');
  });

  test('--watch shows a tape as it goes, pauses, skips, and still reports its checks', async () => {
    const terminal = await openTerminal({ 'a.tape': tape('wait 1s\npress Enter\nwait 1h\nexpect "NEVER"') });
    terminal.run('inkey replay a.tape --watch');
    await terminal.until('NAME');
    terminal.press('Space', ...Array(20).fill('Left'));
    await terminal.until(/0:00 of 60:01.*PRESS A KEY/s);
    terminal.press('Right');
    await terminal.until(/0:05 of.*NAME/s);
    terminal.resize(80, 40);
    terminal.press('q');
    await terminal.ended(1);
    expect(terminal.screen()).toContain('a.tape:6: expected "NEVER"');
  });
});
