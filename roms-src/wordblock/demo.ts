export const DEMO = '';
