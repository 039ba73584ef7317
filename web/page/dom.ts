// Builds elements. Strings only ever become text nodes, so nothing that a user wrote can be markup.

export type Child = Node | string | false | undefined;
type Attributes = Readonly<Record<string, string | number | boolean | undefined>>;

function fill<E extends Element>(element: E, attributes: Attributes, children: readonly Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, value === true ? '' : String(value));
  }
  element.append(...children.filter((child) => child !== undefined && child !== false));
  return element;
}

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function div(className: string, ...children: Child[]): HTMLDivElement {
  return h('div', { class: className }, ...children);
}

/** A line drawing on a 24 x 24 grid, in the colour of the text around it. */
export function drawing(path: string): SVGSVGElement {
  const make = <Tag extends 'svg' | 'path'>(tag: Tag): SVGElementTagNameMap[Tag] =>
    document.createElementNS('http://www.w3.org/2000/svg', tag);
  const attributes = { class: 'drawing', viewBox: '0 0 24 24', 'aria-hidden': 'true' };
  return fill(make('svg'), attributes, [fill(make('path'), { d: path }, [])]);
}

export function button(label: string, onClick: () => void, className = 'button'): HTMLButtonElement {
  const element = h('button', { type: 'button', class: className }, label);
  element.addEventListener('click', onClick);
  return element;
}

export function iconButton(label: string, path: string, onClick: () => void, className = 'tool'): HTMLButtonElement {
  const element = button('', onClick, className);
  relabel(element, label, path);
  return element;
}

export function relabel(element: HTMLElement, label: string, path: string): void {
  if (element.title === label) return;
  element.title = label;
  element.setAttribute('aria-label', label);
  element.replaceChildren(drawing(path));
}

/** For what is set on every frame: the same text again would still cost a layout. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function setAttribute(element: Element, name: string, value: string | number | boolean): void {
  if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}

export function setShown(element: HTMLElement, shown: boolean): void {
  if (element.hidden === shown) element.hidden = !shown;
}

export function matches(query: string): boolean {
  return matchMedia(query).matches;
}
