// The files of ZX81 BASIC.

import type { Language } from '../../../emulator/index.ts';
import type { Formats } from '../files/formats.ts';
import { languageOf } from '../files/language.ts';
import { ZX81 } from './dialect.ts';
import { NOTATION } from './notation.ts';
import { P_FILE } from './p-file.ts';

export const FORMATS: Formats = { dialect: ZX81, notation: NOTATION, file: P_FILE };

export const language: Language = languageOf(FORMATS);
