// What the shelf and the player have in common, and the plain page that stands in when neither can be shown.

import type { Rom } from '../../emulator/host.ts';
import { button, div, h } from './dom.ts';
import type { Offer } from './notices.ts';
import { EMBEDDED, SHELF, type Visit } from './routes.ts';

export interface Page {
  readonly element: HTMLElement;
  readonly title: string;
  /** The game that it plays, if it plays one. */
  readonly game?: {
    readonly rom: Rom;
    begin(visit: Visit): Promise<void>;
    putOnDisk(file: File): Promise<void>;
  };
  /** Called once its element is in the document. */
  shown?(): void;
  close?(): Promise<void> | void;
}

/** What a page may ask of the application around it. */
export interface Shell {
  readonly roms: readonly Rom[];
  openTape(file: File): Promise<void>;
  importSaves(file: File): Promise<void>;
  /** Closes a game that another tab has asked for. */
  giveWay(rom: Rom): Promise<void>;
}

export function messagePage(title: string, message: string, ...offers: Offer[]): Page {
  const buttons = offers.map(({ label, accept }, at) => button(label, accept, at === 0 ? 'button primary' : 'button'));
  const element = h(
    'main',
    { class: 'message' },
    h('h1', {}, title),
    h('p', { role: 'alert' }, message),
    div('buttons', ...buttons, !EMBEDDED && h('a', { href: SHELF }, 'Back to the shelf')),
  );
  return { element, title };
}
