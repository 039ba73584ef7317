// Nothing may move under a finger that is down, so whatever places things on the page is read through `steady`.

import { type ReadonlySignal, signal } from '@preact/signals-core';
import { computedData, listen } from '../page/parts.ts';

/** Follows some data, but keeps its last value for as long as a finger is down. */
export type Steady = <Value>(read: () => Value) => ReadonlySignal<Value>;

export function steadyUnderFingers(surface: HTMLElement): Steady {
  const down = signal<readonly number[]>([]);
  const press = ({ pointerId, isPrimary }: PointerEvent): void => {
    // The first finger of a touch also clears any whose release was never heard.
    down.value = isPrimary ? [pointerId] : [...down.value, pointerId];
  };
  const lift = ({ pointerId }: PointerEvent): void => {
    down.value = down.value.filter((id) => id !== pointerId);
  };
  surface.addEventListener('pointerdown', press, { capture: true });
  listen(window, 'pointerup', lift);
  listen(window, 'pointercancel', lift);
  listen(window, 'blur', () => (down.value = []));

  return <Value>(read: () => Value) => {
    let last: { readonly value: Value } | undefined;
    return computedData(() => {
      if (down.value.length === 0 || !last) last = { value: read() };
      return last.value;
    });
  };
}
