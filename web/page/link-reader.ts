// Reading a link needs a decompressor. Importing it through this file keeps that out of the first download.

export { readLink } from '../../emulator/host.ts';
