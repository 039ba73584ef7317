// Messages that come and go. They float above the page, except in the player, whose layout makes room for them.

import { messageOf } from '../../emulator/host.ts';
import { button, h, iconButton } from './dom.ts';
import { ICONS } from './icons.ts';

export interface NoticeButton {
  readonly label: string;
  accept(): void;
}

const BRIEF_MS = 5000;
const MOST_AT_ONCE = 3;

const board = h('div', { class: 'notices', role: 'status' });

export function noticeBoard(): HTMLElement {
  return board;
}

function passingNotices(): Element[] {
  return [...board.querySelectorAll('.notice:not(.standing)')];
}

/** Stays until it is dismissed. */
export function notify(message: string, ...buttons: NoticeButton[]): HTMLElement {
  const dismiss = (): void => notice.remove();
  const accept = (chosen: NoticeButton): void => {
    if (!notice.matches('.standing')) dismiss();
    chosen.accept();
  };
  const notice = h(
    'div',
    { class: 'notice' },
    h('p', {}, message),
    ...buttons.map((one) => button(one.label, () => accept(one))),
    iconButton('Dismiss', ICONS.close, dismiss),
  );
  for (const old of board.children) if (old.textContent === notice.textContent) old.remove();
  if (board.children.length >= MOST_AT_ONCE) passingNotices()[0]?.remove();
  return board.appendChild(notice);
}

export function notifyBriefly(message: string): void {
  const notice = notify(message);
  setTimeout(() => notice.remove(), BRIEF_MS);
}

/** A warning that outlasts other notices and changes of page. Tell the function that this gives whether it is true. */
export function standingNotice(message: string, ...buttons: NoticeButton[]): (isTrue: boolean) => void {
  let notice: HTMLElement | undefined;
  return (isTrue) => {
    if (!isTrue) notice?.remove();
    notice = isTrue ? (notice ?? notify(message, ...buttons)) : undefined;
    notice?.classList.add('standing');
  };
}

/** Runs something that the visitor asked for, and tells them if it fails. */
export async function attempt(failure: string, work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    notify(`${failure} ${messageOf(error)}`);
  }
}

export function clearNotices(): void {
  for (const notice of passingNotices()) notice.remove();
}
