// The Series 5 as a program sees it.

import type { Bitmap } from '../../charset/art.ts';
import type { Action } from '../core/game.ts';
import type { Box, Point } from '../core/geometry.ts';
import { type Chassis, Machine } from '../core/machine.ts';
import type { Program } from '../core/program.ts';
import { beeper } from '../core/sound.ts';
import type { ViewNode } from '../gui/view.ts';
import { type Dialog, OK, showDialog } from './dialog/dialog.ts';
import { chooseFile, type FileDialog } from './dialog/file-dialog.ts';
import { textLine } from './dialog/lines.ts';
import { Drives } from './drives.ts';
import type { HelpTopic } from './help/card.ts';
import { HelpViewer } from './help/viewer.ts';
import { type Screen, showScreen } from './screen.ts';
import type { Shell } from './shell.ts';
import type { Recording } from './sound/codec.ts';
import { LOUDNESS, soundOf, type Volume } from './sound/speaker.ts';
import type { System } from './system.ts';
import { type TextButton, textButton } from './widgets/button.ts';
import type { Corner } from './widgets/info-message.ts';
import { type ListBox, listBox } from './widgets/list-box.ts';

export interface Application {
  /** For the toolbar and the System screen. */
  readonly name: string;
  /** Up to 48 x 48. */
  readonly icon?: Bitmap;
  /** Sound files that come with it, by their paths on C:. */
  readonly sounds?: Readonly<Record<string, Recording>>;
}

export class Psion extends Machine {
  volume: Volume = 2;
  readonly #chassis: Chassis;
  readonly #system: System;
  readonly #shell: Shell;
  readonly #drives: Drives;

  constructor(chassis: Chassis, system: System, shell: Shell) {
    super(chassis);
    this.#chassis = chassis;
    this.#system = system;
    this.#shell = shell;
    this.#drives = new Drives(chassis.disk);
  }

  install({ name, icon = this.#shell.icon, sounds = {} }: Application): void {
    this.#shell.name = name;
    this.#shell.icon = icon;
    this.#drives.installed = sounds;
  }

  /** Shows a screen until one of its handlers or commands gives a result. */
  show<Result>(screen: Screen<Result>): Program<Result> {
    return showScreen(this.#system, screen, this.#shell.name);
  }

  /** Gives the label of the button that completed it, or undefined if it was cancelled. */
  dialog(dialog: Dialog): Program<string | undefined> {
    return showDialog(this.#system, dialog);
  }

  *alert(title: string, text: string): Program {
    yield* this.dialog({ title, lines: [textLine(text)], buttons: [OK] });
  }

  *confirm(title: string, text: string): Program<boolean> {
    const buttons = [
      { label: 'No', key: 'Escape' },
      { label: 'Yes', key: 'Enter' },
    ];
    return (yield* this.dialog({ title, lines: [textLine(text)], buttons })) !== undefined;
  }

  /** Gives a path on C: or Z:. */
  chooseFile(request: FileDialog): Program<string | undefined> {
    return chooseFile(this.#system, this.#drives.paths(), request);
  }

  *help(topics: readonly HelpTopic[]): Program {
    yield* this.show(new HelpViewer(this.#system, topics));
  }

  /**
   * Text with its shortcuts named by the keys that work on this host: in a browser, "Ctrl+N starts" becomes
   * "Alt+N starts". Menus, the captions of a dialog's buttons, and `help` do this by themselves.
   */
  spell(text: string): string {
    return this.#system.spell(text);
  }

  /** OPL's gIPRINT: a message in a corner, for two seconds. */
  inform(text: string, corner: Corner = 'bottom right'): void {
    this.#system.inform(text, corner);
  }

  button<Result>(button: TextButton<Result>): ViewNode<Result> {
    return textButton(this.#system, button);
  }

  listBox<Result = never>(list: ListBox<Result>): ViewNode<Result>[] {
    return listBox(this.#system, list);
  }

  /** Follows a press until the pen is lifted, and gives where. Undefined if it was cancelled. */
  track(move?: (to: Point) => void): Program<Point | undefined> {
    return this.#system.track(move);
  }

  /** Calls `run` every so many frames while the program waits for input, until the function that it gives is called. */
  every(frames: number, run: () => void): () => void {
    return this.#system.events.every(frames, run);
  }

  /** Why a file cannot be played, if it cannot. */
  soundProblem(path: string): string | undefined {
    const recording = this.#drives.recording(path);
    return typeof recording === 'string' ? recording : undefined;
  }

  /** Plays sound files one after another. One that cannot be played gives a message instead. */
  play(...paths: readonly string[]): void {
    if (this.volume === 0) return;
    const ahead: Recording[] = [];
    for (const path of paths) {
      const recording = this.#drives.recording(path);
      if (typeof recording === 'string') this.#system.inform(recording);
      else {
        this.#chassis.play(soundOf(path, recording, this.volume, [...ahead]));
        ahead.push(recording);
      }
    }
  }

  /** OPL's BEEP: the buzzer, for 32nds of a second, at 512 / (pitch + 1) kHz. */
  beep(time: number, pitch: number): void {
    const tone = { frequency: 512_000 / (pitch + 1), seconds: time / 32 };
    if (this.volume > 0) this.#chassis.play(beeper('beep', [tone], LOUDNESS[this.volume] / 2));
  }

  /** Whether a menu, a dialog or the like is open in front of the program's screen. */
  get busy(): boolean {
    return this.#system.depth > 1;
  }

  /** @deprecated Hosts get the front window's hints by themselves, so a game need not pass them on. */
  actions(): readonly Action[] {
    return this.#system.stage.hints.actions();
  }

  /** @deprecated See `actions`. */
  zoom(): Box | undefined {
    return this.#system.stage.hints.zoom();
  }

  /** @deprecated See `actions`. */
  describe(): readonly string[] {
    return this.#system.stage.hints.describe();
  }
}
