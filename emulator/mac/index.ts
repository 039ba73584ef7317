// What a game may use of the Mac. It is all public, as `inkey/mac`, and so is kept for good.

export type { Bitmap } from '../../charset/art.ts';
export type { Font } from '../../charset/font.ts';
export { magnified, SMALL_FONT, SYSTEM_FONT } from '../../charset/mac/fonts.ts';
export { readSprite } from '../../charset/mac/sprite.ts';
export type { Reaction } from '../gui/scene.ts';
export type { Ink, Surface } from '../gui/surface.ts';
export { deferred } from '../gui/view.ts';
export type { Launcher } from './finder/icon.ts';
export type { Mac } from './mac.ts';
export { type NearestText, nearestMacText } from './nearest-text.ts';
export type { Click, MacNode } from './scene.ts';
export { BLACK, COLOURS, DESKTOP, PATTERNS, SCREEN, WHITE } from './screen.ts';
export type { Application } from './ui/application.ts';
export { buttonRow, type PushButton } from './ui/buttons.ts';
export { type Dialog, dialogArea, dialogFrame } from './ui/dialog.ts';
export { drawSprite, fillRounded, label, paragraph, quoted, within } from './ui/draw.ts';
export type { ListBox } from './ui/list-box.ts';
export type { Menu, MenuItem } from './ui/menu.ts';
export type { TextField } from './ui/text-field.ts';
export type { MacWindow } from './ui/window.ts';
export { type Entry, SYSTEM_FOLDER } from './volume.ts';
