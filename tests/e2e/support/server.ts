import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';

/** A server on this machine that counts whoever calls, and hangs up on them. */
export async function deadEnd(): Promise<{ url: string; connections(): number }> {
  let count = 0;
  const server = createServer((socket) => {
    count++;
    socket.destroy();
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, connections: () => count };
}
