// Puts a Mac together.

import type { Chassis, Hardware } from '../core/machine.ts';
import type { Mac } from './index.ts';

export function buildMac(_chassis: Chassis): Hardware<Mac> {
  throw new Error('The Mac is not built yet');
}
