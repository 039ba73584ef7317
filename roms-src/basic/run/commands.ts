// The statements that are just a keyword and its operands, and that both machines have.

import { fail, STOPPED, toByte, whole } from '../report.ts';
import type { Command, Core, System } from './core.ts';
import { list } from './listing.ts';

/** Line numbers from here up are out of range, and not just past the end. */
export const HIGHEST_TARGET = 61_439;

export function commandsOf(core: Core, system: System): Readonly<Record<string, Command>> {
  const { flow, memory, state } = core;
  const { seed, frames } = core.dialect.layout;
  const listFrom = (line = 0): void => list(core, system.screen, whole(line) & 0x3fff);
  return {
    GOTO: (line) => flow.goTo(whole(line, HIGHEST_TARGET)),
    GOSUB: (line) => flow.goSub(whole(line, HIGHEST_TARGET)),
    RETURN: () => flow.return(),
    STOP: () => fail(STOPPED),
    CONT: () => flow.goTo(state.resume.line, state.resume.statement),
    RAND: (value = 0) => memory.setWord(seed, whole(value) || memory.word(frames)),
    POKE(at, value) {
      const address = whole(at);
      core.poke(address, toByte(value));
      system.afterPoke?.(address);
    },
    CLS: () => system.screen.clear(),
    LIST: listFrom,
    LLIST: listFrom,
    ...system.commands,
  };
}
