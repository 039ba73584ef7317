// The files of Spectrum BASIC.

import type { Language } from '../../../emulator/index.ts';
import type { Formats } from '../files/formats.ts';
import { languageOf } from '../files/language.ts';
import { SPECTRUM } from './dialect.ts';
import { NOTATION } from './notation.ts';
import { TAP_FILE } from './tap-file.ts';

export const FORMATS: Formats = { dialect: SPECTRUM, notation: NOTATION, file: TAP_FILE };

export const language: Language = languageOf(FORMATS);
