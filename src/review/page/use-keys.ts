import { useLayoutEffect } from 'preact/hooks';

/** Enter and Space belong to an input method while it composes. Safari says so only by the key code. */
export const isComposing = (event: KeyboardEvent) => event.isComposing || event.keyCode === 229;

/** On an Arabic layout, or under an input method, a key is known by its place. */
function nameOf({ key, code, shiftKey }: KeyboardEvent): string {
  if (/^[!-~]$/.test(key)) return key.toLowerCase();
  if (code === 'Slash') return shiftKey ? '?' : '/';
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1]?.toLowerCase() ?? key;
}

/** Shortcuts, outside fields and dialogs. A key that is held down acts once, unless it is one of `repeating`. */
export function useKeys(actions: Record<string, (() => unknown) | undefined>, repeating: readonly string[] = []): void {
  useLayoutEffect(() => {
    function act(event: KeyboardEvent): void {
      const isTyping = (event.target as Element).closest(
        'input:not([type=checkbox], [type=range]), textarea, select, form',
      );
      if (isTyping || document.querySelector('dialog[open]') || event.altKey) return;
      const name = `${event.ctrlKey || event.metaKey ? 'Control+' : ''}${nameOf(event)}`;
      if (!actions[name]) return;
      event.preventDefault();
      if (!event.repeat || repeating.includes(name)) actions[name]();
    }
    document.addEventListener('keydown', act);
    return () => document.removeEventListener('keydown', act);
  });
}
