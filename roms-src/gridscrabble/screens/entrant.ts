// The dialogs in which a player gets a name, a colour, and a person or a computer to play them.

import type { Program } from '../../../emulator/index.ts';
import { collapseSpace } from '../../../emulator/index.ts';
import type { Spectrum } from '../../../emulator/spectrum/index.ts';
import { nameFault } from '../rules/faults.ts';
import { type Entrant, freeColours, LONGEST_NAME, type PlayerColour, STRENGTHS } from '../rules/position.ts';
import { filledWith } from './view/colours.ts';
import { kindOf } from './wording.ts';

const ANIMALS = ['Fox', 'Owl', 'Elk', 'Yak', 'Emu', 'Cod'];
const KINDS = [undefined, ...STRENGTHS];
const TEMPERS = ['', 'gentle', 'keen', 'ruthless'];

/** A person with a name and a colour that are free. Blue, the dimmest on black, goes last. */
function newcomer(others: readonly Entrant[], wanted = ''): Entrant {
  const name = [wanted, ...ANIMALS].find((each) => !nameFault(others, each)) ?? 'Newcomer';
  return { name, colour: freeColours(others).at(-1) ?? 'blue' };
}

/** An empty line keeps the name that the player has. */
function* askName(zx: Spectrum, entrant: Entrant, others: readonly Entrant[]): Program<Entrant | undefined> {
  const tidy = (line: string): string => collapseSpace(line.normalize('NFC')) || entrant.name;
  const line = yield* zx.prompt({
    title: 'Name',
    text: `Type a name, or just press Enter for ${entrant.name}.`,
    longest: LONGEST_NAME,
    refuse: (typed) => nameFault(others, tidy(typed))?.message,
  });
  return line === undefined ? undefined : { ...entrant, name: tidy(line) };
}

function* askColour(zx: Spectrum, entrant: Entrant, others: readonly Entrant[]): Program<Entrant> {
  const free = freeColours([...others, entrant]);
  const keyOf = (colour: PlayerColour): string => colour.charAt(0);
  const choices = free.map((colour) => ({ label: colour, key: keyOf(colour), style: filledWith(colour) }));
  // The focus has a colour of its own, so it starts on a button that needs none.
  const keep = { label: `Keep ${entrant.colour}`, key: 'Escape' };
  const key = yield* zx.ask({ title: 'Colour', choices: [...choices, keep], focus: keep.key });
  return { ...entrant, colour: free.find((colour) => keyOf(colour) === key) ?? entrant.colour };
}

function* askKind(zx: Spectrum, entrant: Entrant): Program<Entrant> {
  const choices = KINDS.map((kind) =>
    kind ? { label: `${kindOf(kind)}: ${TEMPERS[kind]}`, key: `${kind}` } : { label: kindOf(kind), key: 'H' },
  );
  const key = yield* zx.ask({ title: 'Played by', choices, focus: `${entrant.computer ?? 'H'}` });
  if (key === 'Escape') return entrant;
  return { ...entrant, computer: STRENGTHS.find((strength) => `${strength}` === key) };
}

export interface Form {
  readonly title: string;
  readonly others: readonly Entrant[];
  /** The label of the button that gives nobody, if there is one. Escape does the same, if it is "Cancel". */
  readonly refusal?: 'Remove' | 'Cancel';
}

export function* editEntrant(
  zx: Spectrum,
  first: Entrant,
  { title, others, refusal }: Form,
): Program<Entrant | undefined> {
  for (let entrant = first; ; ) {
    const key = yield* zx.ask({
      title,
      focus: 'Enter',
      choices: [
        { label: `Name: ${entrant.name}`, key: 'N' },
        { label: `Colour: ${entrant.colour}`, key: 'C', style: filledWith(entrant.colour) },
        { label: `Played by: ${kindOf(entrant.computer)}`, key: 'P' },
        ...(refusal ? [{ label: refusal, key: refusal === 'Remove' ? 'R' : 'Escape' }] : []),
        { label: 'OK', key: 'Enter' },
      ],
    });
    if (key === 'N') entrant = (yield* askName(zx, entrant, others)) ?? entrant;
    else if (key === 'C') entrant = yield* askColour(zx, entrant, others);
    else if (key === 'P') entrant = yield* askKind(zx, entrant);
    else return key === 'R' || (key === 'Escape' && refusal === 'Cancel') ? undefined : entrant;
  }
}

/** Asks a newcomer's name, and then shows the rest to be changed. */
export function* askNewcomer(zx: Spectrum, others: readonly Entrant[], name?: string): Program<Entrant | undefined> {
  const named = yield* askName(zx, newcomer(others, name), others);
  return named && (yield* editEntrant(zx, named, { title: 'New player', others, refusal: 'Cancel' }));
}
