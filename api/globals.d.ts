// What a game has besides its imports from Inkey, whichever host runs it.

/** This merges with the browser's and Node's, in a project that has their types too. */
interface Console {
  log(...values: unknown[]): void;
  info(...values: unknown[]): void;
  warn(...values: unknown[]): void;
  error(...values: unknown[]): void;
  debug(...values: unknown[]): void;
  table(rows: unknown): void;
}

declare var console: Console;

// The pattern has no dot, so that it cannot clash with a project's own declaration of `*.txt`, or with Vite's.
declare module '*txt' {
  const text: string;
  export default text;
}
