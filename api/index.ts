// `inkey`: what defines a ROM, whatever its machine.

export * from '../emulator/index.ts';
