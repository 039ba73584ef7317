// What the shelf and the player have in common, and the plain page that stands in when neither can be shown.

import type { Rom } from '../../emulator/host.ts';
import type { Playback } from '../player/playback.ts';
import { button, div, h, PRIMARY } from './dom.ts';
import type { NoticeButton } from './notices.ts';
import { EMBEDDED, type GameRequest, SHELF } from './routes.ts';
import { ONLY_GAME } from './site.ts';

export interface Page {
  readonly element: HTMLElement;
  readonly title: string;
  /** The game that it plays, if it plays one. */
  readonly game?: {
    readonly rom: Rom;
    readonly playback: Playback;
    open(request: GameRequest): Promise<void>;
  };
  /** Called once its element is in the document, within the page's lifetime. */
  shown?(): void;
  /** Called when its lifetime has ended, for work that the next page must wait for. */
  close?(): Promise<void>;
}

/** What a page may ask of the application around it. */
export interface Shell {
  /** Replaces the address without following it, unless the visitor has just gone to another. */
  showAddress(fragment: string): void;
  /** That of the game on show, if there is one. */
  readonly playback: Playback | undefined;
  /** Goes to a game's page, unless that is on show already, and puts something in its deck. */
  play(request: GameRequest): Promise<void>;
  /** Waits until the page has finished changing. */
  settled(): Promise<void>;
  /** Closes the page while saves are changed under it, and then opens it again. */
  whileClosed<Result>(work: () => Promise<Result>): Promise<Result>;
  /** Closes a game that another tab has asked for. */
  giveWay(rom: Rom): Promise<void>;
}

export function messagePage(title: string, message: string, ...choices: NoticeButton[]): Page {
  const buttons = choices.map(({ label, accept }, at) => button(label, accept, at === 0 ? PRIMARY : {}));
  const element = h(
    'main',
    { class: 'message' },
    h('h1', {}, title),
    h('p', { role: 'alert' }, message),
    div('buttons', ...buttons, !EMBEDDED && !ONLY_GAME && h('a', { href: SHELF }, 'Back to the shelf')),
  );
  return { element, title };
}
