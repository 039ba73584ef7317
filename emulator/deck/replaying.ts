// What a deck needs in order to read and replay tapes. It gets these from REPLAYING, in loading.ts.

export { LineReader } from '../tape/line-reader.ts';
export { placeOfRefusedOption } from '../tape/questions.ts';
export { ownTape, readTape } from '../tape/tape.ts';
export { performOn } from './performing.ts';
export { Playhead } from './playhead.ts';
