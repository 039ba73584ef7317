// The line under the listing. It says the one thing that matters most just now, and has a button to deal with it.

import { computed, type ReadonlySignal } from '@preact/signals-core';
import { type Fault, plural } from '../../emulator/host.ts';
import { button, h } from '../page/dom.ts';
import type { ListingDraft } from '../programs/draft.ts';
import { machineCodeWarning, ONLY_BASIC } from '../programs/kinds.ts';
import type { Code } from './code.ts';
import type { MachineWatch } from './machine-watch.ts';

/** What reading the listing has found. */
export interface Findings {
  readonly faults: readonly Fault[];
  readonly machineCodeLine?: number;
}

interface StatusSetup extends MachineWatch {
  readonly draft: ListingDraft;
  readonly code: Code;
  readonly findings: ReadonlySignal<Findings>;
  openMachinesProgram(): void;
}

interface Status {
  readonly words: string;
  readonly isBad?: boolean;
  readonly offer?: readonly [label: string, accept: () => void];
}

function statusOfFaults(faults: readonly Fault[], first: Fault, code: Code): Status {
  const number = code.numberAt(first);
  const message =
    number === undefined
      ? first.message.replace(/^./, (letter) => letter.toUpperCase())
      : `Line ${number}: ${first.message}`;
  const more = faults.length > 1 ? ` And ${plural(faults.length - 1, 'more fault')}.` : '';
  function show(): void {
    code.goToFault(first);
    code.focus();
  }
  return { words: `${message}.${more}`, isBad: true, offer: first.line === undefined ? undefined : ['Show', show] };
}

function statusOf({ draft, code, findings, inspection, holdsAnother, openMachinesProgram }: StatusSetup): Status {
  const { faults, machineCodeLine } = findings.value;
  const [fault] = faults;
  const { line = 0, stop } = inspection.value ?? {};
  if (fault && draft.text.trim() !== '') return statusOfFaults(faults, fault, code);
  if (holdsAnother.value)
    return { words: 'The machine holds another program.', offer: ['Open it', openMachinesProgram] };
  if (draft.text.trim() === '' && !draft.isEdited)
    return { words: `Type or paste a listing, and press Run. ${ONLY_BASIC}` };
  if (stop && line > 0 && (stop.isFault || !draft.isEdited)) {
    return { words: stop.reason, isBad: stop.isFault, offer: ['Show', () => code.goToLine(line)] };
  }
  if (machineCodeLine !== undefined) return { words: machineCodeWarning(machineCodeLine) };
  if (!draft.isEdited) return { words: 'No faults. Change any line, and press Run.' };
  const takeBack = (): unknown => (draft.text = draft.original);
  return {
    words: 'Your changes are saved. Press Run to try them.',
    offer: draft.program && ['Take them back', takeBack],
  };
}

export function statusLine(setup: StatusSetup): HTMLElement {
  const status = computed(() => statusOf(setup));
  return h(
    'div',
    { class: 'editor-status', '.bad': () => status.value.isBad },
    h('p', { role: 'status' }, () => status.value.words),
    button(
      () => status.value.offer?.[0],
      () => status.value.offer?.[1](),
      { class: 'plain', hidden: () => !status.value.offer },
    ),
  );
}
