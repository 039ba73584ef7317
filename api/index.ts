// `inkey`: what defines a ROM, whatever its machine.

/// <reference path="./globals.d.ts" preserve="true" />

export * from '../emulator/index.ts';
