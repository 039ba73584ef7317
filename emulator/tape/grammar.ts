// One line of a tape, from text to data.

import { checkDay } from '../challenge/day-counting.ts';
import { parseDateTime } from '../core/calendar.ts';
import { checkPersonId, checkPersonName, type Person } from '../core/challenge.ts';
import { checkFileName } from '../core/disk.ts';
import type { Json } from '../core/game.ts';
import { parseKey } from '../core/keys.ts';
import { LIMITS } from '../core/limits.ts';
import type { Button } from '../core/program.ts';
import { InputError, type Place } from '../errors.ts';
import { fromBase64 } from '../text/base64.ts';
import { encodeText } from '../text/encoding.ts';
import { splitWords } from '../text/split-words.ts';
import { composed, nearest, quote, tidyPaste, unknownWord } from '../text/words.ts';
import { Arguments, parseDuration } from './arguments.ts';
import { framesOfLegs, type Leg, type Line } from './commands.ts';

const LARGEST_SEED = 0xffff_ffff;
const DEEPEST_JSON = 64;

function readContent(args: Arguments): Uint8Array {
  const content = args.word('the content');
  const bytes = content.quoted ? encodeText(content.text) : fromBase64(content.text);
  return bytes ?? args.fail('the content is neither a quoted string nor Base64');
}

function readFile(args: Arguments): Line {
  return { type: 'file', name: checkFileName(args.word('the name').text, args.place), bytes: readContent(args) };
}

function readDisk(args: Arguments): Line {
  const name = checkFileName(args.word('the name').text, args.place);
  return { type: 'disk', name, bytes: args.done ? undefined : readContent(args) };
}

function readPerson(args: Arguments, mayBeNameless = false): Person {
  const id = checkPersonId(args.word('the id').text, args.place);
  return { id, name: mayBeNameless && args.done ? '' : checkPersonName(args.word('the name').text, args.place) };
}

function readClock(args: Arguments): Line {
  const text = args.rest('the date');
  return { type: 'clock', date: parseDateTime(text) ?? args.fail(`${quote(text)} is not a date and time, year first`) };
}

function readShot(args: Arguments): Line {
  const name = composed(args.word('the name').text);
  // Many scripts write their vowels as marks, and some need joiners between their letters.
  if (/^[\p{L}\p{N}](?:[\p{L}\p{M}\p{N}\p{Join_Control} _-]{0,58}[\p{L}\p{M}\p{N}])?$/u.test(name))
    return { type: 'shot', name };
  return args.fail(
    `${quote(name)} cannot name a shot, which takes up to 60 letters and digits, with spaces, - or _ between`,
  );
}

function readSync(args: Arguments): Line {
  const hash = args.word('the hash').text.toLowerCase();
  return /^[0-9a-f]{8}$/.test(hash) ? { type: 'sync', hash } : args.fail(`${quote(hash)} is not eight hex digits`);
}

function readDrag(args: Arguments, button: Button): Line {
  const path = [args.target()];
  do {
    args.keyword('to');
    path.push(args.target());
  } while (!args.done);
  return { type: 'drag', button, path };
}

function readGlide(args: Arguments): Line {
  const legs: Leg[] = [];
  do {
    const { x, y } = args.point();
    legs.push([x, y, args.integer('the number of frames', 1, LIMITS.glideFrames)]);
  } while (!args.done);
  if (framesOfLegs(legs) > LIMITS.glideFrames) args.fail(`a glide takes at most ${LIMITS.glideFrames} frames`);
  return { type: 'glide', legs };
}

function readTyping(args: Arguments): Line {
  const text = args.string('the text').replace(/\r\n?/g, '\n');
  return { type: 'taps', keys: Array.from(text, (character) => parseKey(character, args.place)) };
}

function readPaste(args: Arguments): Line {
  const text = tidyPaste(args.string('the text'));
  if (text.length > LIMITS.pasteLength) args.fail(`a paste holds at most ${LIMITS.pasteLength} characters`);
  return { type: 'paste', text };
}

function readScroll(args: Arguments): Line {
  return { type: 'scroll', ...args.point(), rows: args.integer('the rows', -LIMITS.coordinate, LIMITS.coordinate) };
}

const readKey = (args: Arguments): string => parseKey(args.word('the key').text, args.place);
const readClick = (args: Arguments, button: Button, count: number): Line => ({
  type: 'click',
  button,
  count,
  target: args.target(),
});

type Rule = readonly [example: string, read: (args: Arguments) => Line];

const STATE_EXAMPLE = 'expect-state players.0.score 2';

/** Each command has an example, for error messages, and a way to read it. The example's first word is its name. */
const RULES: readonly Rule[] = [
  ['inkey-tape 1', (args) => ({ type: 'inkey-tape', version: args.integer('the version', 1, 999_999) })],
  ['rom wordbox', (args) => ({ type: 'rom', id: args.word("the ROM's id").text.toLowerCase() })],
  ['revision 1', (args) => ({ type: 'revision', value: args.integer('the revision', 1, 999_999) })],
  ['machine-revision 1', (args) => ({ type: 'machine-revision', value: args.integer('the revision', 1, 999_999) })],
  ['seed 12345', (args) => ({ type: 'seed', value: args.integer('the seed', 0, LARGEST_SEED) })],
  ['clock 1998-09-04 09:00:00', readClock],
  [
    'option region pal',
    (args) => ({ type: 'option', name: args.word('the name').text, value: args.rest('the value') }),
  ],
  ['file "notes" "some text"', readFile],
  ['challenge "hard 8802"', (args) => ({ type: 'challenge', terms: args.word('the terms').text })],
  ['day 2026-12-25', (args) => ({ type: 'day', day: checkDay(args.word('the date').text, args.place) })],
  ['from k3x9 "Ann"', (args) => ({ type: 'from', person: readPerson(args) })],
  ['player k3x9 "Ann"', (args) => ({ type: 'player', person: readPerson(args, true) })],
  [
    'result k3x9 "Ann" "her moves"',
    (args) => ({ type: 'result', result: { ...readPerson(args), moves: args.word('the list of moves').text } }),
  ],
  ['disk "notes" "some text"', readDisk],
  ['wait 2s', (args) => ({ type: 'wait', duration: parseDuration(args.rest('the time'), args.place) })],
  ['press Ctrl+N', (args) => ({ type: 'taps', keys: [readKey(args)] })],
  ['type "hello"', readTyping],
  ['paste "hello"', readPaste],
  ['key-down Enter', (args) => ({ type: 'key-down', key: readKey(args) })],
  ['key-up Enter', (args) => ({ type: 'key-up', key: readKey(args) })],
  ['move 120 80', (args) => ({ type: 'move', ...args.point() })],
  ['glide 40 -10 12', readGlide],
  ['button-down left', (args) => ({ type: 'button-down', button: args.button() })],
  ['button-up left', (args) => ({ type: 'button-up', button: args.button() })],
  ['scroll 120 80 3', readScroll],
  ['suspend', () => ({ type: 'suspend' })],
  ['click "OK"', (args) => readClick(args, 'left', 1)],
  ['double-click 120 80', (args) => readClick(args, 'left', 2)],
  ['right-click 120 80', (args) => readClick(args, 'right', 1)],
  ['drag 10 20 to 30 40', (args) => readDrag(args, 'left')],
  ['right-drag 10 20 to 30 40', (args) => readDrag(args, 'right')],
  ['until "ROUND 2"', (args) => ({ type: 'until', text: args.phrase('the text') })],
  ['expect "ROUND 2"', (args) => ({ type: 'expect', text: args.phrase('the text') })],
  ['expect-no "ROUND 2"', (args) => ({ type: 'expect-no', text: args.phrase('the text') })],
  ['shot "first-word"', readShot],
  ['sync 0123abcd', readSync],
];

const RULE_NAMED: ReadonlyMap<string, Rule> = new Map(RULES.map((rule) => [rule[0].split(' ', 1).join(), rule]));

function isShallow(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth < DEEPEST_JSON && Object.values(value).every((inner) => isShallow(inner, depth + 1));
}

function parseJson(text: string): Json | undefined {
  try {
    const value: Json = JSON.parse(text);
    return isShallow(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

function checkLength(length: number, place: Place): void {
  if (length <= LIMITS.commandLength) return;
  throw new InputError(`too long: a command holds at most ${LIMITS.commandLength} characters`, place);
}

/** JSON has spaces and quotes of its own, so it is read whole, not as words. */
function parseStateCheck(text: string, place: Place): Line {
  checkLength(text.length, place);
  const { words, end } = splitWords(text, place, 2);
  const args = new Arguments(words, STATE_EXAMPLE, place);
  const path = args.word('the path').text;
  const withoutComment = (json: string): string => json.replace(/("(?:[^"\\]|\\.)*"?)|#.*/g, '$1').trim();
  const json = withoutComment(text.slice(end));
  if (json === '') args.fail('the value is missing');
  const straight = withoutComment(text.slice(end).replace(/[“”„]/g, '"').replace(/\s/g, ' '));
  for (const value of [parseJson(json), parseJson(straight)])
    if (value !== undefined) return { type: 'expect-state', path, value };
  return args.fail(`${quote(json)} is not JSON (a string needs double quotes)`);
}

/** Undefined for a blank line or a comment. */
export function parseLine(text: string, place: Place): Line | undefined {
  if (/^\s*expect-state(?:\s|$)/i.test(text)) return parseStateCheck(text, place);
  const { words, end } = splitWords(text, place, LIMITS.commandLength);
  const name = words[0]?.text;
  if (name === undefined) return undefined;
  const rule = RULE_NAMED.get(name.toLowerCase());
  if (!rule) {
    const known = [...RULE_NAMED.keys(), 'expect-state'];
    throw new InputError(unknownWord('command', name, known), place, {
      code: 'bad-command',
      subject: nearest(name, known),
    });
  }
  if (rule[1] !== readFile && rule[1] !== readDisk && end > LIMITS.commandLength)
    checkLength(text.slice(0, end).trim().length, place);
  const args = new Arguments(words, rule[0], place);
  const line = rule[1](args);
  args.end();
  return line;
}
