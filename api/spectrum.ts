// `inkey/spectrum`: the ZX Spectrum as a game sees it.

export * from '../emulator/spectrum/index.ts';
