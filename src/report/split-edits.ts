import type { Lineage } from '../core/lineage.ts';

/** An unchanged stretch, and the change that follows it. The last piece has no change. */
export interface Piece {
  same: string;
  was: string;
  text: string;
}

/** What belongs to a word in a script with spaces, and what clings to the character before it in any script. */
const LETTER = String.raw`[[\p{L}\p{N}\p{M}\u200c\u200d]--[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]]`;
const OPENS_WORD = new RegExp(`^${LETTER}{1,60}`, 'v');
const ENDS_WORD = new RegExp(`${LETTER}+$`, 'v');

const firstWord = (text: string) => OPENS_WORD.exec(text)?.[0] ?? '';
const lastWord = (text: string) => ENDS_WORD.exec(text.slice(-60))?.[0] ?? '';

/** Changes with nothing between them become one. */
function joinTouching(pieces: readonly Piece[]): Piece[] {
  const result: Piece[] = [];
  for (const piece of pieces) {
    const last = result.at(-1);
    if (last && piece.same === '' && piece !== pieces.at(-1)) {
      last.was += piece.was;
      last.text += piece.text;
    } else result.push({ ...piece });
  }
  return result;
}

function widen(piece: Piece, next: Piece): void {
  const versions = [piece.was, piece.text];
  const head = versions.some((version) => firstWord(version || next.same)) ? lastWord(piece.same) : '';
  const tail = versions.some((version) => lastWord(version || piece.same)) ? firstWord(next.same) : '';
  piece.same = piece.same.slice(0, piece.same.length - head.length);
  piece.was = head + piece.was + tail;
  piece.text = head + piece.text + tail;
  next.same = next.same.slice(tail.length);
}

function widenAll(pieces: Piece[]): Piece[] {
  for (let at = 0; at + 1 < pieces.length; at++) widen(pieces[at]!, pieces[at + 1]!);
  return joinTouching(pieces);
}

/**
 * Splits one text of a row at its edits. An edit inside a word takes in the whole word, since a mark that began or
 * ended there could break the joining of Arabic letters.
 */
export function splitEdits({ texts, edits }: Pick<Lineage, 'texts' | 'edits'>, field: number): Piece[] {
  const after = texts[field]!;
  const exact: Piece[] = [];
  let done = 0;
  let shift = 0;
  for (const { start, was, text } of edits.filter((edit) => edit.field === field)) {
    exact.push({ same: after.slice(done, start + shift), was, text });
    done = start + shift + text.length;
    shift += text.length - was.length;
  }
  const pieces = joinTouching([...exact, { same: after.slice(done), was: '', text: '' }]);
  // Changes that meet inside a word become one, which may then need widening itself.
  return widenAll(widenAll(pieces));
}
