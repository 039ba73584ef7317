// A character screen in xterm.js, fed the same ANSI as a real terminal. It takes no input: the page's own
// keyboard and pointer go on working, so a key still has its release and a finger its drag.

import { FitAddon } from '@xterm/addon-fit';
import { WebglAddon } from '@xterm/addon-webgl';
import { Terminal } from '@xterm/xterm';
import '@xterm/xterm/css/xterm.css';
import './terminal.css';
import { type Cell, renderAnsi } from '../../emulator/host.ts';
import { windowChanges } from '../page/browser.ts';
import { h } from '../page/dom.ts';
import { onEnd, watch } from '../page/parts.ts';
import { sizeChanges } from '../page/size-changes.ts';

/** Two columns to each of the machine's cells. */
const COLUMNS = 64;
const ROWS = 24;
const SMALLEST_FONT = 4;
const CLEAR_AND_HIDE_CURSOR = '\x1b[2J\x1b[?25l';

/**
 * The WebGL renderer draws by `devicePixelRatio`, but sizes its canvas by the device pixels that the browser reports.
 * The two disagree where the ratio is emulated, as in a browser's device toolbar, and only part of the screen shows.
 * An observer that is made later is called later, so this one has the last word.
 */
function keepCanvasAtPixelRatio(terminal: Terminal, canvas: HTMLCanvasElement): void {
  const observer = new ResizeObserver(() => {
    const width = Math.round(canvas.clientWidth * devicePixelRatio);
    // Anything less is the rounding that the renderer is right to correct.
    if (Math.abs(canvas.width - width) <= Math.ceil(devicePixelRatio)) return;
    canvas.width = width;
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    terminal.refresh(0, terminal.rows - 1);
  });
  observer.observe(canvas);
  onEnd(() => observer.disconnect());
}

/** `parent` is in the document, and the size of the display. The result says where the cells lie on the page. */
export function terminalView(parent: HTMLElement, cells: () => Cell[][] | undefined): () => DOMRect {
  const element = parent.appendChild(h('div', { class: 'terminal-view', inert: true }));
  const fit = new FitAddon();
  const terminal = new Terminal({
    disableStdin: true,
    fontFamily: 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace',
    fontWeight: 'bold',
    scrollback: 0,
  });
  terminal.loadAddon(fit);
  terminal.open(element);
  try {
    const webgl = new WebglAddon();
    webgl.onContextLoss(() => webgl.dispose());
    terminal.loadAddon(webgl);
    const canvas = element.querySelector<HTMLCanvasElement>('.xterm-screen > canvas:not([class])');
    if (canvas) keepCanvasAtPixelRatio(terminal, canvas);
  } catch {
    // Without WebGL xterm.js draws with elements, and block characters may show seams.
  }
  onEnd(() => {
    terminal.dispose();
    element.remove();
  });

  // It takes the largest font with which the whole screen fits.
  const roomChanges = sizeChanges(element);
  watch(() => {
    roomChanges.track();
    windowChanges.track();
    for (let size = Math.ceil(element.clientHeight / ROWS); size >= SMALLEST_FONT; size -= 0.25) {
      terminal.options.fontSize = size;
      const { cols = 0, rows = 0 } = fit.proposeDimensions() ?? {};
      if (cols >= COLUMNS && rows >= ROWS) break;
    }
    terminal.resize(COLUMNS, ROWS);
  });

  let shown: Cell[][] | undefined;
  watch(() => {
    const wanted = cells();
    if (!wanted) return;
    const output = renderAnsi(wanted, shown, { left: 0, top: 0, wide: true, trueColour: true });
    if (output) terminal.write(shown ? output : CLEAR_AND_HIDE_CURSOR + output);
    shown = wanted.map((row) => [...row]);
  });

  return () => (element.querySelector('.xterm-screen') ?? element).getBoundingClientRect();
}
