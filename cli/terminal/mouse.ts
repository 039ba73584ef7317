// Whether Node passes the terminal's mouse reports on to us.

/** On Windows, Node has asked the console for escape sequences since 22.17 and 24.2. Before, it passed on only keys. */
export function mouseWarning(platform: string = process.platform, node = process.versions.node): string | undefined {
  const [major = 0, minor = 0] = node.split('.').map(Number);
  const isNewEnough = major > 24 || (major === 24 && minor >= 2) || (major === 22 && minor >= 17);
  if (platform !== 'win32' || isNewEnough) return undefined;
  return `On Windows the mouse needs Node 22.17 or 24.2 and later, and this is ${node}. The keys work.`;
}
