import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Span } from '../../core/example.ts';
import type { Card, Content } from '../protocol.ts';
import { withText } from '../with-text.ts';
import { usePage } from './context.ts';
import { findChanges, marksOn } from './find-changes.ts';
import { isComposing } from './use-keys.ts';
import { writingOf } from './user-text.tsx';

interface Props {
  card: Card;
  onSave(content: Content): void;
  onClose(): void;
}

/** A text area turns every line break into `\n`. These go there and back. */
const asShown = (text: string) => text.replaceAll('\r\n', '\n');
const asStored = (value: string, like: string) => (like.includes('\r\n') ? value.replaceAll('\n', '\r\n') : value);

export function RowEditor({ card, onSave, onClose }: Props) {
  const { words, info } = usePage();
  const [content, setContent] = useState<Content>({ texts: card.texts, labels: card.labels, spans: card.spans });
  const spanLabels = [...new Set([...card.original.spans, ...card.spans].map(({ label }) => label))];
  const [spanLabel, setSpanLabel] = useState(spanLabels[0] ?? '');
  const form = useRef<HTMLFormElement>(null);
  const lastField = useRef(0);
  const areaOf = (field: number) => form.current!.querySelectorAll('textarea')[field]!;

  // The first change is the likeliest fault, so it starts out selected.
  useLayoutEffect(() => {
    const field = Math.max(
      0,
      card.texts.findIndex((text, at) => text !== card.original.texts[at]),
    );
    const text = asShown(card.texts[field]!);
    const [first] = findChanges(asShown(card.original.texts[field]!), text);
    const { start = text.length, end = start } = (first && marksOn(text, [first], 'came')[0]) ?? {
      start: first?.came.start,
      end: undefined,
    };
    areaOf(field).setSelectionRange(start, end);
    areaOf(field).focus();
  }, []);

  function markSelection(): void {
    const field = lastField.current;
    const { value, selectionStart, selectionEnd } = areaOf(field);
    const offset = (at: number) => asStored(value.slice(0, at), card.texts[field]!).length;
    const span: Span = { field, start: offset(selectionStart), end: offset(selectionEnd), label: spanLabel.trim() };
    const others = content.spans.filter((old) => old.field !== field || old.end <= span.start || old.start >= span.end);
    const spans = [...others, span].sort((a, b) => a.field - b.field || a.start - b.start);
    if (span.end > span.start && span.label) setContent({ ...content, spans });
    areaOf(field).focus();
  }

  function onKey(event: KeyboardEvent): void {
    if (isComposing(event)) return;
    if (event.key === 'Escape') onClose();
    if (event.key !== 'Enter' || event.shiftKey || event.target instanceof HTMLButtonElement) return;
    event.preventDefault();
    if (event.target instanceof HTMLTextAreaElement) onSave(content);
    else markSelection();
  }

  return (
    <form ref={form} class="editor" onKeyDown={onKey}>
      {card.texts.map((text, field) => (
        <textarea
          key={field}
          class="text"
          aria-label={card.texts.length > 1 ? words.field(field + 1) : words.newRow}
          {...writingOf(text, info.languages)}
          rows={Math.min(12, 2 + Math.floor(text.length / 60))}
          defaultValue={text}
          onFocus={() => {
            lastField.current = field;
          }}
          onInput={({ currentTarget: { value } }) => setContent((old) => withText(old, field, asStored(value, text)))}
        />
      ))}
      {spanLabels.length > 0 && (
        <div class="span-tools">
          {content.spans.map((span) => (
            <button
              key={JSON.stringify(span)}
              type="button"
              title={words.removeSpan}
              onClick={() => setContent({ ...content, spans: content.spans.filter((other) => other !== span) })}
            >
              <bdi>{content.texts[span.field]!.slice(span.start, span.end)}</bdi>
              <bdi class="span-label">{span.label}</bdi> ✕
            </button>
          ))}
          <input
            list="span-labels"
            dir="auto"
            aria-label={words.spanLabel}
            value={spanLabel}
            onInput={({ currentTarget }) => setSpanLabel(currentTarget.value)}
          />
          <datalist id="span-labels">
            {spanLabels.map((label) => (
              <option key={label} value={label} />
            ))}
          </datalist>
          <button type="button" onClick={markSelection}>
            {words.markSpan}
          </button>
        </div>
      )}
      <div class="buttons">
        <span class="hint">{words.editHint}</span>
        <button type="button" onClick={onClose}>
          {words.cancel}
        </button>
        <button type="button" class="primary" onClick={() => onSave(content)}>
          {words.save}
        </button>
      </div>
    </form>
  );
}
