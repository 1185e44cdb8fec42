import { applyEdits } from '../core/apply-edits.ts';
import type { Span } from '../core/example.ts';
import { editBetween } from '../methods/edit-between.ts';
import type { Content } from './protocol.ts';

/**
 * Gives a row another text in one field. A span follows the change; where the change runs over its edge, the span finds
 * its own words again if they are there just once, and is otherwise dropped.
 */
export function withText(content: Content, field: number, text: string): Content {
  const before = content.texts[field]!;
  const edit = { ...editBetween(before, text), field };
  const spans = content.spans.flatMap((span): readonly Span[] => {
    const overlaps = span.field === field && edit.start < span.end && edit.end > span.start;
    if (!overlaps || (edit.start >= span.start && edit.end <= span.end)) {
      return applyEdits({ ...content, id: '', spans: [span] }, [edit]).spans;
    }
    const words = before.slice(span.start, span.end);
    const start = text.indexOf(words);
    return start >= 0 && start === text.lastIndexOf(words) ? [{ ...span, start, end: start + words.length }] : [];
  });
  return { labels: content.labels, texts: content.texts.with(field, text), spans };
}
