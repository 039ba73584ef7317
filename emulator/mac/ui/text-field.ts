// A framed box of editable text, of one line or several, with the Edit menu that works on it.

import { SYSTEM_FONT } from '../../../charset/mac/fonts.ts';
import { inset } from '../../core/boxes.ts';
import { type Box, box, clamp, type Point } from '../../core/geometry.ts';
import type { Key } from '../../core/keys.ts';
import type { Program } from '../../core/program.ts';
import { EditModel } from '../../gui/edit-model.ts';
import { ScrollModel } from '../../gui/scroll-model.ts';
import type { Surface } from '../../gui/surface.ts';
import { lineAt, offsetAt, type TextLine, wrapText } from '../../gui/text-layout.ts';
import { plural } from '../../text/words.ts';
import { nearestMacText } from '../nearest-text.ts';
import type { Click, MacNode } from '../scene.ts';
import { BLACK } from '../screen.ts';
import type { Toolbox } from '../toolbox.ts';
import { runAlert } from './dialog.ts';
import { invert } from './draw.ts';
import { isLive, type Menu } from './menu.ts';

const LINE_HEIGHT = SYSTEM_FONT.height;
const CARET_TICKS = 32;

export interface FieldSpec {
  /** Of the text; the frame lies three pixels outside it. */
  readonly width: number;
  /** With more than one, the text wraps and Enter ends a line. */
  readonly rows?: number;
  readonly maxLength?: number;
  /** Narrows what may be typed, from all that the system font has. */
  accepts?(character: string): boolean;
}

export class TextField {
  readonly #toolbox: Toolbox;
  readonly #width: number;
  readonly #model: EditModel;
  readonly #scroll: ScrollModel;
  readonly #allows: (character: string) => boolean;
  #undo: { text: string; caret: number } | undefined;
  /** A run of typing is undone as one. */
  #typing = false;
  #touchedAt: number;

  constructor(toolbox: Toolbox, { width, rows = 1, maxLength = 255, accepts = () => true }: FieldSpec, text = '') {
    const allowed = (character: string): boolean =>
      character === '\n' ? rows > 1 : SYSTEM_FONT.has(character) && accepts(character);
    this.#toolbox = toolbox;
    this.#width = width;
    this.#allows = allowed;
    this.#model = new EditModel(text, { maxLength, accepts: allowed });
    this.#scroll = new ScrollModel(1, rows);
    this.#touchedAt = toolbox.clock.frame;
  }

  get text(): string {
    return this.#model.text;
  }

  /** Replaces all of the text, if the new one is allowed. */
  setText(text: string): boolean {
    this.#model.selectAll();
    return this.#replace(text);
  }

  /**
   * Puts text from outside in place of the selection, in the nearest characters that the field takes. If it cannot
   * all go in, none of it does. `message` is for the player: why not, or what was changed.
   */
  insert(given: string): { done: boolean; message: string | undefined } {
    // A line that has been copied often brings its line end along.
    const isLine = this.#scroll.rows === 1;
    const { text, notice, missing } = nearestMacText(isLine ? given.trim() : given, this.#allows);
    const excess = text.length - this.#model.room;
    if (missing) return { done: false, message: `This field cannot take ${missing.name}.` };
    if (text === '') return { done: false, message: 'There is no text to put in.' };
    if (excess > 0) return { done: false, message: `The text is too long, by ${plural(excess, 'character')}.` };
    return { done: this.#replace(text), message: notice };
  }

  /** Typing, the arrows, and the Edit menu's keys. It beeps at a character that it cannot take. */
  key(key: Key): void {
    if (key.startsWith('Cmd+')) {
      const commands = this.editMenu().items.filter(isLive);
      commands.find((item) => `Cmd+${item.key}` === key)?.choose();
      return;
    }
    const model = this.#model;
    const before = { text: model.text, caret: model.caret };
    const vertical = /^(Shift\+)?(Up|Down)$/.exec(key);
    if (vertical) this.#moveByLine(vertical[2] === 'Up' ? -1 : 1, vertical[1] !== undefined);
    else if (key === 'Enter' ? !model.insert('\n') : model.key(key) === 'refused') this.#toolbox.beep();
    const edited = model.text !== before.text;
    if (edited && !this.#typing) this.#undo = before;
    this.#touch(edited);
  }

  editMenu(): Menu<never> {
    const model = this.#model;
    const enabled = model.selectedText !== '';
    const { clipboard, flags } = this.#toolbox;
    const copy = (): void => clipboard.copy(model.selectedText);
    const selectAll = (): void => {
      model.selectAll();
      if (flags.selectAllEndsTyping) this.#typing = false;
    };
    const cut = (): void => {
      copy();
      this.#replace('');
    };
    return {
      title: 'Edit',
      items: [
        { label: 'Undo', key: 'Z', enabled: this.#undo !== undefined, choose: () => this.#takeBack() },
        '-',
        { label: 'Cut', key: 'X', enabled, choose: cut },
        { label: 'Copy', key: 'C', enabled, choose: copy },
        {
          label: 'Paste',
          key: 'V',
          enabled: flags.pastesText ? clipboard.mayHaveText : clipboard.text !== '',
          choose: () => (flags.pastesText ? clipboard.paste() : void this.#replace(clipboard.text)),
        },
        { label: 'Clear', enabled, choose: () => void this.#replace('') },
        '-',
        { label: 'Select All', key: 'A', choose: selectAll },
      ],
    };
  }

  /** `at` is the top left of the text. The caret and the selection show only while it has the focus. */
  node(at: Point, focused: boolean): MacNode {
    const area = box(at.x, at.y, this.#width, this.#scroll.rows * LINE_HEIGHT);
    const frame = inset(area, -3);
    return {
      box: frame,
      text: this.text,
      cursor: 'beam',
      scrolls: { model: this.#scroll, rowHeight: LINE_HEIGHT },
      paint: (surface) => {
        surface.frame(frame, BLACK);
        surface.clipped(area, () => this.#paint(surface, area, focused));
      },
      press: (click) => this.#select(area, click),
      paste: focused ? (text) => this.#paste(text) : undefined,
    };
  }

  *#paste(text: string): Program {
    const { done, message } = this.insert(text);
    if (message === undefined) return;
    yield* runAlert(
      this.#toolbox,
      done ? { kind: 'note', text: message } : { kind: 'stop', text: `Nothing was pasted. ${message}` },
    );
  }

  #lines(): TextLine[] {
    return this.#scroll.rows > 1 ? wrapText(SYSTEM_FONT, this.text, this.#width - 2) : [{ text: this.text, start: 0 }];
  }

  /** Where lines start, from the field's left. A single line slides left to keep its caret in view. */
  #indent(): number {
    if (this.#scroll.rows > 1) return 1;
    return Math.min(1, this.#width - 1 - SYSTEM_FONT.width(this.text.slice(0, this.#model.caret)));
  }

  #paint(surface: Surface, area: Box, focused: boolean): void {
    const { start, end } = this.#model.selection;
    const lines = this.#lines();
    const pen = area.x + this.#indent();
    for (const [index, line] of lines.entries()) {
      const top = area.y + (index - this.#scroll.top) * LINE_HEIGHT;
      const xOf = (offset: number): number =>
        pen + SYSTEM_FONT.width(line.text.slice(0, Math.max(0, offset - line.start)));
      surface.text(SYSTEM_FONT, line.text, pen, top + SYSTEM_FONT.ascent, BLACK);
      if (!focused || index < lineAt(lines, start) || index > lineAt(lines, end)) continue;
      if (start < end) {
        const right = index < lineAt(lines, end) ? area.x + area.width : xOf(end);
        invert(surface, box(xOf(start), top, right - xOf(start), LINE_HEIGHT));
      } else if (this.#toolbox.clock.phase(CARET_TICKS, this.#touchedAt) % 2 === 0) {
        surface.down(xOf(start) - 1, top, LINE_HEIGHT, BLACK);
      }
    }
  }

  *#select(area: Box, click: Click): Program {
    const lines = this.#lines();
    const offsetOf = ({ x, y }: Point): number => {
      const line = lines[clamp(this.#scroll.top + Math.floor((y - area.y) / LINE_HEIGHT), 0, lines.length - 1)];
      return line ? line.start + offsetAt(SYSTEM_FONT, line.text, x - area.x - this.#indent()) : 0;
    };
    if (click.double) this.#model.selectWordAt(offsetOf(click));
    else this.#model.moveTo(offsetOf(click));
    this.#touch();
    if (click.double) return;
    yield* this.#toolbox.track({ move: (to) => this.#model.moveTo(offsetOf(to), true) });
    this.#touch();
  }

  #moveByLine(step: number, extend: boolean): void {
    const model = this.#model;
    const lines = this.#lines();
    const index = lineAt(lines, model.caret);
    const x = SYSTEM_FONT.width(model.text.slice(lines[index]?.start, model.caret));
    const line = lines[index + step];
    model.moveTo(line ? line.start + offsetAt(SYSTEM_FONT, line.text, x) : step * model.text.length, extend);
  }

  #replace(text: string): boolean {
    const before = { text: this.text, caret: this.#model.caret };
    const done = this.#model.insert(text);
    if (done) this.#undo = before;
    else this.#toolbox.beep();
    this.#touch();
    return done;
  }

  #takeBack(): void {
    const undo = this.#undo;
    if (!undo) return;
    this.setText(undo.text);
    this.#model.moveTo(undo.caret);
    this.#touch();
  }

  #touch(typing = false): void {
    const lines = this.#lines();
    this.#typing = typing;
    this.#touchedAt = this.#toolbox.clock.frame;
    this.#scroll.count = lines.length;
    this.#scroll.reveal(lineAt(lines, this.#model.caret));
  }
}
