import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { usePage } from './context.ts';

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** The browser's own modal dialog, which keeps the focus inside and closes on Escape. */
export function Dialog({ title, onClose, children }: Props) {
  const { words } = usePage();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const [opened, opener] = [dialog.current!, document.activeElement as HTMLElement | null];
    opened.showModal();
    return () => {
      opened.close();
      opener?.focus();
    };
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby="dialog-title"
      onCancel={(event) => {
        event.preventDefault();
        onClose();
      }}
    >
      <h2 id="dialog-title">{title}</h2>
      {children}
      <button type="button" class="quiet dismiss" aria-label={words.close} onClick={onClose}>
        ✕
      </button>
    </dialog>
  );
}
