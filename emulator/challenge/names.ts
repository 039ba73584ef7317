// Friends' names come from any keyboard, and the machines have only Latin letters.

import { foldText } from '../gui/paste.ts';
import { collapseSpace, stripAccents } from '../text/words.ts';
import { nickname } from './wording.ts';

const CYRILLIC_AND_GREEK = 'абвгдежзиклмнопрстуфхцчшщъыьэюяєіґјљњћђџαβγδεζηθικλμνξοπρσςτυφχψω';
const SPELLINGS =
  'a,b,v,g,d,e,zh,z,i,k,l,m,n,o,p,r,s,t,u,f,kh,ts,ch,sh,shch,,y,,e,yu,ya,ye,i,g,j,lj,nj,c,dj,dz,a,v,g,d,e,z,i,th,i,k,l,m,n,x,o,p,r,s,s,t,y,f,ch,ps,o';
/** One or more words in a script other than Latin. */
const OTHER_SCRIPT = /(?:(?![\p{sc=Latin}\p{sc=Common}])\p{L}[\p{M}\p{Lm} ]*)+/gu;

function romanised(letter: string): string {
  const small = letter.toLowerCase();
  const spelling = SPELLINGS.split(',')[CYRILLIC_AND_GREEK.indexOf(stripAccents(small))] ?? letter;
  return letter === small ? spelling : spelling.replace(/^./, (first) => first.toUpperCase());
}

/** The Spectrum prints an accented letter as the plain one. */
const isPlain = (character: string): boolean => /^[ -~£]$/.test(stripAccents(character));

/**
 * A name, or a line with names in it, in the characters that a machine `has`. Łukasz becomes Lukasz, and Вера
 * becomes Vera. A name in another script gets a nickname such as "Pal 7K", and a picture is left out.
 */
export function legibleName(name: string, has: (character: string) => boolean = isPlain): string {
  const latin = name.replace(/\p{L}/gu, romanised).replace(OTHER_SCRIPT, (words) => ` ${nickname(words)} `);
  const shown = Array.from(latin, (each) => foldText(each, has).text || (/\p{L}/u.test(each) ? '?' : ''));
  return collapseSpace(shown.join('')).replace(/ ,/g, ',') || nickname(name);
}
