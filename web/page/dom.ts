// Builds elements. Strings only ever become text nodes, so nothing that a user wrote can be markup,
// and they lose any character that would reverse the words after it.
// An attribute or a child that is given as a function follows the signals that it reads, as parts.ts explains.

import { withoutOverrides } from '../../emulator/host.ts';
import { type Live, watch } from './parts.ts';
import { noteClick } from './second-taps.ts';

type Content = string | false | undefined;
/** A function gives a text, or a list of elements. */
export type Child = Node | Content | (() => Content | readonly Element[]);
type Value = string | number | boolean | undefined;
/** Besides attributes, `.name` switches a class and `--name` sets a CSS property. */
export type Attributes = Readonly<Record<string, Live<Value>>>;

function setOne(element: HTMLElement | SVGElement, name: string, value: Value): void {
  if (name.startsWith('.')) element.classList.toggle(name.slice(1), Boolean(value));
  else if (name.startsWith('--')) element.style.setProperty(name, String(value ?? ''));
  else {
    // HTML says true and false by an attribute's presence, and ARIA says them in words.
    const isPresence = typeof value === 'boolean' && !name.startsWith('aria-');
    if (value === undefined || (isPresence && !value)) element.removeAttribute(name);
    else element.setAttribute(name, isPresence ? '' : withoutOverrides(String(value)));
  }
}

export function set<E extends HTMLElement | SVGElement>(element: E, attributes: Attributes): E {
  for (const [name, given] of Object.entries(attributes)) {
    let shown: Value;
    const show = (value: Value): void => {
      // Setting the same value again could still cost a layout.
      if (value !== shown) setOne(element, name, value);
      shown = value;
    };
    if (typeof given === 'function') watch(() => show(given()));
    else show(given);
  }
  return element;
}

export function appendLive(parent: Element, read: () => Content | readonly Element[]): void {
  // This holds the text, or else marks where the list ends.
  const text = parent.appendChild(new Text());
  let list: readonly Element[] = [];
  watch(() => {
    const content = read();
    const data = typeof content === 'string' ? withoutOverrides(content) : '';
    if (text.data !== data) text.data = data;
    for (const element of list) element.remove();
    list = typeof content === 'object' ? content : [];
    text.before(...list);
  });
}

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = set(document.createElement(tag), attributes);
  for (const child of children) {
    if (typeof child === 'function') appendLive(element, child);
    else if (child) element.append(typeof child === 'string' ? withoutOverrides(child) : child);
  }
  return element;
}

export function div(className: string, ...children: Child[]): HTMLDivElement {
  return h('div', { class: className }, ...children);
}

/** A line drawing on a 24 x 24 grid, in the colour of the text around it. */
export function drawing(path: Live<string>): SVGSVGElement {
  const make = <Tag extends 'svg' | 'path'>(tag: Tag): SVGElementTagNameMap[Tag] =>
    document.createElementNS('http://www.w3.org/2000/svg', tag);
  const svg = set(make('svg'), { class: 'drawing', viewBox: '0 0 24 24', 'aria-hidden': true });
  svg.append(set(make('path'), { d: path }));
  return svg;
}

export function button(label: Child | Child[], onClick: () => void, attributes: Attributes = {}): HTMLButtonElement {
  const element = h('button', { type: 'button', class: 'button', ...attributes }, ...[label].flat());
  element.addEventListener('click', (event) => {
    noteClick(element, event);
    onClick();
  });
  return element;
}

/** The attributes of the button that a visitor most likely wants. */
export const PRIMARY = { class: 'button primary' };

export function iconButton(
  label: Live<string>,
  path: Live<string>,
  onClick: () => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  return button(drawing(path), onClick, { class: 'tool', title: label, 'aria-label': label, ...attributes });
}
