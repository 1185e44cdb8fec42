const NEGATOR_FORMS = [
  '(?<!差|[对對了]|好(?=不容易)|要(?=不[然是]))不(?![错錯](?![过過])|[赖賴仅僅但管少断斷久禁停时時论論然愧妨丹]|[过過](?![关關瘾癮分来來去])|[锈鏽]|[动動][产產])[是会會能要太]?',
  '(?<=[对對了])不(?!起)|(?<=差)不(?!多)',
  '(?<![淹沉埋出吞覆])[没沒]有?',
  '未(?![来來])',
  '[无無](?![论論比线線锡錫疑数數]|人[机機])法?',
  '[勿甭]',
  '(?<![特区區分级級类類告识識个個差辨派性离離鉴鑑永判])[别別](?![的人处處墅克致扭名样樣])',
  '(?<=[并並绝絕而])非(?![常洲])|非(?=法|正式|官方)',
];

/** Words that negate. 非常, 不错, 不仅, 未来 and 特别 hold the same characters and negate nothing. */
export const NEGATORS = new RegExp(`(?=[不没沒未无無勿甭别別非])(?:${NEGATOR_FORMS.join('|')})`, 'g');

export const CONTRASTS =
  /(?<!不)但是?|可是|不[过過](?![关關瘾癮分来來去])|然而|只是|(?<![冷忘退])[却卻]|[虽雖][然说說]?|[尽儘]管|反而|可惜/g;

const DIGITS = '零〇一二两兩三四五六七八九十百千万萬亿億半';
const UNITS =
  '个?小[时時]|個小時|分[钟鐘]|公[里斤]|[个個天年月日号號次元块塊份岁歲周週秒斤米倍折成点點分位名人家张張条條件只隻本首部集款种種杯碗盒瓶层層楼樓星毛角度场場届屆轮輪期遍]';
const NOT_COUNTING = [
  '十分(?![钟鐘之])|千[万萬][不别別要记記]|[万萬]一|零件|一[点點](?![钟鐘半多])',
  // 一 as an article: 这一次, 一首歌.
  '(?<=[这這那哪上下])一[^十百千万萬]|一[个個位名家首部款种種条條件](?![多半月]|小[时時]|星期|[钟鐘][头頭])',
].join('|');

/** Numbers in characters, with their units. 一般, 一下, 一点 and 十分 count nothing. */
export const NUMERALS = new RegExp(
  `(?=[${DIGITS}第])(?:第[${DIGITS}]+|(?!${NOT_COUNTING})(?:[${DIGITS}]{2,}(?:${UNITS})?|[${DIGITS}][多几幾]?(?:${UNITS})))`,
  'g',
);

/** The same for two words only if one can replace the other with no negator, contrast or number gained or lost. */
export function meaningMarks(word: string): string {
  return `${word.match(NEGATORS)?.length} ${word.match(CONTRASTS)?.length} ${word.match(NUMERALS)}`;
}
