// The Mac as a program sees it: applications, dialogs, controls, the desktop and the disk's folders.

import type { CursorName } from '../../charset/mac/cursors.ts';
import type { Hints } from '../core/game.ts';
import type { Box, Point } from '../core/geometry.ts';
import { type Chassis, Machine } from '../core/machine.ts';
import type { Program } from '../core/program.ts';
import type { FileProblem } from '../core/saved-file.ts';
import type { Sound } from '../core/sound.ts';
import type { DesktopSpec } from './finder/desk.ts';
import { runFinder } from './finder/finder.ts';
import { showText } from './finder/viewer.ts';
import type { MacNode } from './scene.ts';
import { changeSettings } from './settings.ts';
import type { Toolbox } from './toolbox.ts';
import { type Application, runApplication } from './ui/application.ts';
import { type Choice, checkBox, type PushButton, pushButton, radioButton } from './ui/buttons.ts';
import { type Alert, type Dialog, reportProblem, runAlert, runDialog } from './ui/dialog.ts';
import { ListBox } from './ui/list-box.ts';
import { type OpenRequest, runOpenDialog, runSaveDialog, type SaveRequest } from './ui/standard-file.ts';
import { type FieldSpec, TextField } from './ui/text-field.ts';
import { MacWindow } from './ui/window.ts';
import type { Entry, Volume } from './volume.ts';

export class Mac extends Machine {
  readonly volume: Volume;
  /** The pointer is a finger: make targets large, and let no single tap commit a move. */
  readonly finger: boolean;
  readonly #toolbox: Toolbox;

  constructor(chassis: Chassis, toolbox: Toolbox) {
    super(chassis);
    this.#toolbox = toolbox;
    this.volume = toolbox.volume;
    this.finger = toolbox.finger;
  }

  /** Whether the screen shows colours. Setting it is remembered on the disk. */
  get colour(): boolean {
    return this.#toolbox.settings.value.colour;
  }

  set colour(colour: boolean) {
    changeSettings(this.#toolbox.settings, { colour });
  }

  beep(): void {
    this.#toolbox.beep();
  }

  play(sound: Sound): void {
    this.#toolbox.play(sound);
  }

  /** The Finder, with these programs on its disk. It never ends. */
  desktop(spec: DesktopSpec): Program<never> {
    return runFinder(this.#toolbox, spec);
  }

  /** Gives an application the screen and the menu bar, until one of its handlers has a result. */
  run<Result>(application: Application<Result>): Program<Result> {
    return runApplication(this.#toolbox, application);
  }

  dialog<Result>(dialog: Dialog<Result>): Program<Result> {
    return runDialog(this.#toolbox, dialog);
  }

  /** Gives the label of the button that was chosen. */
  alert<Label extends string = 'OK'>(alert: Alert<Label>): Program<Label> {
    return runAlert(this.#toolbox, alert);
  }

  /** Tells the player that a saved file has been set aside, if one has. */
  report(problem: FileProblem | undefined): Program {
    return reportProblem(this.#toolbox, problem);
  }

  /** The standard Open dialog. Undefined if it is cancelled. */
  askOpen(request?: OpenRequest): Program<Entry | undefined> {
    return runOpenDialog(this.#toolbox, request);
  }

  /** The standard Save dialog. It gives the file for `volume.write`, or undefined if it is cancelled. */
  askSave(request: SaveRequest): Program<Entry | undefined> {
    return runSaveDialog(this.#toolbox, request);
  }

  /** Shows a text in the viewer, until it is closed. */
  showText(title: string, text: string): Program {
    return showText(this.#toolbox, title, text);
  }

  /** Follows a press, and gives where it was released. Undefined if the player went away, or if Escape `escapes`. */
  track(move?: (to: Point) => void, { escapes = false } = {}): Program<Point | undefined> {
    return this.#toolbox.track({ move, escapes });
  }

  withCursor<Result>(cursor: CursorName, program: Program<Result>): Program<Result> {
    return this.#toolbox.withCursor(cursor, program);
  }

  button<Result = never>(button: PushButton<NoInfer<Result>>): MacNode<Result> {
    return pushButton(this.#toolbox, button);
  }

  checkBox<Result = never>(choice: Choice<NoInfer<Result>>): MacNode<Result> {
    return checkBox(this.#toolbox, choice);
  }

  radioButton<Result = never>(choice: Choice<NoInfer<Result>>): MacNode<Result> {
    return radioButton(this.#toolbox, choice);
  }

  // These three keep state, so make each one once, outside the view.

  newWindow(frame: Box, { resizable = false } = {}): MacWindow {
    return new MacWindow(this.#toolbox, frame, resizable);
  }

  newTextField(spec: FieldSpec, text?: string): TextField {
    return new TextField(this.#toolbox, spec, text);
  }

  newList(area: Box): ListBox {
    return new ListBox(this.#toolbox, area);
  }

  /** @deprecated Hosts get the front scene's hints by themselves, so a game need not pass them on. */
  get hooks(): Required<Hints> {
    return this.#toolbox.stage.hints;
  }
}
