// The Spectrum as a game sees it: BASIC's statements, and scenes for games that use the mouse.

import type { Action } from '../core/game.ts';
import type { Box } from '../core/geometry.ts';
import type { Key } from '../core/keys.ts';
import type { Chassis } from '../core/machine.ts';
import type { Program } from '../core/program.ts';
import type { FileFormat, FileProblem } from '../core/saved-file.ts';
import type { Rnd } from '../sinclair/rnd.ts';
import { Basic } from './basic.ts';
import type { Canvas } from './canvas.ts';
import type { DisplayFile } from './display-file.ts';
import { type Page, type Prompt, pagesScene, promptScene, type Question, questionScene } from './ui/dialogs.ts';
import { load } from './ui/loading.ts';
import type { Scene, Scenes } from './ui/scenes.ts';

export interface SpectrumParts {
  readonly file: DisplayFile;
  readonly scenes: Scenes;
  readonly rnd: Rnd;
}

export class Spectrum extends Basic {
  readonly #chassis: Chassis;
  readonly #scenes: Scenes;

  constructor(chassis: Chassis, { file, scenes, rnd }: SpectrumParts) {
    super(chassis, file, rnd);
    this.#chassis = chassis;
    this.#scenes = scenes;
  }

  /** Shows a scene and feeds it input, until one of its handlers gives a result. */
  show<Result>(scene: Scene<Result>): Program<Result> {
    return this.#scenes.show(scene);
  }

  /** The loading screen: under four seconds, which a key, a click or a dropped file cuts short. */
  load(name: string, poster: (canvas: Canvas) => void): Program {
    return load(this.#chassis, this.#scenes, name, poster);
  }

  /** A window with a menu in it. Gives the key of the choice, or "Escape". */
  ask(question: Question): Program<Key> {
    return this.show(questionScene(question));
  }

  *tell(title: string, text: string): Program {
    yield* this.ask({ title, text, choices: [{ label: 'OK', key: 'Enter' }] });
  }

  /** A window with a line to type. Gives it trimmed, or undefined if it is cancelled. */
  *prompt(prompt: Prompt): Program<string | undefined> {
    return (yield* this.show(promptScene(prompt))) ?? undefined;
  }

  /** Pages to leaf through. In text, a line that starts with "# " is a heading. */
  *read(title: string, pages: readonly Page[]): Program {
    yield* this.show(pagesScene(title, pages));
  }

  /** Tells the player that a saved file has been set aside, if one has. */
  *report(problem: FileProblem | undefined): Program {
    if (!problem) return;
    const fault = problem.cause === 'newer' ? 'is from a newer version of this game' : 'is damaged';
    yield* this.tell('Tape loading error', `${problem.name} ${fault}. It has been kept as ${problem.keptAs}.`);
  }

  /** Reads a saved file once, and reports any problem with it. */
  *restore<Value>(format: FileFormat<Value>): Program<Value | undefined> {
    const { value, problem } = this.disk.load(format);
    yield* this.report(problem);
    return value;
  }

  /** @deprecated Hosts get the front scene's hints by themselves, so a game need not pass them on. */
  actions(): readonly Action[] {
    return this.#scenes.stage.hints.actions();
  }

  /** @deprecated See `actions`. */
  zoom(): Box | undefined {
    return this.#scenes.stage.hints.zoom();
  }

  /** @deprecated See `actions`. */
  describe(): readonly string[] {
    return this.#scenes.stage.hints.describe();
  }
}
