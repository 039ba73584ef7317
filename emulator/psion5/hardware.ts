// Puts a Psion together.

import type { Chassis, Hardware } from '../core/machine.ts';
import type { Psion } from './index.ts';

export function buildPsion(_chassis: Chassis): Hardware<Psion> {
  throw new Error('The Psion is not built yet');
}
