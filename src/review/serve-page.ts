import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage } from 'node:http';
import { createRequire } from 'node:module';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { InputError } from '../core/errors.ts';
import type { Desk } from './create-desk.ts';

export interface ReviewServer {
  /** It holds the token, so whoever has it can read the rows and give verdicts. */
  url: string;
  close(): Promise<void>;
}

/** The same port from day to day lets the browser remember the theme and the language. */
const USUAL_PORT = 5328;
const MOST_BYTES = 50_000_000;
/** Any port, so that a tunnel works. A page that points its own name at this machine still fails. */
const LOOPBACK = /^(?:127\.0\.0\.1|localhost)(?::\d+)?$/;

const HEADERS = {
  'Content-Security-Policy':
    "default-src 'none'; script-src 'self'; connect-src 'self'; img-src data:; " +
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
  'Referrer-Policy': 'same-origin',
  'Cache-Control': 'no-store',
};

const SCRIPT = 'review-page.js';
const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Cpath d='M1 13a7 9 0 0 1 14 0z' fill='%23cf7410'/%3E%3C/svg%3E";
/** Holds nothing of the user's: all that comes as JSON, and is set as text. */
const SHELL =
  '<!doctype html><html lang="en"><head><meta charset="utf-8"><title>leaven review</title>' +
  `<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="${ICON}">` +
  `<meta name="color-scheme" content="light dark"><script type="module" src="${SCRIPT}"></script></head><body></body></html>`;

type Reply = [status: number, type: string, body: string | Buffer];
const json = (status: number, value: unknown): Reply => [status, 'application/json', JSON.stringify(value)];
const refuse = (status: number, error: string) => json(status, { error });

function isToken(given: string, token: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(token)];
  return a.length === b.length && timingSafeEqual(a, b);
}

async function call(request: IncomingMessage, name: string, openDesk: () => Desk): Promise<Reply> {
  if (!(Number(request.headers['content-length']) <= MOST_BYTES)) return refuse(413, 'The request is too large.');
  const body = (await buffer(request)).toString();
  let input: unknown;
  try {
    input = JSON.parse(body);
  } catch {
    return refuse(400, 'The request is not JSON.');
  }
  const desk = openDesk();
  if (!Object.hasOwn(desk, name)) return refuse(404, 'There is no such call.');
  return json(200, await desk[name as keyof Desk](input as never));
}

async function answer(request: IncomingMessage, token: string, openDesk: () => Desk): Promise<Reply> {
  const { host = '', origin } = request.headers;
  if (!LOOPBACK.test(host)) return refuse(403, 'Only 127.0.0.1 and localhost are served.');
  if (origin !== undefined && origin !== `http://${host}`) return refuse(403, 'Other sites may not use this server.');
  const [, given = '', path] = /^\/([^/]*)\/([^?]*)/.exec(request.url ?? '') ?? [];
  if (!isToken(given, token)) return refuse(403, 'Open the whole address that `leaven review` printed.');
  if (request.method === 'POST' && path!.startsWith('api/')) return call(request, path!.slice(4), openDesk);
  if (request.method !== 'GET' || (path && path !== SCRIPT)) return refuse(404, 'There is no such page.');
  if (!path) return [200, 'text/html', SHELL];
  return [200, 'text/javascript', readFileSync(createRequire(import.meta.url).resolve(`#dist/${SCRIPT}`))];
}

/** Serves the page on loopback, under a path that is a new random token. `openDesk` is asked anew for each call. */
export async function servePage(openDesk: () => Desk, port?: number): Promise<ReviewServer> {
  const token = randomBytes(24).toString('base64url');
  const server = createServer(async (request, response) => {
    const [status, type, body] = await answer(request, token, openDesk).catch((error: Error) =>
      refuse(error instanceof InputError ? 400 : 500, error.message),
    );
    response.writeHead(status, { ...HEADERS, 'Content-Type': `${type}; charset=utf-8` }).end(body);
  });
  const listen = (wanted: number) => once(server.listen(wanted, '127.0.0.1'), 'listening');
  await listen(port ?? USUAL_PORT).catch(({ code }: NodeJS.ErrnoException) => {
    if (port === undefined) return listen(0);
    throw new InputError(`Port ${port} cannot be used (${code}). Choose another with --port, or leave it out.`);
  });
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/${token}/`,
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
