export const LINK_SCHEME = 'patchbay';

/** Not `URL`, which would resolve a server named `..`. */
const SERVER_LINK = new RegExp(`^${LINK_SCHEME}://servers/([^/?#]+)/?(?:[?#]|$)`, 'i');

/** The link to a server, or else to the window as it is. */
export function linkTo(server?: string): string {
  return `${LINK_SCHEME}://servers/${encodeURIComponent(server ?? '')}`;
}

/** The server that a link names. Nothing else in a link has any meaning. */
export function linkedServer(link: string): string | undefined {
  const [, name] = SERVER_LINK.exec(link) ?? [];
  try {
    return name && decodeURIComponent(name);
  } catch {
    return name;
  }
}
