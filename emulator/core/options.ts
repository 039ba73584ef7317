// Settings of a machine or a ROM, described as plain data so that hosts can list and offer them.

import { InputError, type Place } from '../errors.ts';
import { quote, unknownWord } from '../text/words.ts';

export interface OptionSpec {
  readonly description: string;
  /**
   * - `setting`: has a default, and is carried from one tape to the next.
   * - `preference`: the game keeps it on its disk. The game sees it only when given, and then obeys it.
   * - `launch`: where to start, this once.
   */
  readonly kind: 'setting' | 'preference' | 'launch';
  readonly default?: string;
  /** A setting that describes the host, which therefore gives it and does not offer it to the player. */
  readonly setByHost?: boolean;
  /** The lower-case words that it may be. */
  readonly values?: readonly string[];
  /** Or the least and greatest whole number. */
  readonly range?: readonly [number, number];
  /** Or a regular expression for the whole value, in either case, and the same in words. */
  readonly format?: { readonly pattern: string; readonly expects: string };
}

export type OptionSpecs = Readonly<Record<string, OptionSpec>>;
export type Options = Readonly<Record<string, string>>;

const LONGEST_VALUE = 255;

function checkValue(name: string, spec: OptionSpec, value: string, place?: Place): string {
  const refuse = (expects: string): never => {
    throw new InputError(`option ${name} must be ${expects}, not ${quote(value)}`, place);
  };
  if (value === '' || value.length > LONGEST_VALUE) refuse(`1 to ${LONGEST_VALUE} characters`);
  if (spec.values) {
    const word = value.toLowerCase();
    if (spec.values.includes(word)) return word;
    throw new InputError(unknownWord(name, value, spec.values), place);
  }
  if (spec.range) {
    const [least, most] = spec.range;
    const number = /^-?\d+$/.test(value) ? Number(value) : Number.NaN;
    return number >= least && number <= most ? String(number) : refuse(`a whole number from ${least} to ${most}`);
  }
  if (spec.format && !new RegExp(`^(?:${spec.format.pattern})$`, 'i').test(value)) refuse(spec.format.expects);
  return value;
}

/** An option's name and value in their one spelling. */
export function checkOption(specs: OptionSpecs, name: string, value: string, place?: Place): [string, string] {
  const known = Object.entries(specs).find(([own]) => own.toLowerCase() === name.toLowerCase());
  if (!known) throw new InputError(unknownWord('option', name, Object.keys(specs)), place);
  return [known[0], checkValue(known[0], known[1], value, place)];
}

/** Throws if a ROM's options could never be given as they are described. */
export function checkSpecs(specs: OptionSpecs): void {
  for (const [name, spec] of Object.entries(specs)) {
    const refuse = (rule: string): never => {
      throw new Error(`option ${quote(name)} is badly defined: ${rule}`);
    };
    if (!/^[a-z][a-z0-9-]*$/i.test(name)) refuse('a name is letters, digits and hyphens');
    if (!['setting', 'preference', 'launch'].includes(spec.kind)) refuse('its kind is setting, preference or launch');
    if (spec.values?.some((word) => word !== word.toLowerCase())) refuse('its values are in lower case');
    if (spec.default !== undefined) checkValue(name, spec, spec.default);
  }
}

export function withDefaults(specs: OptionSpecs, given: Options): Options {
  const defaults = Object.entries(specs).flatMap(([name, spec]) =>
    spec.kind === 'setting' && spec.default !== undefined ? [[name, spec.default]] : [],
  );
  return { ...Object.fromEntries(defaults), ...given };
}

/** The options that go on into the next tape. */
export function settingsAmong(specs: OptionSpecs, given: Options): Options {
  return Object.fromEntries(Object.entries(given).filter(([name]) => specs[name]?.kind === 'setting'));
}
