import type { ComponentChild } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Range, Span } from '../../core/example.ts';
import { firstEndingAfter } from '../../core/ranges.ts';
import { usePage } from './context.ts';
import { type Mark, mergeChanges } from './find-changes.ts';
import { writingOf } from './user-text.tsx';

/** Of a long text, this many characters stay on either side of a change. */
const CONTEXT = 70;
export const LONG_TEXT = 600;

/** The stretches far from any change, cut at a space or a mark where there is one. */
function findFolds(text: string, changes: readonly Range[]): Range[] {
  const snap = (at: number) => {
    const next = text.slice(at, at + 20).search(/[\s，。；、]/);
    return next >= 0 ? at + next + 1 : at + Number(/^\p{Cs}/u.test(text.slice(at, at + 2)));
  };
  return [...changes, undefined].flatMap((change, at) => {
    const start = at === 0 && change ? 0 : snap((changes[at - 1]?.end ?? CONTEXT) + CONTEXT);
    const end = change ? snap(Math.max(0, change.start - CONTEXT - 20)) : text.length;
    return end - start > CONTEXT ? [{ start, end }] : [];
  });
}

interface Props {
  text: string;
  marks?: readonly Mark[];
  /** Where a long text stays in view; without this, all of it does. */
  around?: readonly Range[] | undefined;
  spans?: readonly Span[];
}

/** A text with its changes and spans marked. It only ever becomes text nodes. */
export function MarkedText({ text, marks = [], around, spans = [] }: Props) {
  const { info } = usePage();
  const folds = around && text.length > LONG_TEXT ? findFolds(text, around) : [];
  const edges = [marks, spans, folds].flat().flatMap(({ start, end }) => [start, end]);
  const cuts = [...new Set([0, ...edges, text.length])].sort((a, b) => a - b);
  const covering = <Kind extends Range>(ranges: readonly Kind[], at: number) => {
    const range = ranges[firstEndingAfter(ranges, at)];
    return range && range.start <= at ? range : undefined;
  };
  const pieces = cuts.slice(0, -1).map((start, at): ComponentChild => {
    const end = cuts[at + 1]!;
    const fold = covering(folds, start);
    if (fold) return fold.start === start && <span class="fold">⋯</span>;
    const Tag = covering(marks, start)?.tag;
    const piece = Tag ? <Tag>{text.slice(start, end)}</Tag> : text.slice(start, end);
    const inside = spans.filter((span) => span.start <= start && span.end >= end);
    if (inside.length === 0) return piece;
    const ending = inside.filter((span) => span.end === end).map(({ label }) => label);
    return (
      <span key={start} class="span">
        {piece}
        {ending.length > 0 && <bdi class="span-label">{ending.join(' ')}</bdi>}
      </span>
    );
  });
  return (
    <span class="text" {...writingOf(text, info.languages)}>
      {pieces}
    </span>
  );
}

export function ChangedText({ before, after }: { before: string; after: string }) {
  const { text, marks } = useMemo(() => mergeChanges(before, after), [before, after]);
  // Two texts that were cut short end at different words, which is no change.
  const isCut = before.endsWith('…') && after.endsWith('…');
  return <MarkedText text={text} marks={isCut ? marks.filter(({ end }) => end < text.length - 2) : marks} />;
}
