// What a game may use of the Spectrum. It is all public, as `inkey/spectrum`, and so is kept for good.

export { readStrips } from '../../charset/strips.ts';
export type { Reaction } from '../gui/scene.ts';
export { at, COMMA, tab } from '../sinclair/printer.ts';
export { type Area, area, cellAt, inside, SCREEN } from './area.ts';
export { BLACK, BLUE, CYAN, contrast, GREEN, MAGENTA, RED, type Style, WHITE, YELLOW } from './attributes.ts';
export type { Mouse } from './basic.ts';
export type { Canvas, TextStyle } from './canvas.ts';
export { chr, codeOf, wrap } from './characters.ts';
export type { Printable } from './display-file.ts';
export { DELETE, DOWN, ENTER, LEFT, RIGHT, UP } from './keyboard.ts';
export type { Note } from './notes.ts';
export type { Spectrum } from './spectrum.ts';
export { artOf, type Sprite, sprite } from './sprite.ts';
export { buttonColumn, buttonRow, type Choice, type ScreenButton } from './ui/buttons.ts';
export type { Page, Prompt, Question } from './ui/dialogs.ts';
export type { Scene } from './ui/scenes.ts';
