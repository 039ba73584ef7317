// The dialogs that a button opens, which load together when the first is needed.

export { lostListing } from '../programs/lost-listing.ts';
export { days } from './days.ts';
export { disk } from './disk.ts';
export { open } from './open.ts';
export { options } from './options.ts';
export { picture } from './picture.ts';
export { recordings } from './recordings.ts';
export { share } from './share.ts';
