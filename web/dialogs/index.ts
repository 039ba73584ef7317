// The player's dialogs, which load together when the first is needed.

export { disk } from './disk.ts';
export { options } from './options.ts';
export { picture } from './picture.ts';
export { share } from './share.ts';
export { sideTapes } from './side-tapes.ts';
