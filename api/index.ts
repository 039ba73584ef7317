// `inkey`: what defines a ROM, whatever its machine.

export { InputError } from '../emulator/errors.ts';
export * from '../emulator/index.ts';
