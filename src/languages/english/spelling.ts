const OUR = 'arm|behavi|col|endeav|fav|flav|glam|harb|hon|hum|lab|neighb|od|rum|sav|splend|vig';
const IZE =
  'apolog|author|capital|categor|character|critic|custom|emphas|energ|fantas|final|hospital|jeopard|maxim|memor|mesmer|minim|modern|organ|personal|priorit|public|real|recogn|satir|scrutin|special|stabil|summar|symbol|sympath|terror|util|visual';
const OUR_END = '(?=(?:s|ed|ing|ites?|abl[ey]|ful|less|hoods?)?\\b)';
const LL = '(?:cance|counse|labe|marve|mode|quarre|signa|trave)l';

/** Each difference as: what comes before, the American letters, the British letters, what comes after. */
const DIFFERENCES: [string, string, string, string][] = [
  [`(?:un|dis)?(?:${OUR})`, 'or', 'our', OUR_END],
  [`(?:un|re|dis)?(?:${IZE})i`, 'z', 's', '(?=e|ing|ation)'],
  ['(?:ana|para)ly', 'z', 's', '(?=e[dr]?\\b|ing)'],
  [LL, '', 'l', '(?=ed|ing|er|or|ous)'],
  ['(?:cent|theat|fib|lit|kilomet|somb|meag|lacklust|calib)', 'er', 're', '(?=s?\\b)'],
  ['(?:def|off|pret)en', 's', 'c', '(?=es?\\b|eless)'],
  ['gr', 'a', 'e', '(?=y\\b)'],
  ['co', 'z', 's', '(?=y\\b)'],
  ['s', 'k', 'c', '(?=eptic)'],
  ['m', 'o', 'u', '(?=m(?:s|my)?\\b)'],
  ['ski', 'll', 'l', '(?=ful)'],
];

function createConverter(from: 1 | 2, to: 1 | 2): (text: string) => string {
  const pattern = new RegExp(`\\b(?:${DIFFERENCES.map((d) => `(${d[0]})${d[from]}${d[3]}`).join('|')})`, 'g');
  return (text) =>
    text.replace(pattern, (_, ...stems: (string | undefined)[]) => {
      const at = stems.findIndex((stem) => stem !== undefined);
      return stems[at] + DIFFERENCES[at]![to];
    });
}

export const toBritish = createConverter(1, 2);
export const toAmerican = createConverter(2, 1);
