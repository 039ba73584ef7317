// Sinclair BASIC's statements that print and draw, as calls.

import { type Chassis, Machine } from '../core/machine.ts';
import { COLUMNS, ROWS } from '../sinclair/cell-screen.ts';
import { at } from '../sinclair/printer.ts';
import { Report, wholeUpTo } from '../sinclair/report.ts';
import { chr, FIRST_UDG, UDG_LETTERS } from './characters.ts';
import type { DisplayFile, Printable, PrintStyle } from './display-file.ts';
import { drawArc, drawCircle } from './drawing.ts';
import { characterIn, type ScreenMemory } from './screen-memory.ts';
import { sprite } from './sprite.ts';

function checkColour(colour: number, highest = 7): number {
  if (Number.isInteger(colour) && colour >= 0 && colour <= highest) return colour;
  throw new Report('K');
}

export class Graphics extends Machine {
  readonly #file: DisplayFile;

  constructor(chassis: Chassis, file: DisplayFile) {
    super(chassis);
    this.#file = file;
  }

  /** Besides the eight colours, 8 keeps each cell's own, and 9 is black or white, whichever stands out. */
  ink(colour: number): void {
    this.#restyle({ ink: this.#checked(colour) });
  }

  paper(colour: number): void {
    this.#restyle({ paper: this.#checked(colour) });
  }

  bright(bright: boolean): void {
    this.#restyle({ bright });
  }

  flash(flash: boolean): void {
    this.#restyle({ flash });
  }

  /** Whatever is printed or drawn flips the pixels under it, so drawing it again takes it away. */
  over(over: boolean): void {
    this.#restyle({ over });
  }

  inverse(inverse: boolean): void {
    this.#restyle({ inverse });
  }

  border(colour: number): void {
    this.#file.sheet.border = checkColour(colour);
    this.#file.clearFoot();
  }

  cls(): void {
    this.#file.clear();
  }

  /** PRINT, ending in a semicolon. The screen scrolls when it is full. */
  write(...items: Printable[]): void {
    this.#file.write(items);
  }

  print(...items: Printable[]): void {
    this.write(...items);
    this.#file.printer.newLine();
  }

  printAt(row: number, column: number, ...items: Printable[]): void {
    this.print(at(row, column), ...items);
  }

  /** ATTR: ink + 8 x paper + 64 if bright + 128 if flashing. */
  attr(row: number, column: number): number {
    return this.#file.sheet.attributes[wholeUpTo(row, ROWS - 1) * COLUMNS + wholeUpTo(column, COLUMNS - 1)] ?? 0;
  }

  /** On a grid of 256 x 176, from the bottom left. */
  plot(x: number, y: number, style: PrintStyle = {}): void {
    const pen = this.#file.penWith(style);
    const point = { x: Math.round(Math.abs(x)), y: Math.round(Math.abs(y)) };
    pen.plot(point.x, point.y);
    Object.assign(pen, point);
  }

  /** DRAW, by a distance from the last point. With an angle in radians it is an arc, which turns to the left. */
  draw(across: number, up: number, angle = 0, style: PrintStyle = {}): void {
    drawArc(this.#file.penWith(style), across, up, angle);
  }

  circle(x: number, y: number, radius: number, style: PrintStyle = {}): void {
    drawCircle(this.#file.penWith(style), x, y, radius);
  }

  /** POINT: whether a pixel is ink. */
  point(x: number, y: number): boolean {
    const { row, column, line, bit } = this.#file.locate(x, y);
    return ((this.#file.pixelsAt(row, column)[line] ?? 0) & bit) !== 0;
  }

  /** SCREEN$: the character that a cell's pixels show, plain or in inverse, or "" if they show none. */
  characterAt(row: number, column: number): string {
    return (
      characterIn(this.#file.pixelsAt(wholeUpTo(row, ROWS - 1), wholeUpTo(column, COLUMNS - 1)))?.glyph.standIn ?? ''
    );
  }

  /** From now on the screen is whatever this gives when it is looked at. Scenes still show over it. */
  showFrom(source: () => ScreenMemory): void {
    this.#file.source = source;
  }

  /** Defines the graphic of a letter from A to U, from 8 x 8 text art. Gives the character that prints it. */
  udg(letter: string, art: string, standIn?: string): string {
    const index = [...UDG_LETTERS].indexOf(letter.toUpperCase());
    const [glyph, another] = sprite(art, standIn).glyphs;
    if (index < 0 || !glyph || another) throw new Report('A');
    this.#file.udgs.set(chr(FIRST_UDG + index), glyph);
    return chr(FIRST_UDG + index);
  }

  #checked(colour: number): number {
    return checkColour(colour, this.#file.hasTenColours ? 9 : 7);
  }

  #restyle(style: PrintStyle): void {
    this.#file.colours = this.#file.styled(this.#file.colours, style);
  }
}
