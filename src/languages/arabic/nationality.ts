import type { Rewording } from '../../core/language.ts';
import { ROLE } from './grammar.ts';
import { attach } from './inflect.ts';
import { has, isFree, next, previous, type Row } from './row.ts';

/** What a country has one of, so that "the Egyptian X" is "Egypt's X". */
const OWNED = new RegExp(
  '^(و?)(بال|لل|ال|[بل]?)(' +
    'شعب|جيش|رئيس|منتخب|اقتصاد|برلمان|دستور|سفير|شباب|[إا]علام|قضاء|طيران|موقف|دور|تدخل|تاريخ|نفط|مندوب|' +
    'حكوم[ةه]|سفار[ةه]|خارجي[ةه]|ثور[ةه]|بورص[ةه]|شرط[ةه]|[أا]زم[ةه]|سياد[ةه]|' +
    'سلطات|قوات|مخابرات|انتخابات|طائرات|غارات|صادرات|حدود|[أا]راضي|سواحل|مدن|جامعات|سجون|بنوك|[أا]سواق|صحف|شوارع)$',
);
const FEMININE = /(?:[ةه]|ات|حدود|راضي|سواحل|مدن|سجون|بنوك|سواق|صحف|شوارع)$/;

/** الحكومة المصرية and حكومة مصر. */
export function addNationality(row: Row, at: number, found: Rewording[]): void {
  const word = row.words[at]!;
  const { country } = word.entry;
  const head = country && previous(row, at);
  const [, and, prefix, noun] = (head && OWNED.exec(head.text)) || [];
  if (!head || !noun || !isFree(row, at - 1, at - 1)) return;
  const [before, after] = [previous(row, at - 1), next(row, at)];
  const isAdjective = !has(word, ROLE.place) || (word.text.startsWith('ال') && head.entry.isDefinite);
  // A second country or adjective would be left without its partner, and هذا or يا needs the form that it has.
  if (isAdjective !== head.entry.isDefinite || /^(?:هذا|هذه|يا|ايها|اول|كل|اي)$/.test(before?.entry.key ?? '')) return;
  if (after && (after.entry.isDefinite || has(after, ROLE.place) || /^(?:و|ده|دي)$/.test(after.entry.key))) return;
  if (isAdjective === country.endsWith('ي')) return;
  const clitic = /^[بل]/.exec(prefix!)?.[0] ?? '';
  const phrase = isAdjective
    ? `${clitic}${noun} ${country}`
    : `${attach(clitic, `ال${noun}`)} ${country}${FEMININE.test(noun) ? 'ة' : ''}`;
  found.push({ kind: 'replace', start: head.start, end: word.end, options: [and + phrase], confidence: 0.8 });
}
