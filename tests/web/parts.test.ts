import { signal } from '@preact/signals-core';
import { expect, test } from 'vitest';
import { Changes, computedData, listen, onEnd, watch, within } from '../../web/page/parts.ts';

test('a watch follows its signals, and a listener hears events, until their lifetime ends', () => {
  const [life, count, target, seen] = [new AbortController(), signal(0), new EventTarget(), []];
  within(life.signal, () => {
    watch(() => seen.push(count.value));
    listen(target, 'ping', () => seen.push('ping'));
  });
  const poke = () => {
    count.value++;
    target.dispatchEvent(new Event('ping'));
  };
  poke();
  life.abort();
  poke();
  expect(seen).toEqual([0, 1, 'ping']);
});

test('what one run of a watch starts ends before the next run', () => {
  const [life, outer, inner, seen] = [new AbortController(), signal('a'), signal(1), []];
  within(life.signal, () =>
    watch(() => {
      const name = outer.value;
      watch(() => seen.push(`${name}${inner.value}`));
      onEnd(() => seen.push(`end of ${name}`));
    }),
  );
  outer.value = 'b';
  inner.value = 2;
  life.abort();
  inner.value = 3;
  expect(seen).toEqual(['a1', 'end of a', 'b1', 'b2', 'end of b']);
});

test('a part that is built after its page has closed follows nothing', () => {
  const [count, seen] = [signal(0), []];
  within(AbortSignal.abort(), () => watch(() => seen.push(count.value)));
  count.value++;
  expect(seen).toEqual([0]);
});

test('a watch with no lifetime is refused before it runs', () => {
  const seen = [];
  expect(() => watch(() => seen.push('ran'))).toThrow('inside within()');
  expect(seen).toEqual([]);
});

test('equal data and an equal summary are no change', () => {
  const [count, changes, seen] = [signal(0), new Changes(), []];
  const tens = computedData(() => ({ tens: Math.floor(count.value / 10) }));
  within(new AbortController().signal, () => {
    watch(() => seen.push(tens.value.tens));
    watch(() => {
      changes.track();
      seen.push('changed');
    });
  });
  for (const value of [5, 12, 13]) count.value = value;
  for (const summary of ['x', 'x', undefined]) changes.report(summary);
  expect(seen).toEqual([0, 'changed', 1, 'changed', 'changed']);
});
