// The cases' measurements, in machine pixels. They follow from each case's style sheet.

import type { CaseSize } from '../screen/fit.ts';

export const CASE_SIZES: Readonly<Record<'television' | 'mac' | 'psion5', CaseSize>> = {
  television: { width: 352, height: 358, head: 232, core: { y: 12, width: 322, height: 204 } },
  mac: { width: 624, height: 716, head: 540, core: { y: 45, width: 536, height: 358 } },
  psion5: { width: 784, height: 656, head: 326, core: { y: 22, width: 707, height: 292 } },
};
