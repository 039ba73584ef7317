// An error in the author's game, over the game: what it is, its file and line, and the code around it.

import type { Signal } from '@preact/signals-core';
import type { Fault, Source } from '../../cli/serving/protocol.ts';
import { openDialogs } from '../page/browser.ts';
import { button, div, h } from '../page/dom.ts';
import { listen, onEnd, watch } from '../page/parts.ts';
import './overlay.css';

export interface Shown extends Fault {
  /** The game was running. Otherwise its newest code could not be started. */
  readonly isCrash: boolean;
  /** There is a page underneath, to go back to. */
  readonly coversPage: boolean;
}

function excerptOf({ excerpt, line }: Source): HTMLElement {
  // A phone has no room for the indentation that all the lines share.
  const indent = Math.min(...excerpt.map(([, text]) => text.search(/\S/)).filter((at) => at >= 0));
  const rows = excerpt.map(([number, text]) =>
    h(
      number === line ? 'mark' : 'span',
      {},
      h('span', { class: 'number' }, String(number)),
      h('code', {}, text.slice(indent)),
    ),
  );
  return div('excerpt', ...rows);
}

function card({ reason, source, isCrash, coversPage }: Shown, close: () => void, startAgain: () => void): HTMLElement {
  const place = source && [source.file, source.line].filter((part) => part !== undefined).join(':');
  return h(
    'section',
    { role: 'alert', '.alone': !coversPage },
    h('h2', {}, place ?? 'Your game has stopped'),
    h('p', { class: 'reason' }, reason),
    source && source.excerpt.length > 0 && excerptOf(source),
    h(
      'footer',
      {},
      h('p', {}, coversPage ? 'Mend it and save. Your place is kept.' : 'Mend it and save, and the game will start.'),
      isCrash && button('Start again', startAgain),
      coversPage && button('Close', close),
    ),
  );
}

export function overlay(shown: Signal<Shown | undefined>, startAgain: () => void): HTMLElement {
  const close = (): void => {
    shown.value = undefined;
  };
  watch(() => {
    if (!shown.value) return;
    // Time stands still under it, as it does under a dialog, so that the author's place does not drift.
    openDialogs.value = openDialogs.peek() + 1;
    onEnd(() => {
      openDialogs.value = openDialogs.peek() - 1;
    });
    const keepFromGame = (event: KeyboardEvent): void => {
      event.stopImmediatePropagation();
      if (event.key === 'Escape' && shown.peek()?.coversPage) close();
    };
    listen(window, 'keydown', keepFromGame, { capture: true });
  });
  return h(
    'div',
    { class: 'author-error', hidden: () => !shown.value },
    () => shown.value && [card(shown.value, close, startAgain)],
  );
}
