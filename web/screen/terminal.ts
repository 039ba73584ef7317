// A character screen in xterm.js, fed the same ANSI as a real terminal. It only shows: the page's own
// keyboard and pointer go on working, so a key still has its release and a finger its drag.

import { FitAddon } from '@xterm/addon-fit';
import { WebglAddon } from '@xterm/addon-webgl';
import { Terminal } from '@xterm/xterm';
import '@xterm/xterm/css/xterm.css';
import { type Cell, renderAnsi } from '../../emulator/host.ts';
import { h } from '../page/dom.ts';

/** Two columns to each of the machine's cells. */
const COLUMNS = 64;
const ROWS = 24;
const SMALLEST_FONT = 4;
const CLEAR_AND_HIDE_CURSOR = '\x1b[2J\x1b[?25l';

export class TerminalView {
  readonly element = h('div', { class: 'terminal-view', inert: true });
  readonly #fit = new FitAddon();
  readonly #terminal = new Terminal({
    disableStdin: true,
    fontFamily: 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace',
    fontWeight: 'bold',
    scrollback: 0,
  });
  #shown: Cell[][] | undefined;

  /** `parent` is in the document, and the size of the display. */
  constructor(parent: HTMLElement) {
    parent.append(this.element);
    this.#terminal.loadAddon(this.#fit);
    this.#terminal.open(this.element);
    try {
      const webgl = new WebglAddon();
      webgl.onContextLoss(() => webgl.dispose());
      this.#terminal.loadAddon(webgl);
    } catch {
      // Without WebGL xterm.js draws with elements, and block characters may show seams.
    }
    this.resize();
  }

  /** Where the machine's cells lie on the page. */
  get place(): DOMRect {
    return (this.element.querySelector('.xterm-screen') ?? this.element).getBoundingClientRect();
  }

  /** Takes the largest font with which the whole screen fits. */
  resize(): void {
    const fits = (): boolean => {
      const { cols = 0, rows = 0 } = this.#fit.proposeDimensions() ?? {};
      return cols >= COLUMNS && rows >= ROWS;
    };
    for (let size = Math.ceil(this.element.clientHeight / ROWS); size >= SMALLEST_FONT; size -= 0.25) {
      this.#terminal.options.fontSize = size;
      if (fits()) break;
    }
    this.#terminal.resize(COLUMNS, ROWS);
  }

  show(cells: Cell[][]): void {
    const output = renderAnsi(cells, this.#shown, { left: 0, top: 0, wide: true, trueColour: true });
    if (output) this.#terminal.write(this.#shown ? output : CLEAR_AND_HIDE_CURSOR + output);
    this.#shown = cells.map((row) => [...row]);
  }

  close(): void {
    this.#terminal.dispose();
    this.element.remove();
  }
}
