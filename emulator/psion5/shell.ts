// The System screen, where a program starts and to which it exits, and the system's own small services.

import type { Bitmap } from '../../charset/art.ts';
import { PROGRAM } from '../../charset/psion/system-icons.ts';
import { centredIn, inset } from '../core/boxes.ts';
import { box } from '../core/geometry.ts';
import type { Program } from '../core/program.ts';
import type { ViewNode } from '../gui/view.ts';
import { type Command, NOT_AVAILABLE } from './command.ts';
import { CANCEL, showDialog } from './dialog/dialog.ts';
import { listLine } from './dialog/lines.ts';
import { popUp } from './dialog/popup.ts';
import { BLACK, CHECKER, FONTS, WHITE, WORKSPACE } from './look/style.ts';
import { showScreen } from './screen.ts';
import type { Service, System } from './system.ts';
import { whenLifted } from './widgets/button.ts';
import { CLIPBOARD_KEYS } from './widgets/edit-box.ts';
import { label } from './widgets/label.ts';

const PATH_BAR = box(0, 0, WORKSPACE.width + 1, 25);
const ICON = box(24, 44, 96, 80);
const HINT = box(12, 218, 540, 15);

export class Shell {
  name = 'Program';
  icon: Bitmap = PROGRAM;
  readonly #system: System;
  /** How many windows are open, the System screen included, while that is showing. */
  #depth: number | undefined;
  #serving = false;

  constructor(system: System) {
    this.#system = system;
  }

  /** Shows the System screen until the program is opened, or gone back to. */
  *show(running: boolean): Program {
    const open: Command<true> = { label: 'Open', key: 'Enter', icon: PROGRAM, run: () => true };
    this.#depth = this.#system.depth + 1;
    yield* showScreen<true>(
      this.#system,
      {
        view: () => this.#view(running),
        toolbar: () => [open],
        menus: () => [{ label: 'File', items: [{ ...open, label: `Open ${this.name}`, key: 'Ctrl+O' }] }],
        zoom: () => box(0, 0, 240, 140),
      },
      'System',
    );
    this.#depth = undefined;
  }

  *serve(service: Service): Program {
    const system = this.#system;
    const inShell = this.#depth !== undefined;
    if (this.#serving) return;
    if (service === 'Clipboard') yield* this.#alone(this.#clipboard());
    else if (service === 'Tasks' || service === 'System' || service === 'Extras') {
      const toShell = service === 'Tasks' ? yield* this.#alone(this.#taskList()) : service === 'System';
      if (toShell === true && !inShell) yield* this.show(true);
      else if (toShell === false && this.#depth === system.depth) system.sendKey('Enter');
      else if (service === 'Extras') system.inform(`${this.name} is the only extra program`);
    } else system.inform(`${service} is not installed`);
  }

  /** Keeps the silkscreen from opening a service over itself. */
  *#alone<Result>(program: Program<Result>): Program<Result> {
    this.#serving = true;
    const result = yield* program;
    this.#serving = false;
    return result;
  }

  *#clipboard(): Program {
    if (!this.#system.front?.isEditing?.()) return this.#system.inform(NOT_AVAILABLE);
    const chosen = yield* popUp(this.#system, { x: 0, y: 55 }, Object.keys(CLIPBOARD_KEYS), 0);
    const key = chosen === undefined ? undefined : Object.values(CLIPBOARD_KEYS)[chosen];
    if (key) this.#system.sendKey(key);
  }

  /** True for System and false for the program. */
  *#taskList(): Program<boolean | undefined> {
    const tasks = listLine([[this.name], ['System']], { width: 240, visible: 4 });
    const buttons = [CANCEL, { label: 'Go to', key: 'Enter' }];
    const go = yield* showDialog(this.#system, {
      title: 'Open files / programs',
      lines: [tasks],
      buttons,
      buttonsAt: 'right',
    });
    return go === undefined ? undefined : tasks.value === 1;
  }

  #view(running: boolean): ViewNode<true>[] {
    const { icon, name } = this;
    const picture = centredIn({ ...ICON, height: 56 }, icon.width, icon.height);
    const caption = centredIn(box(ICON.x, ICON.y + 58, ICON.width, 19), FONTS.system.width(name) + 8, 19);
    const hint = `${name} is ${running ? 'still open' : 'closed'}. Tap its icon, or press Enter.`;
    return [
      {
        box: PATH_BAR,
        paint(surface) {
          surface.fill(PATH_BAR, CHECKER);
          surface.frame(PATH_BAR, BLACK);
        },
      },
      label(inset(PATH_BAR, 10, 2), 'C:\\System\\Apps'),
      {
        box: ICON,
        press: () => whenLifted<true>(this.#system, ICON, () => true),
        paint(surface) {
          surface.draw(icon, picture.x, picture.y);
          surface.fill(caption, BLACK);
        },
      },
      label(caption, name, { ink: WHITE, align: 'centre' }),
      label(HINT, hint, { font: FONTS.small }),
    ];
  }
}
