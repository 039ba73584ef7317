// What holds for every command: help, typos, exit codes, and output that goes nowhere.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { buildProgram } from '../../cli/command-line.ts';
import { GAME_TOOLS } from '../../cli/tools.ts';
import { ROMS } from '../../roms-src/catalogue.ts';
import { CONTROL_CHARACTER, tape } from './support/games.ts';
import { inkey, scratchFolder, startInkey } from './support/inkey.ts';

async function everyCommand() {
  const { commands } = await buildProgram([]);
  const tools = [];
  for (const { name } of GAME_TOOLS) {
    const tool = (await buildProgram([name])).commands.find((command) => command.name() === name);
    tools.push(...tool.commands.map((command) => [name, command.name()]));
  }
  return [...commands.map((command) => [command.name()]), ...tools];
}

test.for(await everyCommand())('%s has help with an example, and is in the manual', async (words) => {
  const { code, stdout } = await inkey([...words, '--help']);
  expect(code).toBe(0);
  expect((await inkey(['help', ...words])).stdout).toBe(stdout);
  expect(stdout).toMatch(new RegExp(`Examples?:\\n  inkey ${words.join(' ')}`));
  const manual = readFileSync('docs/command-line.md', 'utf8');
  expect(manual).toContain(`\`${words.join(' ')}`);
  for (const flag of stdout.match(/--[a-z-]+/g)) expect(manual).toContain(flag);
});

test.for([
  ['shoot', 'Did you mean shot?'],
  ['help shoot', 'Did you mean shot?'],
  ['list --jsno', 'Did you mean --json?'],
  ['shot scrambled-wrods -o x.png', 'did you mean "scrambled-words"?'],
  ['play slid', 'did you mean "sild"?'],
  ['shot sild -o x.png --option levl=easy', 'did you mean "level"?'],
  ['shot sild -o x.png --option level=hrad', 'did you mean "hard"?'],
  ['new x --machine spectum', 'did you mean "spectrum"?'],
  ['shot sild', '--output'],
  ['shot -o x.png', 'name a game'],
  ['shot sild -o x.png --seed -1', 'whole number from 0 to 4294967295'],
  ['shot sild -o x.png --scale 0', 'whole number from 1 to 16'],
  ['shot sild -o x.png --option level', 'NAME=VALUE'],
  ['shot sild -o x.png --at soon', '"soon" is not a time'],
  ['shot sild -o x.png --at 25h', '24 hours'],
  ['shot sild -o x.png --file gone.txt', 'gone.txt: cannot read it: there is no such file'],
  ['shot sild -o a.tape/x.png', 'part of its path is a file'],
  ['shot sild -o .', 'it is a folder'],
  ['shot a.tape -o a.tape', 'this is the input too'],
  ['replay gone.tape', 'gone.tape: cannot read it: there is no such file'],
  ['replay a.tape --text --json', 'cannot be used with'],
  ['replay a.tape --watch', '--watch needs a terminal'],
  ['play sild', 'needs a terminal'],
  ['play wordbox --record x.tape', '--record is for the terminal'],
  ['test gone', 'gone: there is no such tape or folder'],
  ['serve --port 70000', 'whole number from 0 to 65535'],
  ['new . --machine zx81', 'not empty'],
  ['new gone/.. --machine zx81', 'not empty'],
  ['new Sild --machine zx81', 'Inkey has a game named "sild"'],
  ['shot sild -o new/', 'it is a folder'],
  ['new ??? --machine zx81', 'cannot name a game'],
  ['\x1b[2J', 'unknown command'],
  ['replay \x1b[2J.tape', 'cannot read it'],
])('inkey %j exits with 2 and says why', async ([line, message]) => {
  const { code, stdout, stderr } = await inkey(line.split(' '), { cwd: scratchFolder({ 'a.tape': tape('') }) });
  expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(stderr).not.toMatch(CONTROL_CHARACTER);
});

test('with no command it shows its help and exits with 2', async () => {
  expect(await inkey([])).toMatchObject({ code: 2, stderr: expect.stringContaining('Usage: inkey') });
});

test('--version is the version of the package', async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(await inkey(['--version'])).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
});

test('list gives every game with its machine and options', async () => {
  const games = JSON.parse((await inkey(['list', '--json'])).stdout);
  expect(games).toMatchObject(ROMS.map(({ id, title, machine }) => ({ id, title, machine })));
  expect(games[0].options.region.values).toEqual(['ntsc', 'pal']);
  expect((await inkey(['list'])).stdout).toMatch(/scrambled-words: Scrambled Words.*region=ntsc\|pal/s);
});

test.for([
  [['list'], 0],
  [['--help'], 0],
  [['test'], 1],
])('a closed pipe does not change how %j ends', async ([words, code]) => {
  const { child, ended } = await startInkey(words, { cwd: scratchFolder({ 'a.tape': tape('shot "missing"') }) });
  child.stdout.destroy();
  expect(await ended).toMatchObject({ code, stderr: expect.not.stringMatching(/EPIPE|inkey:/) });
});
