// What Inkey's own player and every published site ask of a browser.

export const BROWSERS = ['chrome123', 'firefox128', 'safari17.5'];

/** xterm.js writes its own style sheets, so styles may be inline. Scripts may not. */
export const POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'";
