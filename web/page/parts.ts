// How every part of the page is written.
//
// 1. A part is a function that runs once and returns its element, or an object that holds it. Nobody updates it.
// 2. Whatever can change is a signal (@preact/signals-core), or a getter that reads one, such as `playback.paused`.
// 3. Where dom.ts takes a value it also takes a function, and keeps the element in step with the signals that the
//    function reads: `h('p', { hidden: () => !playback.paused }, () => name.value)`. For anything else, use `watch`.
// 4. A part has a lifetime: the AbortSignal of the page or dialog that it was built in. Whatever it starts with
//    `watch`, `listen` or `after` ends then. The lifetime is not known after an `await`, so pass it to `within` again.

import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals-core';

/** A value, or a function that reads signals to give it. */
export type Live<Value> = Value | (() => Value);

/** A function, so that a run of `watch` pays for an AbortController only if it starts something. */
let currentLifetime: (() => AbortSignal) | undefined;

function runWith<Result>(lifetime: () => AbortSignal, work: () => Result): Result {
  const outer = currentLifetime;
  currentLifetime = lifetime;
  try {
    return work();
  } finally {
    currentLifetime = outer;
  }
}

/** Builds parts that last until `end` is aborted. */
export function within<Result>(end: AbortSignal, build: () => Result): Result {
  return untracked(() => runWith(() => end, build));
}

/** The lifetime of the part that is being built. */
export function lifetime(): AbortSignal {
  if (!currentLifetime) throw new Error('A part that changes must be built inside within() or watch()');
  return currentLifetime();
}

export function onEnd(cleanUp: () => void, end = lifetime()): void {
  if (end.aborted) cleanUp();
  else end.addEventListener('abort', cleanUp);
}

/** Runs now, and again when a signal that it read has changed. Whatever one run starts ends before the next. */
export function watch(work: () => unknown): void {
  const end = lifetime();
  const stop = effect(() => {
    let run: AbortController | undefined;
    runWith(() => {
      run ??= new AbortController();
      return run.signal;
    }, work);
    return () => run?.abort();
  });
  onEnd(stop, end);
}

/** Listens to something that outlives the part, such as the window. A part's own elements need no such care. */
export function listen<Heard extends Event>(
  target: EventTarget,
  type: string,
  listener: (event: Heard) => unknown,
  options?: AddEventListenerOptions,
): void {
  target.addEventListener(type, listener as EventListener, { ...options, signal: lifetime() });
}

export function after(milliseconds: number, work: () => unknown): void {
  const timer = setTimeout(work, milliseconds);
  onEnd(() => clearTimeout(timer));
}

/** Like `computed`, for data that is made afresh each time: it counts as changed only when its summary has. */
export function computedData<Value>(
  read: () => Value,
  summarise: (value: Value) => unknown = (value) => value,
): ReadonlySignal<Value> {
  let last: { value: Value; summary: string } | undefined;
  return computed(() => {
    const value = read();
    const summary = JSON.stringify(summarise(value));
    if (!last || summary !== last.summary) last = { value, summary };
    return last.value;
  });
}

/** Stands for state that is kept outside signals, such as the window's size or a deck. */
export class Changes {
  readonly #version = signal<string | number>(0);
  #count = 0;

  /** Makes the function that is reading the state run again after `report`. */
  track(): unknown {
    return this.#version.value;
  }

  /** Given a summary of the state, it reports a change only if that differs from the last one. */
  report(summary: string | number = ++this.#count): void {
    this.#version.value = summary;
  }
}
