// What every game may use, whatever its machine. It is all public, as `inkey`, and so is kept for good.

export { ChallengeBook, type OpenChallenge } from './challenge/book.ts';
export { type ChallengeCard, ChallengeCards } from './challenge/cards.ts';
export { dayNumber } from './challenge/days.ts';
export { legibleName } from './challenge/names.ts';
export type { ChallengeRules, ChallengeSupport, CheckedTerms, Score } from './challenge/rules.ts';
export type { Standing } from './challenge/standings.ts';
export { dayInWords, namesInWords, nickname, ordinal } from './challenge/wording.ts';
export * from './core/boxes.ts';
export { type DateTime, formatDateTime, parseDateTime, weekdayOf } from './core/calendar.ts';
export type { Challenge, OutgoingChallenge, Person, Result } from './core/challenge.ts';
export type { Checkpoints } from './core/checkpoint.ts';
export { type Disk, freeName } from './core/disk.ts';
export type {
  Action,
  CurrentGame,
  Disclosure,
  Game,
  Hints,
  Inspection,
  Json,
  JsonObject,
  Share,
  Zoom,
} from './core/game.ts';
export * from './core/geometry.ts';
export { avalanche, hashOfText } from './core/hash.ts';
export { type Key, typedCharacter, typedLetter } from './core/keys.ts';
export { FOREVER, type Machine } from './core/machine.ts';
export type { OptionSpec, OptionSpecs, Options } from './core/options.ts';
export type { Button, InputEvent, Program } from './core/program.ts';
export { Random } from './core/random.ts';
export { type Change, defineRevisions, type Flags, type Revisions } from './core/revisions.ts';
export type { FileFormat, FileProblem, Loaded, SavedFile } from './core/saved-file.ts';
export { beeper, type Sound, type Tone } from './core/sound.ts';
export { CheckError, InkeyError, InputError, type Place } from './errors.ts';
export { foldText } from './gui/paste.ts';
export {
  errorOfFaults,
  type Fault,
  type Graphic,
  type Language,
  type LanguageSupport,
  type Listing,
  type Source,
  type SourceOrFaults,
  type Span,
} from './language.ts';
export type { MachineId } from './machines.ts';
export { type Boot, defineRom, type Rom, type RomFor } from './rom.ts';
export {
  decodeAs,
  decodeText,
  type Encoding,
  encodeText,
  looksBinary,
  sniffUnicode,
  tidyText,
} from './text/encoding.ts';
export { writeString, writeWord } from './text/lines.ts';
export { splitWords, type Word } from './text/split-words.ts';
export { collapseSpace, plural, quote, stripAccents, unknownWord } from './text/words.ts';
