// The Mac's public face.

export type { Machine as Mac } from '../core/machine.ts';
