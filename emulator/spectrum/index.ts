// The Spectrum's public face.

export type { Machine as Spectrum } from '../core/machine.ts';
