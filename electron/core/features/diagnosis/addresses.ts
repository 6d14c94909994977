export function isLoopback({ hostname }: URL): boolean {
  return /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|\[::1\])$/.test(hostname);
}

/** Where servers usually offer Streamable HTTP: at `/mcp`, beside `/sse` or under the address given. */
export function usualEndpoint(address: string): string | undefined {
  const url = new URL(address);
  if (/\/mcp\/?$/.test(url.pathname)) return undefined;
  url.pathname = url.pathname.replace(/(?:\/sse)?\/?$/, '/mcp');
  return url.href;
}
