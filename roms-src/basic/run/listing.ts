// LIST, and the page of the program that the prompt shows.

import type { Codes } from '../codes.ts';
import { spellOut, withoutHiddenNumbers } from '../syntax/lines.ts';
import type { Core, Screen } from './core.ts';
import { COLUMNS } from './paper.ts';
import type { Line } from './program-lines.ts';

const ROWS_IN_PAGE = 22;

export function numberOf({ dialect }: Core, line: Line): Codes {
  return dialect.encode(String(line.number).padStart(4));
}

function listed(core: Core, line: Line): Codes {
  const { dialect, memory, program } = core;
  const isMarked = line.number === memory.word(dialect.layout.markedLine);
  const text = spellOut(dialect, withoutHiddenNumbers(dialect, program.textOf(line)));
  return numberOf(core, line) + (isMarked ? dialect.listingMark : dialect.encode(' ')) + text;
}

export function list(core: Core, screen: Screen, from: number): void {
  core.memory.setWord(core.dialect.layout.markedLine, from);
  for (const line of core.program.lines.slice(core.program.indexFrom(from))) {
    screen.print(listed(core, line));
    screen.newLine();
  }
}

/** As many rows as fit. The page stays where it was, unless that would leave the marked line off it. */
export function pageOf(core: Core): Codes[] {
  const { program, state, memory, dialect } = core;
  const rowsOf = (line: Line): Codes[] =>
    dialect.printable(listed(core, line)).match(new RegExp(`.{1,${COLUMNS}}`, 'gs')) ?? [];
  const marked = Math.min(program.indexFrom(memory.word(dialect.layout.markedLine)), program.lines.length - 1);
  let top = Math.max(Math.min(program.indexFrom(state.topLine), marked), marked - ROWS_IN_PAGE, 0);
  while (top < marked && program.lines.slice(top, marked + 1).flatMap(rowsOf).length > ROWS_IN_PAGE) top++;
  state.topLine = top === 0 ? 0 : (program.lines[top]?.number ?? 0);
  return program.lines
    .slice(top, top + ROWS_IN_PAGE)
    .flatMap(rowsOf)
    .slice(0, ROWS_IN_PAGE);
}
