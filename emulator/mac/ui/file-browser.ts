// What the Open and Save dialogs have in common: the list of a folder, the pop-up above it, and the disk's name.

import type { Bitmap } from '../../../charset/art.ts';
import { SYSTEM_FONT } from '../../../charset/mac/fonts.ts';
import { SMALL_DISK, SMALL_DOCUMENT, SMALL_FOLDER } from '../../../charset/mac/icons.ts';
import { centredIn } from '../../core/boxes.ts';
import { type Box, box, type Point } from '../../core/geometry.ts';
import type { Program } from '../../core/program.ts';
import type { Reaction } from '../../gui/scene.ts';
import type { Surface } from '../../gui/surface.ts';
import { fitText } from '../../gui/text-layout.ts';
import type { MacNode } from '../scene.ts';
import { BLACK } from '../screen.ts';
import type { Toolbox } from '../toolbox.ts';
import { type Entry, isSame, parentOf, ROOT } from '../volume.ts';
import { drawSprite, paintShadowed, within } from './draw.ts';
import { ListBox, type ListRow } from './list-box.ts';
import { MenuSheet } from './menu.ts';
import { trackMenus } from './menu-tracking.ts';

const DEEPEST_POP_UP = 8;

export interface BrowserSpec {
  readonly list: Box;
  readonly diskName: Box;
  /** Whether the list takes the keys, and so has a selection from the start. */
  readonly choosing: boolean;
  rowOf(file: Entry): Pick<ListRow, 'note' | 'dimmed'>;
}

/** A small icon and a name, as wide as they need and centred in the room given. */
function badge(room: Box, icon: Bitmap, name: string, framed: boolean): MacNode {
  const text = fitText(SYSTEM_FONT, name, room.width - (framed ? 32 : 20));
  const area = centredIn(room, SYSTEM_FONT.width(text) + (framed ? 32 : 20), 18);
  const paint = (surface: Surface): void => {
    const left = area.x + (framed ? 5 : 0);
    if (framed) paintShadowed(surface, area, 3);
    drawSprite(surface, icon, left, area.y + 3);
    surface.text(SYSTEM_FONT, text, left + (framed ? 21 : 19), area.y + 13, BLACK);
  };
  return { box: area, text: name, paint };
}

export class FileBrowser {
  folder = ROOT;
  entries: readonly Entry[] = [];
  readonly list: ListBox;
  readonly #toolbox: Toolbox;
  readonly #spec: BrowserSpec;

  constructor(toolbox: Toolbox, spec: BrowserSpec) {
    this.#toolbox = toolbox;
    this.#spec = spec;
    this.list = new ListBox(toolbox, spec.list);
  }

  get selected(): Entry | undefined {
    return this.entries[this.list.selected ?? -1];
  }

  go(folder: string, select?: Entry): void {
    this.folder = folder;
    this.entries = this.#toolbox.volume.list(folder);
    const rows = this.entries.map((entry) =>
      entry.kind === 'folder'
        ? { label: entry.name, icon: SMALL_FOLDER }
        : { label: entry.name, icon: SMALL_DOCUMENT, ...this.#spec.rowOf(entry) },
    );
    const found = this.entries.findIndex((entry) => select && isSame(entry, select));
    this.list.show(rows, this.#spec.choosing ? Math.max(0, found) : undefined);
  }

  goUp(): void {
    if (this.folder !== ROOT) this.go(parentOf(this.folder));
  }

  nodes<Result>(open: () => Reaction<Result>): MacNode<Result>[] {
    const { volume } = this.#toolbox;
    const { list, diskName } = this.#spec;
    const icon = this.folder === ROOT ? SMALL_DISK : SMALL_FOLDER;
    const popUp = badge(within(list, 0, -24, list.width, 18), icon, volume.nameOf(this.folder), true);
    return [
      { ...popUp, press: (at) => this.#popUp(popUp.box, at) },
      ...this.list.nodes(open),
      { ...badge(diskName, SMALL_DISK, volume.name, false), press: () => this.goUp() },
    ];
  }

  /** The folders that hold this one, nearest first. */
  *#popUp(title: Box, press: Point): Program {
    const toolbox = this.#toolbox;
    const path = [this.folder];
    for (let folder = this.folder; folder !== ROOT; folder = parentOf(folder)) path.push(parentOf(folder));
    const items = path
      .slice(0, DEEPEST_POP_UP)
      .map((folder) => ({ label: toolbox.volume.nameOf(folder), choose: () => this.go(folder) }));
    const sheet = new MenuSheet<never>({ title: 'Folder', items }, title, toolbox);
    const item = yield* trackMenus(toolbox, { titles: [box(0, 0, 0, 0)], open: 0, sheetOf: () => sheet }, press);
    item?.choose();
  }
}
