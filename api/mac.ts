// `inkey/mac`: the classic Mac as a game sees it.

export * from '../emulator/mac/index.ts';
