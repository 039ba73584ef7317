// The characters that no keyboard has. Each button types the escape that stands for one.

import type { Graphic } from '../../emulator/host.ts';
import { button, h } from '../page/dom.ts';

/** Few fonts have every block, and none has the ZX81's half greys, so these are drawn. */
function picture({ character, quarters }: Graphic): HTMLElement {
  if (!quarters) return h('span', { class: 'glyph' }, character);
  return h('span', { class: 'glyph drawn' }, ...quarters.map((shade) => h('i', { class: shade })));
}

export function palette(graphics: readonly Graphic[], insert: (text: string) => void): HTMLElement {
  const keys = graphics.map((graphic) =>
    button(picture(graphic), () => insert(graphic.escape), {
      class: 'graphic',
      'aria-label': graphic.name,
      title: `${graphic.name} (${graphic.escape})`,
    }),
  );
  const element = h('div', { class: 'palette', role: 'group', 'aria-label': 'Graphics' }, ...keys);
  // The listing keeps the focus, and a phone its keyboard.
  element.addEventListener('mousedown', (event) => event.preventDefault());
  return element;
}
