// What every game may use, whatever its machine.

export { type DateTime, formatDateTime, parseDateTime, weekdayOf } from './core/calendar.ts';
export { type Disk, freeName } from './core/disk.ts';
export type { Action, Game, Hints, Json, JsonObject, Share, Zoom } from './core/game.ts';
export * from './core/geometry.ts';
export { type Key, typedCharacter, typedLetter } from './core/keys.ts';
export { FOREVER, type Machine } from './core/machine.ts';
export type { OptionSpec, OptionSpecs, Options } from './core/options.ts';
export type { Button, InputEvent, Program } from './core/program.ts';
export { Random } from './core/random.ts';
export { type Change, defineRevisions, type Flags, type Revisions } from './core/revisions.ts';
export type { FileFormat, Loaded } from './core/saved-file.ts';
export { beeper, type Sound, type Tone } from './core/sound.ts';
export type { MachineId } from './machines.ts';
export { type Boot, defineRom, type Rom, type RomFor } from './rom.ts';
