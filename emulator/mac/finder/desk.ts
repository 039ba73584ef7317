// What lies on the desktop: the disk, the Trash, the open windows and the selection.

import type { Bitmap } from '../../../charset/art.ts';
import { DISK, TRASH as TRASH_CAN } from '../../../charset/mac/icons.ts';
import { moved } from '../../core/boxes.ts';
import { type Box, box, contains, type Point } from '../../core/geometry.ts';
import type { Key } from '../../core/keys.ts';
import type { Reaction } from '../../gui/scene.ts';
import type { Click, MacNode } from '../scene.ts';
import { DESKTOP } from '../screen.ts';
import type { Toolbox } from '../toolbox.ts';
import { TypeAhead } from '../ui/type-ahead.ts';
import { type Entry, ROOT, SYSTEM_FOLDER, TRASH } from '../volume.ts';
import { FolderWindow, type IconHost } from './folder-window.ts';
import { fileIcon, folderIcon, type Icon, type IconState, type Launcher, largeIcon, launcherIcon } from './icon.ts';

export interface DesktopSpec {
  readonly programs: readonly Launcher[];
  /** A document's icon, if it is not the plain one. */
  iconOf?(file: Entry): Bitmap | undefined;
}

const DISK_WINDOW = box(8, 32, 434, 116);
/** Under the disk's, so that opening a folder hides no program. */
const FOLDER_WINDOW = box(8, 158, 428, 166);
const DISK_CELL = box(444, 24, 64, 54);
const TRASH_CELL = box(444, 280, 64, 54);

export type IconPress<Result> = (icon: Icon, place: Box, click: Click) => Reaction<Result>;

export class Desk {
  /** Back to front. */
  windows: FolderWindow[] = [];
  selected: Icon | undefined;
  hasRubbish = false;
  readonly #toolbox: Toolbox;
  readonly #spec: DesktopSpec;
  readonly #typing: TypeAhead;
  readonly #fixtures: readonly (readonly [Icon, Box])[];

  constructor(toolbox: Toolbox, spec: DesktopSpec) {
    this.#toolbox = toolbox;
    this.#spec = spec;
    this.#typing = new TypeAhead(toolbox.clock);
    this.#fixtures = [
      [folderIcon(ROOT, toolbox.volume.name, DISK), DISK_CELL],
      [folderIcon(TRASH, TRASH, TRASH_CAN), TRASH_CELL],
    ];
    this.cleanUp();
  }

  get front(): FolderWindow | undefined {
    return this.windows.at(-1);
  }

  cleanUp(): void {
    this.windows = [];
    this.openWindow(ROOT);
  }

  /** Reads the disk again. */
  refresh(): void {
    for (const window of this.windows) window.icons = this.#iconsIn(window.folder);
    this.hasRubbish = this.#toolbox.volume.list(TRASH).length > 0;
    const icons = [...this.#fixtures.map(([icon]) => icon), ...this.windows.flatMap((window) => window.icons)];
    this.selected = icons.find((icon) => this.#isSelected(icon));
  }

  frameFor(folder: string): Box {
    const open = this.windows.find((window) => window.folder === folder)?.window.frame;
    const stagger = 4 * (this.windows.filter((window) => window.folder !== ROOT).length % 4);
    return open ?? (folder === ROOT ? DISK_WINDOW : moved(FOLDER_WINDOW, stagger, stagger));
  }

  openWindow(folder: string): void {
    const open = this.windows.find((window) => window.folder === folder);
    this.#raise(open ?? new FolderWindow(this.#toolbox, folder, this.frameFor(folder)));
    this.selected = undefined;
    this.refresh();
  }

  close(closing = this.front): void {
    this.windows = this.windows.filter((window) => window !== closing);
    this.refresh();
  }

  /** Opens a file's folder, and selects it there. */
  show(file: Entry): void {
    this.openWindow(file.folder);
    this.selected = this.front?.icons.find(({ id }) => id === fileIcon(file).id);
    this.revealSelected();
  }

  /** Scrolls to the selected icon, and gives its cell. */
  revealSelected(): Box | undefined {
    for (const window of this.windows) {
      const index = window.icons.findIndex((icon) => this.#isSelected(icon));
      if (index >= 0) return window.reveal(index);
    }
    return this.#fixtures.find(([icon]) => this.#isSelected(icon))?.[1];
  }

  /** The arrows, Tab and typing select in the front window; with none open, on the desktop. */
  key(key: Key): void {
    const { front } = this;
    const icons = front?.icons ?? this.#fixtures.map(([icon]) => icon);
    const from = icons.findIndex((icon) => this.#isSelected(icon));
    const names = icons.map(({ name }) => name);
    const other = /^(Tab|Left|Right|Up|Down)$/.test(key) ? Number(from === 0) : undefined;
    const icon = icons[this.#typing.find(key, names) ?? (front ? front.step(from, key) : other) ?? -1];
    if (!icon) return void front?.scroll.key(key);
    this.selected = icon;
    this.revealSelected();
  }

  /** The folder that a document would go into, if it were let go there. */
  folderAt(at: Point): string | undefined {
    const window = this.windows.findLast((each) => contains(each.window.frame, at));
    if (window) return window.iconAt(at)?.folder ?? window.folder;
    return this.#fixtures.find(([, cell]) => contains(cell, at))?.[0].folder;
  }

  nodes<Result>(press: IconPress<Result>, active: boolean): MacNode<Result>[] {
    const stateOf = (icon: Icon): IconState => ({
      selected: this.#isSelected(icon),
      open: this.windows.some(({ folder }) => folder === icon.folder),
    });
    const deselect = (): void => {
      this.selected = undefined;
    };
    const host: IconHost<Result> = { stateOf, press, deselect, close: (window) => this.close(window) };
    const fixtures = this.#fixtures.map(([icon, cell]): MacNode<Result> => {
      const node = largeIcon(icon, cell, stateOf(icon));
      return { ...node, press: (click) => press(icon, node.box, click) };
    });
    const windows = this.windows.flatMap((window) =>
      window === this.front
        ? window.nodes(host, active)
        : window.nodes(host, false).map((node) => this.#raising(window, node)),
    );
    return [{ box: DESKTOP, opaque: true, press: deselect }, ...fixtures, ...windows];
  }

  /** A press in a window behind brings it forward, and then counts as usual. */
  #raising<Result>(window: FolderWindow, node: MacNode<Result>): MacNode<Result> {
    if (!node.press && !node.opaque) return node;
    const press = (click: Click): Reaction<Result> => {
      this.#raise(window);
      return node.press?.(click);
    };
    return { ...node, press };
  }

  #raise(raised: FolderWindow): void {
    this.windows = [...this.windows.filter((window) => window !== raised), raised];
  }

  #isSelected({ id }: Icon): boolean {
    return id === this.selected?.id;
  }

  /** On the disk, programs come first and the System Folder last. */
  #iconsIn(folder: string): Icon[] {
    const rank = ({ kind, path }: Entry): number => (path === SYSTEM_FOLDER ? 2 : Number(kind === 'file'));
    const icons = this.#toolbox.volume
      .list(folder)
      .sort((a, b) => rank(a) - rank(b))
      .map((entry) =>
        entry.kind === 'folder' ? folderIcon(entry.path, entry.name) : fileIcon(entry, this.#spec.iconOf?.(entry)),
      );
    return folder === ROOT ? [...this.#spec.programs.map(launcherIcon), ...icons] : icons;
  }
}
