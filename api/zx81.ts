// `inkey/zx81`: the ZX81 as a game sees it.

export * from '../emulator/zx81/index.ts';
