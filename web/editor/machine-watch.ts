// What the editor knows of the machine beside it. A program changes on every frame, so this looks only now and then.

import { computed, type ReadonlySignal, signal } from '@preact/signals-core';
import type { Deck, Inspection } from '../../emulator/host.ts';
import { onEnd, watch } from '../page/parts.ts';
import type { Playback } from '../player/playback.ts';
import type { ListingDraft } from '../programs/draft.ts';
import { linesOf, numberOf } from '../programs/typed-lines.ts';

const BETWEEN_LOOKS_MS = 120;

export interface MachineWatch {
  readonly inspection: ReadonlySignal<Inspection | undefined>;
  /** Whether the machine holds a program that is not the editor's: one that it has loaded, or that a replay typed. */
  readonly holdsAnother: ReadonlySignal<boolean>;
}

export function watchMachine(playback: Playback, draft: ListingDraft, isShown: () => boolean): MachineWatch {
  const inspection = signal<Inspection>();
  const deckWithAnother = signal<Deck>();
  const lastRun = computed(() => draft.language.read(draft.original).source?.listing() ?? '');
  const numbers = computed(() => new Set([0, ...linesOf(`${lastRun.value}${draft.text}`).map(numberOf)]));
  let timer: number | undefined;

  function look(): void {
    timer = undefined;
    const seen = playback.ask((deck) => (deck.failure ? undefined : deck.inspect()));
    inspection.value = seen;
    const { mode, rewound, deck } = playback.session;
    if (!seen) return;
    const isOthersTyping = mode !== 'own' && !rewound && !!seen.typedLines?.().length;
    const isKnown = numbers.value.has(seen.line) || seen.typedLines?.().map(numberOf).includes(seen.line);
    if (isOthersTyping || !isKnown) deckWithAnother.value = deck;
  }

  watch(() => {
    if (!isShown() || playback.busy) return;
    playback.ask((deck) => deck.changes());
    void playback.position;
    timer ??= window.setTimeout(look, BETWEEN_LOOKS_MS);
  });
  onEnd(() => clearTimeout(timer));
  return { inspection, holdsAnother: computed(() => deckWithAnother.value === playback.deck) };
}
