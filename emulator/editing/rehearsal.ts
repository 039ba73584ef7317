// Plays rows in place of a tape's own body, so that a tool can see what a change would do.

import type { Kernel } from '../core/kernel.ts';
import { FOREVER } from '../core/machine.ts';
import type { Cartridge } from '../core/power-on.ts';
import { Transport } from '../deck/transport.ts';
import { CheckError, InkeyError, InputError, RomError } from '../errors.ts';
import type { Tape } from '../tape/tape.ts';
import { markOf, writeLine } from '../tape/write.ts';
import { headerText, type Row } from './rows.ts';

export class Rehearsal {
  /** Why it has stopped, if it has. The place is the row's in the real tape. */
  failure: InkeyError | undefined;
  failedRow: Row | undefined;
  readonly #run: Transport;
  readonly #tape: Tape;
  readonly #rows: readonly Row[];

  /** No mark is checked. `onRow` is called in its place, and at each shot. Throws if the game cannot start. */
  constructor(
    cartridge: Cartridge,
    tape: Tape,
    rows: readonly Row[],
    onRow: (row: Row, kernel: Kernel) => void = () => {},
  ) {
    this.#tape = tape;
    this.#rows = rows;
    const header = headerText(tape);
    const lines = rows.map(({ text, line }, at) =>
      line?.type === 'sync' || line?.type === 'shot' ? `shot ${at}` : text,
    );
    const body = { offset: header.length, line: tape.body.line };
    this.#run = new Transport(
      cartridge,
      { ...tape, text: `${header}${lines.join('\n')}\n`, body },
      { shot: (at) => onRow(rows[Number(at)] as Row, this.kernel), chapter: () => {}, checkpoint: () => FOREVER },
    );
  }

  get kernel(): Kernel {
    return this.#run.kernel;
  }

  runTo(frame = FOREVER): this {
    this.ask(() => this.#run.runTo(frame, () => true));
    return this;
  }

  /** Undefined if the game throws. */
  ask<Answer>(question: (kernel: Kernel) => Answer): Answer | undefined {
    try {
      return this.#run.guard(() => question(this.kernel));
    } catch (error) {
      if (!(error instanceof InkeyError)) throw error;
      if (!this.failure) this.#fail(error);
      return undefined;
    }
  }

  #fail(error: InkeyError): void {
    const { file, body } = this.#tape;
    this.failedRow = this.#rows[(this.#run.playhead.place.line ?? 0) - body.line - 1];
    const Kind = [CheckError, RomError].find((kind) => error instanceof kind) ?? InputError;
    this.failure = new Kind(error.reason, { file, line: this.failedRow?.number }, { cause: error.cause });
  }
}

/** The rows with each mark as the run now makes it. Any that lie after a failure stay as they are. */
export function withTrueMarks(
  cartridge: Cartridge,
  tape: Tape,
  rows: readonly Row[],
): { rows: Row[]; failure?: InkeyError } {
  const marks = new Map<Row, Row>();
  const { failure } = new Rehearsal(cartridge, tape, rows, (row, kernel) => {
    if (row.line?.type !== 'sync') return;
    const line = markOf(kernel);
    const comment = /\s+#.*/.exec(row.text)?.[0] ?? '';
    marks.set(row, { ...row, line, text: writeLine(line).trimEnd() + comment });
  }).runTo();
  return { rows: rows.map((row) => marks.get(row) ?? row), failure };
}
