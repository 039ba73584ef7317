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

/** Stays until it is dismissed. */
export function notify(message: string, ...buttons: NoticeButton[]): HTMLElement {
  const dismiss = (): void => notice.remove();
  const accept = (chosen: NoticeButton): void => {
    dismiss();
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
  if (board.children.length >= MOST_AT_ONCE) board.firstElementChild?.remove();
  return board.appendChild(notice);
}

export function notifyBriefly(message: string): void {
  const notice = notify(message);
  setTimeout(() => notice.remove(), BRIEF_MS);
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
  board.replaceChildren();
}
