import type { Calls } from '../protocol.ts';

/** The server is gone, or has been started again with another token. */
export class Unreachable extends Error {}

export async function call<Name extends keyof Calls>(name: Name, request: Calls[Name][0]): Promise<Calls[Name][1]> {
  const headers = { 'Content-Type': 'application/json' };
  const response = await fetch(`api/${name}`, { method: 'POST', headers, body: JSON.stringify(request) }).catch(
    () => {},
  );
  if (!response || response.status === 403) throw new Unreachable();
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}
