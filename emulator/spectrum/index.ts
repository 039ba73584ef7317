// What a game may use of the Spectrum. It is all public, as `inkey/spectrum`, and so is kept for good.

export { readStrips } from '../../charset/strips.ts';
export type { Reaction } from '../gui/scene.ts';
export { at, COMMA, tab } from '../sinclair/printer.ts';
export { type Area, area, cellAt, inside, SCREEN } from './area.ts';
export { BLACK, BLUE, CYAN, contrast, GREEN, MAGENTA, RED, type Style, WHITE, YELLOW } from './attributes.ts';
export type { Mouse } from './basic.ts';
export type { Canvas, TextStyle } from './canvas.ts';
export { chr, codeOf, wrap } from './characters.ts';
export { attributeOver, type ColourItem, type Colours, forPoints, pixelsOver, recoloured } from './colours.ts';
export type { Printable, PrintStyle } from './display-file.ts';
export { drawArc, drawCircle, type Pen } from './drawing.ts';
export { readPort } from './key-matrix.ts';
export { DELETE, DOWN, ENTER, inkeyOf, LEFT, RIGHT, UP } from './keyboard.ts';
export type { Note } from './notes.ts';
export { fontBytes, offsetOfPixels, type ScreenMemory } from './screen-memory.ts';
export type { Spectrum } from './spectrum.ts';
export { artOf, type Sprite, sprite } from './sprite.ts';
export { buttonColumn, buttonRow, type Choice, type ScreenButton } from './ui/buttons.ts';
export type { Page, Prompt, Question } from './ui/dialogs.ts';
export type { Scene } from './ui/scenes.ts';
