// The tape that plays on the shelf.

export const DEMO = '';
