// What only the compact layout needs. Other parts of the page get it from compact-code.ts.

import './compact.css';

export { phonePages } from '../cases/phone-keys.ts';
export { fillActionBar } from './actions.ts';
