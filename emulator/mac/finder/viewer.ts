// The text viewer, which opens any document that is double-clicked.

import { SYSTEM_FONT } from '../../../charset/mac/fonts.ts';
import { box } from '../../core/geometry.ts';
import type { Program } from '../../core/program.ts';
import { ScrollModel } from '../../gui/scroll-model.ts';
import { wrapText } from '../../gui/text-layout.ts';
import { decodeAs, looksBinary, sniffUnicode, tidyText } from '../../text/encoding.ts';
import type { Click, MacNode } from '../scene.ts';
import type { Toolbox } from '../toolbox.ts';
import { runApplication } from '../ui/application.ts';
import { runAlert } from '../ui/dialog.ts';
import { label, quoted, within } from '../ui/draw.ts';
import { BAR_WIDTH, PAGING_ACTIONS, scrollBar, slideRows } from '../ui/scroll-bar.ts';
import { MacWindow } from '../ui/window.ts';
import type { Entry } from '../volume.ts';

const FRAME = box(14, 28, 484, 300);
const MARGIN = 6;
const TEXT_WIDTH = FRAME.width - BAR_WIDTH - 1 - 2 * MARGIN;
const LINE_HEIGHT = SYSTEM_FONT.height;
const LARGEST_DOCUMENT = 32 * 1024;

/** A text in a window of its own, until it is closed. */
export function* showText(toolbox: Toolbox, title: string, text: string): Program {
  const window = new MacWindow(toolbox, FRAME);
  const lines = wrapText(SYSTEM_FONT, text.trimEnd().replaceAll('\t', '    '), TEXT_WIDTH);
  const scroll = new ScrollModel(lines.length, Math.floor((window.content.height - MARGIN) / LINE_HEIGHT));
  const close = (): true => true;

  function* slide(click: Click): Program {
    if (toolbox.finger) yield* slideRows(toolbox, scroll, click, LINE_HEIGHT);
  }

  function view(active: boolean): MacNode<true>[] {
    const { content } = window;
    const rows = scroll
      .visibleRows()
      .map((row, place) =>
        label(within(content, MARGIN, 4 + place * LINE_HEIGHT, TEXT_WIDTH, LINE_HEIGHT), lines[row]?.text ?? ''),
      );
    const bar = within(content, content.width - BAR_WIDTH + 1, -1, BAR_WIDTH, content.height + 2);
    const page: MacNode = {
      box: content,
      opaque: true,
      scrolls: { model: scroll, rowHeight: LINE_HEIGHT },
      press: slide,
    };
    return window.nodes({ title, active, close }, [page, ...rows, ...scrollBar(toolbox, bar, scroll, active)]);
  }

  yield* runApplication<true>(toolbox, {
    view,
    menus: () => [
      {
        title: 'File',
        items: [{ label: 'Close', key: 'W', choose: close }, '-', { label: 'Quit', key: 'Q', choose: close }],
      },
    ],
    key: (key) => key === 'Escape' || void scroll.key(key === 'Space' ? 'PageDown' : key),
    actions: () => [...(scroll.lastTop > 0 ? PAGING_ACTIONS : []), { label: 'Close', key: 'Cmd+W' }],
    describe: () => ['A text. Page Down shows more of it, and Escape closes it.'],
  });
}

export function* runViewer(toolbox: Toolbox, file: Entry): Program {
  const bytes = toolbox.volume.read(file);
  const tooLong = bytes.length > LARGEST_DOCUMENT;
  const text = tooLong ? '' : (decodeAs(bytes, sniffUnicode(bytes)) ?? decodeAs(bytes, 'macintosh') ?? '');
  if (!tooLong && !looksBinary(text)) return yield* showText(toolbox, file.name, tidyText(text).normalize('NFC'));
  const cause = tooLong ? `it is over ${LARGEST_DOCUMENT / 1024}K` : 'it is not text';
  yield* runAlert(toolbox, { kind: 'stop', text: `${quoted(file.name)} cannot be shown, because ${cause}.` });
}
