// A one-line text editor, with the system's clipboard.

import { inset } from '../../core/boxes.ts';
import { type Box, box } from '../../core/geometry.ts';
import type { Key } from '../../core/keys.ts';
import type { Program } from '../../core/program.ts';
import { EditModel } from '../../gui/edit-model.ts';
import { pasteIntoLine } from '../../gui/paste.ts';
import { offsetAt } from '../../gui/text-layout.ts';
import type { Press, ViewNode } from '../../gui/view.ts';
import { BLACK, FONTS, LIGHT, PALETTE, WHITE } from '../look/style.ts';
import type { System } from '../system.ts';

export const CLIPBOARD_KEYS = { Cut: 'Ctrl+X', Copy: 'Ctrl+C', Paste: 'Ctrl+V' } as const;

const FONT = FONTS.system;
const MARGIN = 4;
const BLINK_FRAMES = 32;
const INVERTED = PALETTE.map((_, grey) => WHITE - grey);

export class EditBox {
  readonly #model: EditModel;
  readonly #maxLength: number;
  /** The caret shows steadily while keys are coming. */
  #touchedAt = 0;

  constructor(text: string, maxLength: number) {
    this.#model = new EditModel(text, { maxLength, accepts: (character) => FONT.has(character) });
    this.#maxLength = maxLength;
  }

  get text(): string {
    return this.#model.text;
  }

  selectAll(): void {
    this.#model.selectAll();
  }

  clear(): void {
    this.selectAll();
    this.#model.insert('');
  }

  key(system: System, key: Key): void {
    const model = this.#model;
    this.#touchedAt = system.clock.frame;
    if (key === CLIPBOARD_KEYS.Paste) {
      if (system.flags.pastesText) system.clipboard.paste();
      else if (system.clipboard.text === '') system.inform('Nothing to paste');
      else if (!model.insert(system.clipboard.text)) this.#sayFull(system);
    } else if (key === CLIPBOARD_KEYS.Cut || key === CLIPBOARD_KEYS.Copy) {
      if (model.selectedText === '') system.inform('Nothing is selected');
      else system.clipboard.copy(model.selectedText);
      if (key === CLIPBOARD_KEYS.Cut) model.insert('');
    } else if (model.key(key) === 'refused') {
      if (model.text.length >= this.#maxLength) this.#sayFull(system);
      else system.inform('That character is not available');
    }
  }

  paste(system: System, pasted: string): void {
    const model = this.#model;
    const { text, message } = pasteIntoLine(pasted, (character) => FONT.has(character), model.room);
    this.#touchedAt = system.clock.frame;
    if (text) model.insert(text);
    if (message) system.inform(message);
  }

  node(system: System, area: Box, focused: boolean, takeFocus?: () => void): ViewNode {
    const model = this.#model;
    return {
      box: area,
      text: model.text,
      press: (press) => {
        takeFocus?.();
        return this.#select(system, area, press);
      },
      paint: (surface) => {
        surface.fill(area, WHITE);
        surface.frame(area, LIGHT);
        const left = this.#textLeft(area);
        const top = area.y + ((area.height - 17) >> 1);
        const xOf = (offset: number): number => left + FONT.width(model.text.slice(0, offset));
        surface.clipped(inset(area, 1), () => {
          surface.text(FONT, model.text, left, top + 14, BLACK);
          if (!focused) return;
          const { start, end } = model.selection;
          surface.recolour(box(xOf(start), top, xOf(end) - xOf(start), 17), INVERTED);
          if (start === end && system.clock.phase(BLINK_FRAMES, this.#touchedAt) % 2 === 0)
            surface.fill(box(xOf(start), top + 1, 2, 15), BLACK);
        });
      },
    };
  }

  #sayFull(system: System): void {
    system.inform(`There is room for ${this.#maxLength} characters`);
  }

  /** Text that is too wide slides left, to keep the caret in view. */
  #textLeft(area: Box): number {
    const toCaret = FONT.width(this.text.slice(0, this.#model.caret));
    return area.x + MARGIN - Math.max(0, toCaret - (area.width - 2 * MARGIN));
  }

  *#select(system: System, area: Box, press: Press): Program {
    const left = this.#textLeft(area);
    this.#touchedAt = press.frame;
    this.#model.moveTo(offsetAt(FONT, this.text, press.x - left));
    yield* system.track(({ x }) => this.#model.moveTo(offsetAt(FONT, this.text, x - left), true));
  }
}
