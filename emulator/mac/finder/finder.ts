// The Finder: opening, moving and throwing away what lies on the desktop.

import { centredIn, inset, moved } from '../../core/boxes.ts';
import type { Action, Zoom } from '../../core/game.ts';
import { type Box, box } from '../../core/geometry.ts';
import type { Program } from '../../core/program.ts';
import type { Surface } from '../../gui/surface.ts';
import type { Click } from '../scene.ts';
import { DESKTOP, SCREEN } from '../screen.ts';
import type { Toolbox } from '../toolbox.ts';
import { runApplication } from '../ui/application.ts';
import { runAlert } from '../ui/dialog.ts';
import { paintOutline, quoted } from '../ui/draw.ts';
import type { Menu } from '../ui/menu.ts';
import { PAGING_ACTIONS } from '../ui/scroll-bar.ts';
import { dragOutline } from '../ui/window.ts';
import { ROOT, TRASH } from '../volume.ts';
import { Desk, type DesktopSpec } from './desk.ts';
import { type Icon, kindOf } from './icon.ts';
import { emptyTrash, putAway, throwAway } from './trash.ts';
import { runViewer } from './viewer.ts';

const PROGRAMS_WIDTH = 190;
const ZOOM_TICKS = 10;
const ZOOM_TRAIL = 3;

const ABOUT =
  'The Inkey Finder\n\nDouble-click an icon to open it. By keyboard, the arrows select, Return opens and F10 pulls down the menus.';

/** Nothing on the desktop can be edited, but every Mac has this menu. */
const IDLE_EDIT_MENU: Menu<never> = {
  title: 'Edit',
  items: ['Undo Z', '-', 'Cut X', 'Copy C', 'Paste V', 'Clear'].map((words) => {
    const [label = '', key] = words.split(' ');
    return label === '-' ? '-' : { label, ...(key && { key }), enabled: false, choose: () => {} };
  }),
};

/** Outlines that grow from an icon to its window. */
function zoomOpen(toolbox: Toolbox, from: Box, to: Box): Program {
  const since = toolbox.clock.frame;
  const paint = (surface: Surface): void => {
    const tick = toolbox.clock.phase(1, since) + 1;
    for (let step = Math.max(1, tick - ZOOM_TRAIL + 1); step <= tick; step++) {
      const between = (side: keyof Box): number =>
        from[side] + Math.round(((to[side] - from[side]) * step * step) / (ZOOM_TICKS * ZOOM_TICKS));
      paintOutline(surface, box(between('x'), between('y'), between('width'), between('height')));
    }
  };
  return toolbox.showing(() => [{ box: SCREEN, paint }], toolbox.wait(ZOOM_TICKS));
}

export function* runFinder(toolbox: Toolbox, spec: DesktopSpec): Program<never> {
  const { volume } = toolbox;
  const desk = new Desk(toolbox, spec);

  /** A folder opens here. Anything else is given back, to run once the Finder has left the screen. */
  function* openSelected(): Program<Icon | undefined> {
    const icon = desk.selected;
    const cell = desk.revealSelected();
    if (!icon || !cell) return undefined;
    const from = centredIn(cell, 16, 16);
    if (icon.folder === undefined) {
      yield* toolbox.withCursor('watch', zoomOpen(toolbox, from, inset(DESKTOP, 8)));
      return icon;
    }
    yield* zoomOpen(toolbox, from, desk.frameFor(icon.folder));
    desk.openWindow(icon.folder);
    return undefined;
  }

  function* moveSelected(folder: string): Program {
    const icon = desk.selected;
    if (!icon || icon.file?.folder === folder) return;
    if (icon.file && (folder === TRASH ? throwAway(toolbox, icon.file) : volume.move(icon.file, folder)))
      return desk.refresh();
    const cause = icon.file?.locked === false ? 'does not fit in that folder' : 'is locked, and stays where it is';
    yield* runAlert(toolbox, { kind: 'stop', text: `${quoted(icon.name)} ${cause}.` });
  }

  function* pressIcon(icon: Icon, place: Box, click: Click): Program<Icon | undefined> {
    desk.selected = icon;
    if (click.double) return yield* openSelected();
    const { end, outline } = yield* dragOutline(toolbox, click, (by) => moved(place, by.x, by.y));
    if (end && !outline && toolbox.finger) {
      toolbox.spendDoubleClick();
      return yield* openSelected();
    }
    const folder = end && outline && desk.folderAt(end);
    // Only documents move, so anything else springs back without a word, unless it was meant for the Trash.
    if (folder !== undefined && folder !== icon.folder && (icon.file || folder === TRASH)) yield* moveSelected(folder);
    return undefined;
  }

  function* putAwaySelected(): Program {
    if (!toolbox.flags.putAwayGoesHome) return yield* moveSelected(volume.inbox);
    if (desk.selected?.file) yield* putAway(toolbox, desk.selected.file);
    desk.refresh();
  }

  function* empty(): Program {
    yield* emptyTrash(toolbox);
    desk.refresh();
  }

  function* about(): Program {
    yield* runAlert(toolbox, { kind: 'note', text: ABOUT });
  }

  function menus(): Menu<Icon>[] {
    const { front, selected } = desk;
    const movable = selected?.file?.locked === false;
    const thrownAway = selected?.file?.folder === TRASH;
    const views = ['by Icon', 'by Name'].map((label, index) => ({
      label,
      enabled: front !== undefined,
      checked: front?.byName === (index === 1),
      choose(): void {
        if (front) front.byName = index === 1;
      },
    }));
    return [
      {
        title: 'File',
        items: [
          { label: 'Open', key: 'O', enabled: selected !== undefined, choose: openSelected },
          { label: 'Close', key: 'W', enabled: front !== undefined, choose: () => desk.close() },
          '-',
          { label: 'Move to Trash', enabled: movable && !thrownAway, choose: () => moveSelected(TRASH) },
          { label: 'Put Away', enabled: thrownAway, choose: putAwaySelected },
        ],
      },
      IDLE_EDIT_MENU,
      { title: 'View', items: views },
      {
        title: 'Special',
        items: [
          { label: 'Clean Up Desktop', choose: () => desk.cleanUp() },
          { label: 'Empty Trash', enabled: desk.hasRubbish, choose: empty },
        ],
      },
    ];
  }

  function actions(): Action[] {
    const { front } = desk;
    if (!front) return [];
    const closing = front.folder === ROOT ? [] : [{ label: 'Close', key: 'Cmd+W' }];
    return [...(front.scroll.lastTop > 0 ? PAGING_ACTIONS : []), ...closing];
  }

  /** The programs come first in the disk's window, and on a phone their icons are too small to aim at. */
  function zoom(): Zoom | undefined {
    if (desk.front?.folder !== ROOT) return undefined;
    const { frame } = desk.front.window;
    return { ...frame, width: Math.min(frame.width, PROGRAMS_WIDTH), onlyBeside: true };
  }

  function describe(): string[] {
    const { front, selected } = desk;
    const place = front ? `, with ${volume.nameOf(front.folder)} open in front` : '';
    return [
      `The desktop${place}. The arrows select an icon, Enter opens it and F10 pulls down the menus.`,
      selected ? `Selected: ${selected.name}, ${kindOf(selected)}.` : 'Nothing is selected.',
    ];
  }

  for (;;) {
    const { launcher, file } = yield* runApplication<Icon>(toolbox, {
      about: { label: 'About the Finder…', choose: about },
      view: (active) => desk.nodes<Icon>(pressIcon, active),
      key: (key, repeat) => (key === 'Enter' && !repeat ? openSelected() : desk.key(key)),
      dropped: (dropped) => desk.show(dropped),
      menus,
      actions,
      zoom,
      describe,
    });
    if (launcher) yield* launcher.run();
    else if (file) yield* runViewer(toolbox, file);
    desk.refresh();
  }
}
