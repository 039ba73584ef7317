// Runs a program against the clock. Time is counted, not spent: each step adds its cost in clocks, and when a frame's
// worth is used the interpreter sleeps until the machine would have caught up. A slow step sleeps through many frames.

import { FOREVER, type InputEvent, type Key, type Program } from '../../../emulator/index.ts';
import type { SavedProgram } from '../files/formats.ts';
import { fail, MACHINE_CODE, NO_SUCH_FILE, OK, RESTARTED, Report, STOPPED } from '../report.ts';
import { LAST_LINE } from '../syntax/lines.ts';
import type { Core, System } from './core.ts';
import { Prompt } from './prompt.ts';
import { DIRECT_NUMBER } from './state.ts';
import { Statements } from './statements.ts';

/** What Inkey says where the real machine would have carried on. Each line fits across the screen. */
const MESSAGES: Readonly<Record<string, (where: string) => string[]>> = {
  [MACHINE_CODE]: (where) => [`${where} needs machine code.`, 'Inkey runs only BASIC.'],
  [NO_SUCH_FILE]: (where) => [`${where} loads a file`, 'that is not on the disk.'],
};

export class Interpreter {
  readonly #core: Core;
  readonly #system: System;
  readonly #prompt: Prompt;
  readonly #statements: Statements;

  constructor(core: Core, system: System) {
    this.#core = core;
    this.#system = system;
    this.#prompt = new Prompt(core, system);
    this.#statements = new Statements(core, system, this.#prompt);
  }

  /** Switches on, at the prompt or with a program. One that does not start by itself is RUN. It may be done again. */
  start(program?: SavedProgram): void {
    const { state, flow, variables, memory, dialect } = this.#core;
    // On a second start RND goes on from where it was, so that a program with no RAND is not the same every time.
    const seed = memory.word(dialect.layout.seed);
    this.#system.powerOn();
    if (program) {
      this.#system.load(program);
      if (program.start === undefined) {
        variables.replaceAll('');
        this.#system.screen.clear();
        flow.goTo(0);
      }
      if (seed !== 0) memory.setWord(dialect.layout.seed, seed);
      state.status = 'running';
      state.report = '';
      state.clocks = state.wakeAt = 0;
    } else this.#prompt.ask('command');
    this.#wake(undefined);
  }

  /** It begins with a wait, so that it can also go on from a checkpoint. */
  *run(): Program {
    const { state } = this.#core;
    for (;;) this.#wake(yield { until: state.wakeAt, input: true });
  }

  #wake(event: InputEvent | undefined): void {
    const core = this.#core;
    const { state } = core;
    const now = core.machine.frame;
    this.#system.tick(now - state.frame);
    state.frame = now;
    core.budget = this.#system.clocksInFrame() * core.speed;
    if (event) this.#hear(event);
    if (state.status === 'running' && now < state.wakeAt) return;

    for (;;) {
      try {
        if (state.status !== 'running' && !this.#takeKey()) break;
        while (state.status === 'running' && state.clocks < core.budget) this.#runLine();
        if (state.status === 'running') break;
      } catch (error) {
        if (!(error instanceof Report)) throw error;
        state.status = 'running';
        state.ending = error.code;
      }
    }
    if (state.status === 'running') {
      const frames = Math.floor(state.clocks / core.budget);
      state.clocks -= frames * core.budget;
      state.wakeAt = now + frames;
    } else if (state.status !== 'paused') state.wakeAt = FOREVER;
  }

  /** Runs steps until the frame is used up, the program has to wait, or it leaves this line. */
  #runLine(): void {
    const core = this.#core;
    const { state, program } = core;
    if (state.ending !== undefined) {
      this.#stop(state.ending, state.line, state.statement + (state.ending === STOPPED ? 1 : 0));
      return;
    }
    const index = state.nextLine;
    const line = program.at(index) ?? fail(OK);
    line.steps ??= this.#statements.compile(program.statementsOf(line));
    const statements = line.steps;
    do {
      const steps = statements[state.nextStatement];
      const step = steps?.[state.nextStep];
      if (!step) {
        core.flow.leaveLine();
        return;
      }
      state.line = line.number;
      state.statement = state.nextStatement + 1;
      if (++state.nextStep === steps.length) {
        state.nextStep = 0;
        state.nextStatement++;
      }
      state.clocks += step.cost;
      step.run();
      // The step may have changed the program, even this very line.
    } while (
      state.clocks < core.budget &&
      state.nextLine === index &&
      state.status === 'running' &&
      line.steps === statements
    );
  }

  #hear(event: InputEvent): void {
    const { keyboard, state } = this.#core;
    if (event.type === 'suspend') keyboard.releaseAll();
    else if (event.type === 'key-up') keyboard.release(event.key);
    else if (event.type !== 'key-down') return;
    else if (this.#isBreak(event.key)) this.#break();
    else if (this.#system.codesOf(event.key) !== '' && !(event.repeat && state.status === 'stopped')) {
      keyboard.press(event.key, event.repeat);
      this.#system.keyPressed?.(event.key);
    }
  }

  /** Escape is BREAK on both machines, and stops an INPUT too. */
  #isBreak(key: Key): boolean {
    const { status, ending } = this.#core.state;
    if (status === 'prompt' || status === 'stopped' || ending !== undefined) return false;
    return key === 'Escape' || ((status === 'running' || status === 'paused') && this.#system.isBreak(key));
  }

  #break(): void {
    const { state, program, keyboard } = this.#core;
    keyboard.forgetTaps();
    if (state.status === 'input') this.#system.console.endEntry('');
    if (state.status === 'input') this.#stop(this.#system.inputStopReport, state.line, state.statement);
    else
      this.#stop(
        this.#system.breakReport,
        program.at(state.nextLine)?.number ?? LAST_LINE + 1,
        state.nextStatement + 1,
        true,
      );
  }

  /** Gives a waiting key to whatever is waiting for one. False if there is nothing to be done just now. */
  #takeKey(): boolean {
    const { state, keyboard } = this.#core;
    if (state.status === 'paused') {
      if (!keyboard.hasTap && state.frame < state.wakeAt) return false;
      if (keyboard.hasTap) keyboard.latch();
      state.status = 'running';
      this.#system.afterPause?.(state.wakeAt - state.frame);
      return true;
    }
    const key = keyboard.take();
    if (key === undefined) return false;
    if (state.status === 'scroll') this.#system.screen.answer?.(key);
    else this.#prompt.press(key);
    return true;
  }

  /** Shows a report, and notes where CONT is to go. After an error the ZX81 repeats the whole line. */
  #stop(code: string, nextLine: number, nextStatement: number, isBreak = false): void {
    const { state, paper, keyboard, dialect } = this.#core;
    const { console } = this.#system;
    state.ending = undefined;
    state.clocks = 0;
    if (code === RESTARTED) {
      this.#prompt.ask('command');
      return;
    }
    const repeatsLine = !dialect.isExtended && code !== STOPPED && !isBreak;
    if (code !== OK && nextLine !== DIRECT_NUMBER)
      state.resume = { line: nextLine, statement: repeatsLine ? 1 : nextStatement };
    paper.finish();
    if (state.keys.isPolled) keyboard.forgetTaps();
    state.status = 'stopped';

    const line = state.line === DIRECT_NUMBER ? 0 : state.line;
    const message = MESSAGES[code]?.(state.line === DIRECT_NUMBER ? 'That' : `Line ${line}`);
    if (message) console.showMessage(message);
    state.report = message?.join(' ') ?? console.showReport(code, line, state.statement);
  }
}
