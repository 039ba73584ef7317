// A program's main window: its own view, with the toolbar, the menus and their shortcuts around it.

import type { Action } from '../core/game.ts';
import type { Program } from '../core/program.ts';
import { type Scene, settle } from '../gui/scene.ts';
import { deferred, type View, type ViewNode } from '../gui/view.ts';
import { type Command, commandsIn, type Menu, obey } from './command.ts';
import { SCREEN, WHITE } from './look/style.ts';
import { MenuBar } from './menu/menu-bar.ts';
import type { System } from './system.ts';
import { TOOLBAR, toolbar } from './widgets/toolbar.ts';

/** A command's result ends it, as a handler's does. `key` gets only the keys that are no command's shortcut. */
export interface Screen<Result> extends Scene<Result> {
  readonly view: View<Result>;
  /** The toolbar's title, if not the program's name. */
  readonly title?: string;
  /** Up to four buttons. Without this there is no toolbar. */
  toolbar?(): readonly Command<Result>[];
  menus?(): readonly Menu<Result>[];
  /** Runs first, with the screen already showing. */
  opened?(): Program;
  /** A menu, a dialog or another program has come in front, or has gone again. */
  covered?(covered: boolean): void;
  isEditing?(): boolean;
}

const PAPER: ViewNode = { box: SCREEN, opaque: true, paint: (surface) => surface.fill(SCREEN, WHITE) };

export function showScreen<Result>(system: System, screen: Screen<Result>, programName: string): Program<Result> {
  const menuBar = new MenuBar<Result>(system);
  const buttons = (): readonly Command<Result>[] => screen.toolbar?.() ?? [];
  const find = (matches: (command: Command<Result>) => boolean): Command<Result> | undefined =>
    buttons().find(matches) ?? commandsIn(screen.menus?.() ?? []).find(matches);

  function* useMenus(menus: readonly Menu<Result>[]): Program<Result | undefined> {
    const command = yield* menuBar.open(menus);
    return command && (yield* settle(command.run()));
  }

  /** The toolbar's buttons are too small for a finger, so each one that has a key is an action too. */
  function actions(): Action[] {
    const own = screen.actions?.() ?? [];
    const tools = buttons().flatMap(({ label, key, enabled }) => (key && enabled !== false ? [{ label, key }] : []));
    return [...own, ...tools, ...(screen.menus ? [{ label: 'Menu', key: 'Menu' }] : [])];
  }

  return system.ask<Result>({
    view: () => [
      PAPER,
      ...screen.view(),
      ...(screen.toolbar ? [deferred(() => toolbar(system, screen.title ?? programName, buttons()), TOOLBAR)] : []),
    ],
    key(key, repeat) {
      const menus = key === 'Menu' ? screen.menus?.() : undefined;
      if (menus?.length) return useMenus(menus);
      const matches = (candidate: Command<Result>): boolean => candidate.key === key;
      const command = key.includes('Ctrl+') ? find(matches) : buttons().find(matches);
      return command ? obey(system, command) : screen.key?.(key, repeat);
    },
    sidebar: (icon) =>
      obey(
        system,
        find((command) => command.sidebar === icon),
      ),
    opened: screen.opened?.bind(screen),
    paste: screen.paste?.bind(screen),
    other: (event) => screen.other?.(event),
    deadline: screen.deadline?.bind(screen),
    timeout: () => screen.timeout?.(),
    covered: (covered) => screen.covered?.(covered),
    isEditing: () => screen.isEditing?.() ?? false,
    zoom: () => screen.zoom?.(),
    wantsKeys: () => screen.wantsKeys?.() ?? false,
    describe: () => screen.describe?.() ?? [],
    actions,
  });
}
