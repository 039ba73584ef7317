/** How to remove each folder and process that the current test file has made. tidy.ts calls them when it ends. */
export const leftovers: (() => void)[] = [];
