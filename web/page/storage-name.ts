// A browser gives one storage to all the pages of an origin, so each published site keeps its saves under a name of
// its own. Players' saves are found by that name, so it must never change.

/** itch.io serves every game from one origin, and each upload of a game from a new path. */
const ITCH = /\.itch\.zone$/;

export function storageName({ hostname, pathname }: { hostname: string; pathname: string }, title: string): string {
  // Hosts serve a/index.html as a/, and many serve a.html as a.
  const page = pathname.replace(/\.html$/, '').replace(/\/index$/, '/');
  return `inkey ${ITCH.test(hostname) ? encodeURIComponent(title) : page}`;
}
