// What a game may use of the Psion. It is all public, as `inkey/psion5`, and so is kept for good.

export type { Bitmap } from '../../charset/art.ts';
export { derivedGlyphs } from '../../charset/derived.ts';
export type { Font } from '../../charset/font.ts';
export { type FontArt, readFont } from '../../charset/font-art.ts';
export { icon } from '../../charset/psion/icon.ts';
export { ListModel } from '../gui/list-model.ts';
export type { Reaction, Scene } from '../gui/scene.ts';
export { ScrollModel } from '../gui/scroll-model.ts';
export type { Ink, Surface } from '../gui/surface.ts';
export { deferred, type Press, type ViewNode } from '../gui/view.ts';
export { type Command, type Menu, SEPARATOR } from './command.ts';
export { ChoiceLine } from './dialog/choice-line.ts';
export { CANCEL, type Dialog, type DialogButton, OK } from './dialog/dialog.ts';
export type { DialogLine } from './dialog/line.ts';
export { checkLine, editLine, listLine, pickLine, pictureLine, radioLines, textLine } from './dialog/lines.ts';
export type { HelpTopic } from './help/card.ts';
export { paintBevel, paintWindow } from './look/frames.ts';
export { BLACK, CHECKER, DARK, FONTS, LIGHT, SCREEN, WHITE, WORKSPACE } from './look/style.ts';
export type { Psion } from './psion.ts';
export type { Screen } from './screen.ts';
export type { Recording } from './sound/codec.ts';
export type { Volume } from './sound/speaker.ts';
export { type Note, synthesise } from './sound/synthesiser.ts';
export { label } from './widgets/label.ts';
export type { Column } from './widgets/list-box.ts';
