// Code that a new game can do without, so that a page need not download it before the game is playable.

export interface OnDemand<Code> {
  load(): Promise<Code>;
  /** For callers that cannot wait. Whoever calls them has waited for `load`. */
  readonly loaded: Code;
}

export function onDemand<Code>(fetch: () => Promise<Code>): OnDemand<Code> {
  let code: Code | undefined;
  return {
    async load() {
      code ??= await fetch();
      return code;
    },
    get loaded() {
      if (!code) throw new Error('Code that loads on demand was used before it had loaded');
      return code;
    },
  };
}
