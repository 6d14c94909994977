import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/**
 * A loopback port on which nothing listens. A port that was merely let go may be given to another test's server, so
 * an idle connection keeps this one in use. A program that asks for it by number can still listen on it.
 */
export async function closedPort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  const client = connect(port, '127.0.0.1');
  const [accepted] = await once(server, 'connection');
  server.close();
  for (const socket of [client, accepted]) socket.unref();
  return port as number;
}

export const closedOrigin = async () => `http://127.0.0.1:${await closedPort()}`;
