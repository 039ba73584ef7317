// `inkey/psion5`: the Psion Series 5 as a game sees it.

export * from '../emulator/psion5/index.ts';
