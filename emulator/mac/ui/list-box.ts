// A framed list with a scroll bar and one selected row.

import type { Bitmap } from '../../../charset/art.ts';
import { SYSTEM_FONT } from '../../../charset/mac/fonts.ts';
import { type Box, box, clamp, type Point } from '../../core/geometry.ts';
import type { Key } from '../../core/keys.ts';
import type { Program } from '../../core/program.ts';
import { ListModel } from '../../gui/list-model.ts';
import type { Reaction } from '../../gui/scene.ts';
import { settle } from '../../gui/scene.ts';
import type { Surface } from '../../gui/surface.ts';
import { fitText } from '../../gui/text-layout.ts';
import type { Click, MacNode } from '../scene.ts';
import { BLACK, DIMMED } from '../screen.ts';
import type { Toolbox } from '../toolbox.ts';
import { drawSprite, invert, label, within } from './draw.ts';
import { BAR_WIDTH, scrollBar, slideRows } from './scroll-bar.ts';
import { TypeAhead } from './type-ahead.ts';

export interface ListRow {
  readonly label: string;
  /** 16 by 12. */
  readonly icon?: Bitmap;
  /** Stands at the right. */
  readonly note?: string | undefined;
  readonly dimmed?: boolean;
}

export class ListBox {
  readonly #toolbox: Toolbox;
  readonly #area: Box;
  readonly #rowHeight: number;
  readonly #model: ListModel;
  readonly #typing: TypeAhead;
  #rows: readonly ListRow[] = [];

  /** `area` includes the frame and the scroll bar. */
  constructor(toolbox: Toolbox, area: Box) {
    this.#toolbox = toolbox;
    this.#area = area;
    this.#rowHeight = toolbox.finger ? 24 : 16;
    this.#model = new ListModel(0, Math.floor((area.height - 2) / this.#rowHeight));
    this.#typing = new TypeAhead(toolbox.clock);
  }

  get selected(): number | undefined {
    return this.#model.selected;
  }

  show(rows: readonly ListRow[], selected?: number): void {
    this.#rows = rows;
    this.#model.count = rows.length;
    this.#model.scrollTo((selected ?? 0) - (this.#model.rows >> 1));
    this.#model.select(selected);
  }

  /** The arrow and page keys move the selection, and so does typing a name. */
  key(key: Key): void {
    const names = this.#rows.map((row) => row.label);
    const typed = this.#typing.find(key, names);
    if (typed === undefined) this.#model.key(key);
    else this.#model.select(typed);
  }

  describe(): string {
    const { selected } = this;
    const row = this.#rows[selected ?? -1];
    if (!row || selected === undefined) return `A list of ${this.#rows.length}, with nothing selected.`;
    return `Selected: ${row.label}${row.note ? `, ${row.note}` : ''}; ${selected + 1} of ${this.#rows.length}.`;
  }

  /** `open` is for a double-click. */
  nodes<Result = never>(open?: () => Reaction<Result>): MacNode<Result>[] {
    const area = this.#area;
    const rows = this.#model.visibleRows().flatMap((index, place) => {
      const row = this.#rows[index] ?? { label: '' };
      const line = within(area, 1, 1 + place * this.#rowHeight, area.width - BAR_WIDTH - 1, this.#rowHeight);
      const selected = index === this.selected;
      return [
        { ...rowNode(row, line), ...(!row.dimmed && { press: (click: Click) => this.#press(index, click, open) }) },
        ...(row.note ? [label(noteBox(line, row.note), row.note)] : []),
        ...(selected ? [{ box: line, paint: (surface: Surface) => invert(surface, line) }] : []),
      ];
    });
    const bar = within(area, area.width - BAR_WIDTH, 0, BAR_WIDTH, area.height);
    return [
      {
        box: area,
        scrolls: { model: this.#model, rowHeight: this.#rowHeight },
        paint: (surface) => surface.frame(area, BLACK),
      },
      ...rows,
      ...scrollBar(this.#toolbox, bar, this.#model),
    ];
  }

  *#press<Result>(index: number, click: Click, open?: () => Reaction<Result>): Program<Result | undefined> {
    const model = this.#model;
    const again = click.double && index === model.selected;
    if (this.#toolbox.finger && !(yield* slideRows(this.#toolbox, model, click, this.#rowHeight))) return undefined;
    model.select(index);
    if (again) return yield* settle(open?.());
    // Dragging past either end scrolls a row at a time.
    const move = ({ y }: Point): void =>
      model.select(model.top + clamp(Math.floor((y - this.#area.y - 1) / this.#rowHeight), -1, model.rows));
    if (!this.#toolbox.finger) yield* this.#toolbox.track({ move });
    return undefined;
  }
}

function noteBox(line: Box, note: string): Box {
  const width = SYSTEM_FONT.width(note);
  return box(line.x + line.width - width - 4, line.y, width, line.height);
}

function rowNode({ label: text, icon, note, dimmed }: ListRow, line: Box): MacNode {
  const paint = (surface: Surface): void => {
    const ink = dimmed ? DIMMED : BLACK;
    const indent = icon ? 22 : 4;
    const room = line.width - indent - (note ? SYSTEM_FONT.width(note) + 12 : 2);
    if (icon) drawSprite(surface, icon, line.x + 3, line.y + ((line.height - icon.height) >> 1), ink);
    surface.textIn(within(line, indent, 0, room, line.height), SYSTEM_FONT, fitText(SYSTEM_FONT, text, room), ink);
  };
  return { box: line, text, paint };
}
