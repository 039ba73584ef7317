// Challenges in a real terminal.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { invitationOnTape, invitationTo } from '../../../emulator/challenge/invitation.ts';
import { readLink } from '../../../emulator/deck/link.ts';
import { challengeLink } from '../../../emulator/deck/sharing.ts';
import { duel } from '../../support/duel.ts';
import { inkey } from '../support/inkey.ts';
import { inTerminal, openTerminal } from '../support/tmux.ts';

const DUEL = `${readFileSync('tests/support/duel.ts', 'utf8').replace('../../emulator/index.ts', 'inkey')}\nexport default duel;`;

async function fromAnn() {
  const ann = { id: 'ann', name: 'Ann' };
  const invitation = await invitationTo(duel, { terms: 'ALPHA', from: ann, results: [{ ...ann, moves: 'AXX' }] });
  return `https://example.org/inkey/?utm_source=chat#${challengeLink(invitation).fragment}`;
}

inTerminal('in a terminal', () => {
  test('a challenge is shown, played and sent back, and the game that it put aside comes back', async () => {
    const terminal = await openTerminal({ 'duel.ts': DUEL });
    const env = { INKEY_DATA_DIR: join(terminal.cwd, 'data/inkey') };
    const recordings = async (...words) =>
      (await inkey(['recordings', 'duel', '--rom', 'duel.ts', ...words], { cwd: terminal.cwd, env })).stdout;
    async function quit(keys) {
      terminal.type(`${keys}\x03`);
      await terminal.ended(0);
      const screen = terminal.screen();
      terminal.type('clear\n');
      await expect.poll(terminal.screen).not.toContain('exit');
      return screen;
    }
    terminal.run('inkey play --rom duel.ts');
    await terminal.until('ROUND');
    await quit('2br');

    terminal.run(`inkey play --rom duel.ts '${await fromAnn()}'`);
    await terminal.until(/Ann challenges you to Duel: Word 1\s+Ann: found 1\s+Word 2 is not finished.*Play it/s);
    terminal.type('\n');
    await terminal.until('Your name');
    terminal.type('A name that is too long\n');
    await terminal.until(/1 to 12.*Your name/s);
    terminal.type('Bob\n');
    await terminal.until('ROUND');
    const said = await quit('alp');
    expect(said).toMatch(/1\. Bob: found 3\s+2\. Ann: found 1\s+###\s+https:\/\/example.org\/inkey\/#challenge1=/);
    expect((await invitationOnTape(readLink(said, [duel]))).standings.map(({ name }) => name)).toEqual(['Bob', 'Ann']);

    expect(await recordings()).toMatch(/^mine .*Word 1, found 3 .*\n\w+ .*Word 2 .*--back\n$/);
    terminal.run('inkey play --rom duel.ts --back');
    await terminal.until('ROUND');
    await quit('a');
    expect(await recordings()).toMatch(/^mine .*Word 2, found 3 .*\n\w+ .*Word 1, found 3\n$/);
    expect(await recordings('mine')).toMatch(/^inkey-tape 2\n.*disk "scores"/s);
  });

  test('a challenge that is declined stores nothing', async () => {
    const terminal = await openTerminal({ 'duel.ts': DUEL, 'message.txt': `Beat this!\n${await fromAnn()}\nAnn` });
    terminal.run('inkey play --rom duel.ts message.txt');
    await terminal.until('Play it?');
    terminal.type('n\n');
    await terminal.ended(0);
    expect(readdirSync(join(terminal.cwd, 'data/inkey'))).toEqual([]);
  });
});
