// The Psion's public face.

export type { Machine as Psion } from '../core/machine.ts';
