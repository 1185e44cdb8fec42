import type { Rewording } from '../../core/language.ts';
import { ROLE } from './grammar.ts';
import { has, isFree, nextOrTag, previous, type Row } from './row.ts';

/** Each adjective in normal form, and how it is spelled before a noun. */
const FRONTED = new Map([
  ['الاول', 'أول'],
  ['الاولي', 'أول'],
  ['الثاني', 'ثاني'],
  ['الثانيه', 'ثاني'],
  ['الثالث', 'ثالث'],
  ['الثالثه', 'ثالث'],
  ['الاخير', 'آخر'],
  ['الاخيره', 'آخر'],
  ...'أفضل أكبر أهم أجمل أسوأ أقوى أسرع أحدث أغلى أشهر أخطر أعظم أصعب أبرز أضخم أنسب'
    .split(' ')
    .map((word): [string, string] => [`الا${word.slice(1).replace('ى', 'ي').replace('أ', 'ا')}`, word]),
]);
const RANKED =
  /^ال(?:جزء|حلق[ةه]|مبارا[ةه]|جول[ةه]|يوم|مر[ةه]|خطو[ةه]|فصل|عدد|موسم|شوط|هدف|لقاء|زيار[ةه]|جلس[ةه]|نسخ[ةه]|مرحل[ةه]|تجرب[ةه]|روايه|رواية|كتاب|فيلم|[أا]لبوم|ظهور|فوز|لاعب|فريق|هاتف|خيار|حل|طريق[ةه]|سؤال|سبب|درس|خطر|تحدي|حدث|مشكل[ةه]|شيء|مكان|[أا]سبوع|رحل[ةه]|دفع[ةه]|حمل[ةه]|صفق[ةه]|كلم[ةه]|فرص[ةه]|لحظ[ةه]|مقال|تحديث|[إا]صدار)$/;

/** "The first part" is الجزء الأول or أول جزء. */
export function addSuperlative(row: Row, at: number, found: Rewording[]): void {
  const word = row.words[at]!;
  const fronted = word.entry.isDefinite && FRONTED.get(word.entry.key);
  const noun = fronted && previous(row, at);
  if (!noun || !RANKED.test(noun.text) || !isFree(row, at - 1, at)) return;
  const [before, after] = [previous(row, at - 1), nextOrTag(row, at)];
  // After a noun, the adjective may be that noun's.
  if (before && !has(before, ROLE.preposition | ROLE.verb) && !/^(?:هو|هي)$/.test(before.text)) return;
  if (after && !has(after, ROLE.preposition | ROLE.verb) && !after.entry.key.startsWith('ل')) return;
  const options = [`${fronted} ${noun.text.slice(2)}`];
  found.push({ kind: 'swap', start: noun.start, end: word.end, options, confidence: 0.8 });
}
