import type { Client } from './client.ts';

/** Which clients want to hear of which resources, on the legacy protocol. It outlasts the server's process. */
export class Subscriptions {
  readonly #byUri = new Map<string, Set<Client>>();

  uris(): string[] {
    return [...this.#byUri.keys()];
  }

  add(uri: string, client: Client): void {
    this.#byUri.set(uri, (this.#byUri.get(uri) ?? new Set<Client>()).add(client));
  }

  /** True if that was the last subscriber, so that the server can be told to unsubscribe. */
  remove(uri: string, client: Client): boolean {
    const clients = this.#byUri.get(uri);
    clients?.delete(client);
    if (!clients?.size) this.#byUri.delete(uri);
    return !clients?.size;
  }

  /** An update may name a part of the resource that was subscribed to. */
  audience(updated: string): Set<Client> {
    const isWithin = (uri: string): boolean => updated === uri || updated.startsWith(uri.replace(/\/?$/, '/'));
    return new Set([...this.#byUri].flatMap(([uri, clients]) => (isWithin(uri) ? [...clients] : [])));
  }
}
