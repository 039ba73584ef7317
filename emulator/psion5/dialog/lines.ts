// The simpler lines of a dialog: text, editors, check boxes, radio buttons, lists and pictures.

import type { Bitmap } from '../../../charset/art.ts';
import { centredIn, inset } from '../../core/boxes.ts';
import { box } from '../../core/geometry.ts';
import { type Key, typedCharacter } from '../../core/keys.ts';
import type { Program } from '../../core/program.ts';
import { findByPrefix, ListModel } from '../../gui/list-model.ts';
import { wrapText } from '../../gui/text-layout.ts';
import type { ViewNode } from '../../gui/view.ts';
import { paintTick } from '../look/frames.ts';
import { BLACK, DARK, FONTS, LIGHT } from '../look/style.ts';
import { EditBox } from '../widgets/edit-box.ts';
import { label, type TextStyle } from '../widgets/label.ts';
import { type Column, LIST_EDGE, listBox, ROW_HEIGHT } from '../widgets/list-box.ts';
import { valueBox } from './choice-line.ts';
import type { DialogLine, LinePlace } from './line.ts';

export interface ValueLine<Value> extends DialogLine {
  readonly value: Value;
}

const WIDEST_TEXT = 380;
const LEADING = 3;
const MARK = 15;

/** Words to read, wrapped if need be. With a label they line up with the controls; without, they are centred. */
export function textLine(text: string, style: TextStyle & { label?: string; width?: number } = {}): DialogLine {
  const { font = FONTS.system, align = style.label === undefined ? 'centre' : 'left' } = style;
  const rows = wrapText(font, text, style.width ?? WIDEST_TEXT).map((row) => row.text);
  const pitch = font.height + LEADING;
  return {
    label: style.label,
    width: Math.max(...rows.map((row) => font.width(row))),
    height: rows.length * pitch,
    nodes: ({ area }) =>
      rows.map((row, at) => label(box(area.x, area.y + at * pitch, area.width, pitch), row, { ...style, font, align })),
  };
}

export function pictureLine(picture: Bitmap): DialogLine {
  return {
    width: picture.width,
    height: picture.height,
    nodes({ area }) {
      const { x, y } = centredIn(area, picture.width, picture.height);
      return [{ box: area, paint: (surface) => surface.draw(picture, x, y) }];
    },
  };
}

export function editLine(name: string, text: string, maxLength: number): ValueLine<string> {
  const editor = new EditBox(text, maxLength);
  return {
    label: name,
    width: Math.min(246, maxLength * 13 + 10),
    edits: true,
    get value() {
      return editor.text;
    },
    spoken: () => editor.text || 'empty',
    entered: () => editor.selectAll(),
    key: (key, { system }) => editor.key(system, key),
    paste: (pasted, { system }) => editor.paste(system, pasted),
    nodes: ({ system, area, focused, takeFocus }) => [editor.node(system, area, focused, takeFocus)],
  };
}

export function checkLine(name: string, ticked: boolean): ValueLine<boolean> {
  const toggle = (): void => {
    line.value = !line.value;
  };
  const line = {
    label: name,
    width: MARK,
    actions: [{ label: 'Change', key: 'Space' }],
    value: ticked,
    spoken: (): string => (line.value ? 'ticked' : 'not ticked'),
    key(key: Key): void {
      if (key === 'Left' || key === 'Right' || key === 'Space') toggle();
    },
    nodes({ area, takeFocus }: LinePlace): ViewNode[] {
      const square = centredIn(area, MARK, MARK);
      return [
        {
          box: inset(area, -8, 0),
          press() {
            takeFocus();
            toggle();
          },
          paint(surface) {
            surface.frame(square, LIGHT);
            if (line.value) paintTick(surface, { x: square.x + 3, y: square.y + 4 }, BLACK);
          },
        },
      ];
    },
  };
  return line;
}

/** A line for each label, of which one is marked. The mark follows the focus. */
export function radioLines<Value extends string>(
  labels: Readonly<Record<Value, string>>,
): { readonly lines: readonly DialogLine[]; readonly value: Value } {
  const lineFor = (value: Value): DialogLine => ({
    label: labels[value],
    width: MARK,
    spoken: () => (group.value === value ? 'chosen' : 'not chosen'),
    entered() {
      group.value = value;
    },
    key: () => undefined,
    nodes: ({ area }) => [
      {
        box: area,
        paint(surface) {
          const ring = centredIn(area, MARK, MARK);
          surface.oval(ring, DARK, 1);
          if (group.value === value) surface.oval(inset(ring, 3), BLACK);
        },
      },
    ],
  });
  const values = Object.keys(labels) as Value[];
  const group = { value: values[0] as Value, lines: values.map(lineFor) };
  return group;
}

/** A box whose value is chosen elsewhere, as in a file dialog. A tap or Tab goes there. */
export function pickLine(
  name: string,
  first: string,
  width: number,
  pick: (value: string) => Program<string | undefined>,
): ValueLine<string> {
  function* change({ takeFocus }: LinePlace): Program {
    takeFocus();
    line.value = (yield* pick(line.value)) ?? line.value;
  }
  const line = {
    label: name,
    width,
    actions: [{ label: 'Change', key: 'Tab' }],
    value: first,
    spoken: (): string => `${line.value}. Tab changes it`,
    key: (key: Key, place: LinePlace) => (key === 'Tab' || key === 'Space' ? change(place) : undefined),
    nodes: (place: LinePlace): ViewNode[] => [{ ...valueBox(place.area, line.value), press: () => change(place) }],
  };
  return line;
}

/** A list box. Its value is the number of the selected row. */
export function listLine(
  rows: readonly (readonly string[])[],
  { width, visible, columns }: { width: number; visible: number; columns?: readonly Column[] },
): ValueLine<number> {
  const model = new ListModel(rows.length, visible, 0);
  return {
    width,
    height: visible * ROW_HEIGHT + 2 * LIST_EDGE,
    scrolls: true,
    actions: ['Up', 'Down'].map((key) => ({ label: key, key })),
    get value() {
      return model.selected ?? 0;
    },
    spoken: () => rows[model.selected ?? 0]?.join(', ') ?? 'empty',
    key(key) {
      const typed = typedCharacter(key);
      const names = rows.map(([name = '']) => name);
      if (typed) model.select(findByPrefix(names, typed, (model.selected ?? 0) + 1) ?? model.selected);
      else model.key(key);
    },
    nodes: ({ system, area, focused, takeFocus }) =>
      listBox(system, { box: area, model, columns, focused, row: (index) => rows[index] ?? [], touched: takeFocus }),
  };
}
