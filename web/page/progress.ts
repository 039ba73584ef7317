// The notice for a long wait: what is going on, how far it has got, and a way to give up.

import { button, h } from './dom.ts';
import { noticeBoard } from './notices.ts';
import { onEnd } from './parts.ts';
import './progress.css';

const UPDATE_MS = 200;

/** It shows until `life` is aborted, which its button does. */
export function showProgress(doing: string, progress: (() => number) | undefined, life: AbortController): void {
  const bar = h('progress', { 'aria-label': doing });
  const notice = h(
    'div',
    { class: 'notice long-wait' },
    h('p', {}, doing),
    bar,
    button('Cancel', () => life.abort()),
  );
  const timer = setInterval(() => {
    if (progress) bar.value = progress();
  }, UPDATE_MS);
  noticeBoard().append(notice);
  onEnd(() => {
    clearInterval(timer);
    notice.remove();
  }, life.signal);
}
