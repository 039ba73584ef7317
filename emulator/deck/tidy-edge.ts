import { clamp } from '../core/geometry.ts';
import type { Edge } from '../core/input.ts';
import { parseKey } from '../core/keys.ts';
import { LIMITS } from '../core/limits.ts';
import { tidyPaste } from '../text/words.ts';

/** Rounds positions and checks key names, so that the edge reads back from a tape exactly as it was played. */
export function tidyEdge(edge: Edge): Edge {
  const whole = (value: number): number => clamp(Math.floor(value) || 0, -LIMITS.coordinate, LIMITS.coordinate);
  if (edge.type === 'move') return { type: 'move', x: whole(edge.x), y: whole(edge.y) };
  if (edge.type === 'scroll') return { type: 'scroll', x: whole(edge.x), y: whole(edge.y), rows: whole(edge.rows) };
  if (edge.type === 'paste') return { type: 'paste', text: tidyPaste(edge.text).slice(0, LIMITS.pasteLength) };
  return 'key' in edge ? { type: edge.type, key: parseKey(edge.key) } : edge;
}
