const MARKS = /[\u0640\u064b-\u065f\u0670]/g;
const VARIANTS = /[آأإٱىة]/g;
const PLAIN: Record<string, string> = { آ: 'ا', أ: 'ا', إ: 'ا', ٱ: 'ا', ى: 'ي', ة: 'ه' };

/** Without vowel marks and tatweel. */
export function stripMarks(text: string): string {
  return text.replace(MARKS, '');
}

/** The form in which words are compared. It is never written out. */
export function normalForm(text: string): string {
  return stripMarks(text).replace(VARIANTS, (letter) => PLAIN[letter]!);
}

/**
 * Whether two unvowelled spellings of one normal form are the same word. Writers leave out a hamza or the dots of ة
 * and mix up ى and ي, but a hamza or ة that they did write tells أمن from آمن, and كتابة from كتابه.
 */
export function canSpell(written: string, correct: string): boolean {
  for (let i = 0; i < written.length; i++) {
    const letter = written[i]!;
    if (letter === correct[i]) continue;
    // على and إلى are often written with ي, but أعطي is not أعطى.
    if (letter === 'ي' && written.length > 3) return false;
    // A stray hamza is common at the start of a long word (إنتخاب), but إلهام is not الهام, nor وأجب واجب.
    const takesStrayHamza =
      correct[i] === 'ا' && (letter === 'إ' || correct.length - i > 5) && /^(?:لت|[^ل].)../.test(correct.slice(i + 1));
    if (letter === 'ة' || ('أإآ'.includes(letter) && !takesStrayHamza)) return false;
  }
  return true;
}
