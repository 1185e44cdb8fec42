import { useState } from 'preact/hooks';

type Place = 'localStorage' | 'sessionStorage';

/** State that outlasts a reload, where the browser allows it. */
export function useStored<Value>(place: Place, name: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState<Value>(() => {
    try {
      return JSON.parse(window[place].getItem(name) ?? 'null') ?? initial;
    } catch {
      return initial;
    }
  });
  return [
    value,
    (next) => {
      setValue(next);
      try {
        window[place].setItem(name, JSON.stringify(next));
      } catch {
        // Only a convenience is lost.
      }
    },
  ];
}
