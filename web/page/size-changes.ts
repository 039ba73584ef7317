// The size of an element, in a form that parts of the page can follow.

import { Changes, onEnd } from './parts.ts';

export function sizeChanges(element: Element): Changes {
  const changes = new Changes();
  const observer = new ResizeObserver(() => changes.report());
  observer.observe(element);
  onEnd(() => observer.disconnect());
  return changes;
}
