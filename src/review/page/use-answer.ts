import { useEffect, useRef, useState } from 'preact/hooks';
import type { Calls } from '../protocol.ts';
import { call } from './call.ts';

interface Answer<Name extends keyof Calls> {
  /** What `value` answers, which may be an earlier request. */
  request?: Calls[Name][0];
  value?: Calls[Name][1];
  error?: unknown;
}

/**
 * Asks again whenever the request or `version` changes. One call is under way at a time and the latest follows it, so a
 * slider that is being dragged builds up no backlog.
 */
export function useAnswer<Name extends keyof Calls>(
  name: Name,
  request: Calls[Name][0] | undefined,
  version?: unknown,
) {
  const [answer, setAnswer] = useState<Answer<Name>>({});
  const turn = useRef(Promise.resolve());
  useEffect(() => {
    let isWanted = true;
    turn.current = turn.current.then(async () => {
      if (!isWanted) return;
      if (!request) return setAnswer({});
      await call(name, request).then(
        (value) => setAnswer({ request, value }),
        (error) => setAnswer({ error }),
      );
    });
    return () => {
      isWanted = false;
    };
  }, [name, JSON.stringify(request), version]);
  return answer;
}
