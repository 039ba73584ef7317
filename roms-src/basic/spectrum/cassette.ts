// SAVE, LOAD, VERIFY and MERGE on the Spectrum. Whatever is saved under one name goes into one .TAP file on the
// disk. LOAD looks there first, then reads on through the tape that was opened, and then tries the disk's others.

import { InputError } from '../../../emulator/index.ts';
import { bytesOf, type Codes, codesIn, word } from '../codes.ts';
import type { SavedProgram } from '../files/formats.ts';
import { BAD_FILE_NAME, fail, NO_SUCH_FILE, OK } from '../report.ts';
import type { Core } from '../run/core.ts';
import { chargeForTransfer, filesWith, findProgram, stemOf } from '../run/disk-files.ts';
import { linesIn, textOf } from '../syntax/lines.ts';
import type { Name, Transfer } from '../syntax/tree.ts';
import { endOfVariable, HEAD_SIZE, headOf, KIND, LONG_NUMBER, NUMBER_ARRAY, STRING_ARRAY } from '../variable-layout.ts';
import { PROGRAM, SCREEN, SCREEN_SIZE } from './dialect.ts';
import type { SpectrumScreen } from './screen.ts';
import type { SpectrumState } from './state.ts';
import {
  BYTES_FILE,
  CHARACTERS_FILE,
  fileOfProgram,
  NAME_LENGTH,
  NO_START,
  NUMBERS_FILE,
  PROGRAM_FILE,
  programIn,
  readTape,
  type TapeFile,
  tapeName,
  writeTape,
} from './tap-file.ts';

const LOADING_ERROR = 'R';
const HEADINGS = ['Program: ', 'Number array: ', 'Character array: ', 'Bytes: '];

function typeOf({ part, array }: Transfer): number {
  if (array) return array.type === 'string' ? CHARACTERS_FILE : NUMBERS_FILE;
  return part === 'CODE' || part === 'SCREEN$' ? BYTES_FILE : PROGRAM_FILE;
}

const headOfArray = ({ name, type }: Name): Codes => headOf(name, type === 'string' ? STRING_ARRAY : NUMBER_ARRAY);

export class Cassette {
  readonly #core: Core;
  readonly #screen: SpectrumScreen;
  readonly #own: SpectrumState;

  constructor(core: Core, screen: SpectrumScreen, own: SpectrumState) {
    this.#core = core;
    this.#screen = screen;
    this.#own = own;
  }

  /** The program that the machine starts with. The tape is left just after it. */
  open(saved: SavedProgram): void {
    this.#own.tapePosition = saved.original
      ? readTape(saved.original).findIndex(({ type }) => type === PROGRAM_FILE) + 1
      : 0;
    this.#install(saved);
  }

  transfer(keyword: string, statement: Transfer, name: Codes, given: readonly number[]): void {
    const operands = statement.part === 'SCREEN$' ? [SCREEN, SCREEN_SIZE] : given;
    chargeForTransfer(this.#core);
    if (keyword === 'SAVE') {
      if (name === '' || name.length > NAME_LENGTH) fail(BAD_FILE_NAME);
      this.#save(this.#fileOf(statement, tapeName(name), operands));
      return;
    }
    const file = this.#find(typeOf(statement), name) ?? fail(NO_SUCH_FILE);
    this.#screen.open('upper');
    this.#screen.windows.allowScrolls(2);
    this.#screen.print(`\r${HEADINGS[file.type]}${file.name}`);
    const [address = file.first, most = file.data.length] = operands;
    if (file.data.length > most) fail(LOADING_ERROR);
    if (keyword === 'VERIFY') {
      const { data } = this.#fileOf(statement, file.name, [address, file.data.length]);
      if (codesIn(data) !== codesIn(file.data)) fail(LOADING_ERROR);
    } else if (keyword === 'MERGE') this.#merge(programIn(file));
    else if (statement.array)
      this.#setVariable(headOfArray(statement.array), word(file.data.length) + codesIn(file.data));
    else if (file.type === BYTES_FILE)
      for (const [at, byte] of file.data.entries()) this.#core.poke(address + at, byte);
    else {
      this.#install(programIn(file));
      if (file.first >= NO_START) fail(OK);
    }
  }

  #install({ lines, variables: saved, start = 0 }: SavedProgram): void {
    const { memory, program, variables, flow } = this.#core;
    variables.replaceAll('');
    memory.replace('program', PROGRAM, program.end - PROGRAM, codesIn(lines));
    this.#core.forget();
    variables.replaceAll(codesIn(saved));
    flow.restore(0);
    flow.goTo(start);
  }

  /** The statement after a MERGE is found again by its number, since its line may have moved. */
  #merge({ lines, variables }: SavedProgram): void {
    const { program, dialect, flow, state } = this.#core;
    for (const line of linesIn(lines)) program.store(line.number, textOf(lines, line));
    for (let at = 0, end = 0; at < variables.length; at = end) {
      end = endOfVariable(dialect, variables, at);
      const headSize = ((variables[at] ?? 0) & KIND) === LONG_NUMBER ? end - at - 5 : 1;
      this.#setVariable(codesIn(variables, at, at + headSize), codesIn(variables, at + headSize, end));
    }
    flow.goTo(state.line, state.statement + 1);
  }

  #setVariable(head: Codes, rest: Codes): void {
    const { variables } = this.#core;
    const old = variables.find(variables.slotOfHead(head));
    if (old !== undefined) variables.remove(old);
    variables.append(head + rest);
  }

  #fileOf(statement: Transfer, name: Codes, [first, length = 0]: readonly number[]): TapeFile {
    const { memory, program, variables } = this.#core;
    const type = typeOf(statement);
    if (statement.array) {
      const head = headOfArray(statement.array);
      const address = variables.need(variables.slotOfHead(head));
      const data = memory.bytes.slice(address + HEAD_SIZE, variables.endOf(address));
      return { type, name, data, first: head.charCodeAt(0) << 8, second: NO_START };
    }
    if (type === PROGRAM_FILE)
      return fileOfProgram({ lines: program.bytes, variables: variables.bytes, start: first }, name);
    return {
      type,
      name,
      data: bytesOf(memory.read(first ?? 0, Math.min(length, 0xfffd))),
      first: first ?? 0,
      second: NO_START,
    };
  }

  /** Undefined if the disk's file of that name is not a sound tape. */
  #tape(file: string): TapeFile[] | undefined {
    try {
      return readTape(this.#core.machine.disk.read(file) ?? new Uint8Array());
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  #save(file: TapeFile): void {
    const { disk } = this.#core.machine;
    const name = `${stemOf(this.#core, file.name)}.tap`;
    const files = this.#tape(name);
    if (!files) disk.setAside(name);
    const old = files?.findIndex((each) => each.type === file.type && each.name === file.name) ?? -1;
    disk.write(name, writeTape(files && old >= 0 ? files.with(old, file) : [...(files ?? []), file]));
  }

  #find(type: number, name: Codes): TapeFile | undefined {
    const core = this.#core;
    const isWanted = (file: TapeFile): boolean => file.type === type && (name === '' || file.name === tapeName(name));
    const saved = `${stemOf(core, tapeName(name))}.tap`;
    const tapes = filesWith(core, ['.tap']);
    for (const tape of name !== '' && tapes.includes(saved) ? [saved, ...tapes] : tapes) {
      const files = this.#tape(tape) ?? [];
      const isOpened = tape === core.machine.options.open;
      const ahead = files.findIndex((file, at) => isOpened && at >= this.#own.tapePosition && isWanted(file));
      const index = ahead < 0 ? files.findIndex(isWanted) : ahead;
      if (index < 0) continue;
      if (isOpened) this.#own.tapePosition = index + 1;
      return files[index];
    }
    const listing = type === PROGRAM_FILE ? findProgram(core, name, ['.bas']) : undefined;
    return listing && fileOfProgram(listing, name);
  }
}
