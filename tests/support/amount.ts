/** How many random cases a costly test tries. `npm test` has to be quick, and CI sets INKEY_THOROUGH to try more. */
export function amount(quick: number, thorough: number): number {
  return process.env.INKEY_THOROUGH ? thorough : quick;
}
