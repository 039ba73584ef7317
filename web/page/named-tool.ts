// A tool with its name beside its icon. Where there is no room, a style sheet hides the name.

import { type Attributes, button, drawing, h } from './dom.ts';
import './named-tool.css';

export function namedTool(label: string, icon: string, onClick: () => void, attributes: Attributes = {}): HTMLElement {
  const named = { class: 'tool named', 'aria-label': label, title: label, ...attributes };
  return button([drawing(icon), h('span', {}, label)], onClick, named);
}
