// Puts a Spectrum together.

import type { Chassis, Hardware } from '../core/machine.ts';
import type { Spectrum } from './index.ts';

export function buildSpectrum(_chassis: Chassis): Hardware<Spectrum> {
  throw new Error('The Spectrum is not built yet');
}
