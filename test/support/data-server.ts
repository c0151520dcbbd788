import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { LANGUAGE_DATA } from '../checks/support';

/** Serves the tests' language data on loopback. An answer in `faults`, by the file's name, takes the place of that file. */
export async function serveLanguageData() {
  const faults = new Map<string, (response: ServerResponse) => void>();
  const requests: string[] = [];
  const server = createServer(({ method, url }, response) => {
    requests.push(`${method} ${url}`);
    const fault = faults.get(url!.replace('/data/', ''));
    if (fault) fault(response);
    else response.end(LANGUAGE_DATA[url!.slice(1)]);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/data`;
  return { address, faults, requests, close: () => void server.close().closeAllConnections() };
}
