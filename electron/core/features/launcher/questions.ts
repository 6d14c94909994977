import { t } from '../../contract/messages/index.ts';
import { type Client, INTERNAL_ERROR } from './client.ts';
import { CANCELLED, type Frame, fieldAt, frameOf, replacer } from './frames.ts';

type Question = { readonly client: Client; readonly request: Frame };

/** Ids are never reused, so that a late answer cannot match a question of the restarted process. */
let lastId = 0;

/** The requests that a server makes of its clients, such as for the user's input. */
export class Questions {
  readonly #open = new Map<unknown, Question>();
  /** Who was sent to which web page, by `elicitationId`. */
  readonly #sentToPage = new Map<unknown, Client>();
  readonly #write: (line: string) => void;

  constructor(write: (line: string) => void) {
    this.#write = write;
  }

  /** Passes a server's request on to the client whose call caused it. Says whether it could be dealt with. */
  put(request: Frame, client: Client | undefined): boolean {
    if (request.method === 'ping') this.#write(frameOf({ id: request.id, result: {} }).line);
    else if (client) this.#pass(request, client);
    else this.#refuse(request);
    return request.method === 'ping' || client !== undefined;
  }

  #pass(request: Frame, client: Client): void {
    const page = fieldAt(request.params, 'elicitationId');
    if (page !== undefined) this.#sentToPage.set(page, client);
    this.#open.set(++lastId, { client, request });
    client.send(replacer(request.line, 'id')(lastId));
  }

  answer(client: Client, { id, line }: Frame): void {
    const question = this.#open.get(id);
    if (question?.client !== client) return;
    this.#open.delete(id);
    this.#write(replacer(line, 'id')(question.request.id));
  }

  /** Passes on the notice that a web page has been dealt with. */
  complete({ params, line }: Frame): void {
    const page = fieldAt(params, 'elicitationId');
    this.#sentToPage.get(page)?.send(line);
    this.#sentToPage.delete(page);
  }

  /** Takes back the question that the server knows as `requestId`, or without one all of them. */
  withdraw(requestId?: unknown): boolean {
    const withdrawn = [...this.#open].filter(([, { request }]) => requestId === undefined || request.id === requestId);
    for (const [id, { client }] of withdrawn) {
      this.#open.delete(id);
      client.send(frameOf({ method: CANCELLED, params: { requestId: id } }).line);
    }
    return withdrawn.length > 0;
  }

  leave(client: Client): void {
    for (const [page, visitor] of this.#sentToPage) if (visitor === client) this.#sentToPage.delete(page);
    for (const [id, question] of this.#open) {
      if (question.client !== client) continue;
      this.#open.delete(id);
      this.#refuse(question.request);
    }
  }

  /** An error, because any answer would be one that no user gave. */
  #refuse({ id }: Frame): void {
    this.#write(frameOf({ id, error: { code: INTERNAL_ERROR, message: t('launcher.error.nobody-asked') } }).line);
  }
}
