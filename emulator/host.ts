// Everything that a host (the page, the command line or the headless API) may use of the emulator. Games have an
// entry of their own, index.ts.

export { type ChallengeCard, cardsAmong } from './challenge/cards.ts';
export { addDays, checkDay, dayOf, runOfDays } from './challenge/day-counting.ts';
export {
  type Invitation,
  invitationInFile,
  invitationOfDay,
  invitationOnDisk,
  invitationOnTape,
  ownerOfFile,
} from './challenge/invitation.ts';
export { resultText, sentBy } from './challenge/sending.ts';
export { dayInWords, ordinal } from './challenge/wording.ts';
export { type DateTime, dateTimeOf, formatDateTime } from './core/calendar.ts';
export { type Challenge, checkPersonName, type Person } from './core/challenge.ts';
export type { ClipboardCall } from './core/clipboard.ts';
export { checkFileName, DISK_FULL, Drive, type Files, freeName, sameBytes, toBytes, toFiles } from './core/disk.ts';
export { type Cell, enlarge, type Picture, type Scrolling, type TextItem } from './core/display.ts';
export type { Action, CurrentGame, Inspection, Json, Share, Zoom } from './core/game.ts';
export { type Box, clamp, type Point } from './core/geometry.ts';
export { digestOfText } from './core/hash.ts';
export type { Edge } from './core/input.ts';
export type { Key } from './core/keys.ts';
export { LIMITS, megabytes } from './core/limits.ts';
export type { OptionSpec, Options } from './core/options.ts';
export { writePng } from './core/png.ts';
export type { Cartridge } from './core/power-on.ts';
export type { Button } from './core/program.ts';
export type { Sound } from './core/sound.ts';
export { type Chapter, Deck } from './deck/deck.ts';
export { type DriveOptions, type Driver, drive } from './deck/driver.ts';
export { filmGif } from './deck/gif.ts';
export { packLink, readingLink, readLink } from './deck/link.ts';
export { loadCartridge, REPLAYING } from './deck/loading.ts';
export { readTapeOrLink } from './deck/opening.ts';
export { pasting, retyping } from './deck/pasting.ts';
export { challengeLink, type Link, linkingReplay, type ReplayLink, replayLink, shareLink } from './deck/sharing.ts';
export { prepareToSeek } from './deck/spares.ts';
export { type Press, StrayPresses } from './deck/stray-presses.ts';
export { type Edit, resyncTape, trimTape, withoutChecks } from './editing/edit.ts';
export { minimiseTape } from './editing/minimise.ts';
export { tidyTape } from './editing/tidy.ts';
export { CheckError, InkeyError, InputError, messageOf, type Place, RomError } from './errors.ts';
export {
  type Candidate,
  errorOfFaults,
  type Fault,
  type Graphic,
  type Language,
  type LanguageSupport,
  type Listing,
  romsForProgram,
  type Source,
  type SourceOrFaults,
  type Span,
} from './language.ts';
export { MACHINES, type MachineId, type MachineInfo, optionsOf } from './machines.ts';
export { defineRom, type Rom } from './rom.ts';
export { Archive } from './session/archive.ts';
export { type Clash, clashesIn, type ImportReport, importRecords, type Records } from './session/import.ts';
export { lastVisitKey, ownKey, PLAYER_KEY, recordingPrefix, sidePrefix } from './session/keys.ts';
export { Library, type LibraryEntry } from './session/library.ts';
export { playerName, thePlayer } from './session/player.ts';
export {
  DRAFT,
  type Draft,
  draftKey,
  ownerKeyOf,
  type Program,
  type ProgramFile,
  programIn,
  programPrefix,
  stemOf,
  textIn,
} from './session/program.ts';
export { Programs, withPrograms } from './session/programs.ts';
export { readRecord } from './session/records.ts';
export { type Change, RETRY_MS, RetryingStore } from './session/retrying-store.ts';
export { readSave } from './session/save.ts';
export { type Save, titleOf } from './session/saving.ts';
export type { Interruption } from './session/session.ts';
export { Session } from './session/session.ts';
export { type SaveStore, type SessionHost, stepThrough } from './session/session-host.ts';
export { type SaveSummary, summaryOfSave } from './session/summary.ts';
export { renderAnsi, type TerminalLayout } from './sinclair/ansi.ts';
export { framesOf, parseDuration } from './tape/arguments.ts';
export { longestRun, powerOnOf, TOO_BIG, TOO_LONG } from './tape/bounds.ts';
export { type Duration, TAP_FRAMES } from './tape/commands.ts';
export { findRom, type Launch, newHeader } from './tape/header.ts';
export { isBareChallenge, looksLikeLink, looksLikeTape, optionsOnTape } from './tape/questions.ts';
export { readingTape, readTape, type Tape } from './tape/tape.ts';
export { writeHeader } from './tape/write.ts';
export { decodeAs, decodeText, type Encoding, sniffUnicode, tidyText } from './text/encoding.ts';
export {
  plural,
  printable,
  printableName,
  quote,
  stripAccents,
  unknownWord,
  withAdvice,
  withoutOverrides,
} from './text/words.ts';
