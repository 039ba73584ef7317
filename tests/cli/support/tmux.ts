// A real terminal for one test: a tmux server of its own, running a shell in a scratch folder.

import { execFileSync, spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished } from 'vitest';
import { bundledCli, scratchFolder } from './inkey.ts';

const hasTmux = spawnSync('tmux', ['-V']).status === 0;
if (!hasTmux) {
  if (process.env.INKEY_REQUIRE_BROWSER === '1') throw new Error('No tmux was found, and INKEY_REQUIRE_BROWSER is 1.');
  console.warn('No tmux was found, so the tests of terminal play are skipped.');
}

export const inTerminal = describe.skipIf(!hasTmux);

export async function openTerminal(files = {}) {
  const cwd = scratchFolder({
    ...files,
    inkey: `#!/bin/sh\necho $$ > pid\nexec "${process.execPath}" "${await bundledCli()}" "$@"\n`,
  });
  chmodSync(join(cwd, 'inkey'), 0o755);
  const env = { PATH: `${cwd}:${process.env.PATH}`, HOME: cwd, XDG_DATA_HOME: join(cwd, 'data'), SHELL: '/bin/sh' };
  const tmux = (...words) =>
    execFileSync('tmux', ['-u', '-f', '/dev/null', '-S', 'socket', ...words], { cwd, env, encoding: 'utf8' });
  tmux('new-session', '-d', '-x', '80', '-y', '24', 'sh');
  onTestFinished(() => tmux('kill-server'));

  const screen = () => tmux('capture-pane', '-p', '-J');
  const until = (text) => expect.poll(screen).toMatch(text);
  const type = (text) => tmux('send-keys', '-l', '--', text);
  return {
    cwd,
    screen,
    until,
    type,
    press: (...keys) => tmux('send-keys', ...keys),
    resize: (columns, rows) => tmux('resize-window', '-x', String(columns), '-y', String(rows)),
    run: (command) => type(`clear; stty -g > before; ${command}; code=$?; stty -g > after; echo "exit $code."\n`),
    /** Waits for the command to end, and checks that the terminal is as it was before. */
    async ended(code) {
      await until(/exit \d+\./);
      expect(screen()).toContain(`exit ${code}.`);
      expect(tmux('display', '-p', '#{alternate_on} #{mouse_any_flag} #{cursor_flag} #{wrap_flag}')).toBe('0 0 1 1\n');
      expect(spawnSync('cmp', ['before', 'after'], { cwd }).status).toBe(0);
    },
  };
}
