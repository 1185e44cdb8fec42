// \b knows only ASCII, and \p{L} is several times slower than a plain range.
const LETTER = '[\\u0621-\\u065f\\u0670]';
const MARKS = '[\\u0640\\u064b-\\u0652]*';

const anyOf = (words: string) => `(?:${words.replaceAll(' ', '|')})`;
/** Lets vowel marks and tatweel follow each letter outside brackets. */
const vowelled = (source: string) => source.replace(/\[[^\]]+\]|[ء-ي]/g, `(?:$&${MARKS})`);
const wholeWord = (source: string) => new RegExp(`(?<!${LETTER})${source}(?!${LETTER})`, 'g');

const PARTICLES = vowelled(anyOf('لا لم لن ليس(?:ت|وا|ا)? لست(?:م|ن)? لسنا مش مو مب موب غير بدون دون بلا عدم'));
/** After these words ما is a conjunction or a pronoun. */
const NEGATING_MA = `${vowelled('ما')}(?<!(?:^|\\s)و?${anyOf('بعد قبل كل زي مثل متل [أا]ول حسب بقدر نوعا سرعان')} ما)`;
const FUSED = `(?:ما?${anyOf('في فيه حد عندي عنده عندك عندهم كو هو هي ني')}(?<!ماهو|ماهي|مهو|مهي|مني)|مهوب|ماشي|بلاش)`;
const ONLY_LOOK_NEGATED = anyOf(
  'مدهش مندهش مهمش مناقش منعش منتعش متوحش موحش مفتش مراكش مشوش مغشوش مفروش منكمش متعطش معلش معليش منقوش مخدوش مشمش مرتعش متحرش ميليش مارش ماتش',
);
/** Egyptian, Levantine and Maghrebi wrap a word in ما…ش. */
const WRAPPED = `(?!${ONLY_LOOK_NEGATED}(?!${LETTER}))م[ء-ي]{2,12}ش(?<!معاش)`;

export const NEGATORS = wholeWord(`${vowelled('[وف]')}?(?:${PARTICLES}|${NEGATING_MA}|${FUSED}|${WRAPPED}|\\ufefb)`);

export const CONTRASTS = wholeWord(
  `${vowelled('و')}?(?:${vowelled('لكن')}${LETTER}{0,6}|${anyOf('لاكن بس بل رغم برغم بالرغم بينما')}|(?:[إا]لا|بيد) [أا]ن(?:ه|ها|هم|ني|نا)?)`,
);

const NUMBER = anyOf(
  '[اإ]ثن(?:ان|ين|تان|تين|ا) اتنين (?:ثلاث|تلات|[أا]ربع|خمس|سبع|تسع|عشر)(?:[ةه]|ون|ين|ما?ئ[ةه]|مي[ةه])? ' +
    'ست(?:[ةه]|ون|ين) ثمان(?:ي[ةه]?|ون|ين)? ما?ئ(?:[ةه]|تان|تين) [أا]لف(?:ا|ان|ين)? [آا]لاف ' +
    'مليون(?:ا|ين)? ملايين مليار(?:ا|ات|ين)? نصف ربع ثلث',
);
const UNIT = anyOf(
  'دقائق دقيق[ةه] ساع(?:[ةه]|ات) [أا]يام يوما? [أا]سابيع [أا]شهر شهور سن(?:[ةه]|وات|ين) [أا]عوام عاما? مرات ' +
    'نجوم ليالي? ريال(?:ات)? جنيه(?:ات)? دولار(?:ات)? درهم دراهم دينار كيلو متر',
);
const DUAL_UNIT = `${anyOf('دقيقت ساعت يوم [أا]سبوع شهر سنت ليلت مرت نجمت')}(?:ين|ان)`;

export const NUMERALS = wholeWord(`[وبل]?(?:${NUMBER}(?: ${UNIT})?|${DUAL_UNIT})`);
