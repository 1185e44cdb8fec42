/** A phrase, what may stand for it, and where. With no options, it is a fixed expression that shields its words. */
export interface Expression {
  phrase: string;
  options: string[];
  opensClause?: boolean;
  closesClause?: boolean;
  /** Only in a clause with no negator: "not very good" is not "not extremely good". */
  affirmative?: boolean;
}

const ENDINGS = /\{([^}]*)\}/g;

/** One line for each position in the braces: `alt{o,a} | elevad{o,a}` is two. */
function inflect(line: string, paradigms: ReadonlyMap<string, string>): string[] {
  if (!line.includes('{')) return [line];
  const endingsOf = (inside: string) => (paradigms.get(inside) ?? inside).split(',');
  const sizes = new Set([...line.matchAll(ENDINGS)].map((match) => endingsOf(match[1]!).length));
  if (sizes.size > 1 || sizes.has(1)) throw new Error(`The endings do not pair up in: ${line}`);
  return Array.from({ length: [...sizes][0]! }, (_, at) =>
    line.replace(ENDINGS, (_, inside) => endingsOf(inside)[at]!),
  );
}

function parseGroup(line: string): Expression[] {
  if (line.startsWith('! ')) {
    return line
      .slice(2)
      .split(' | ')
      .map((phrase) => ({ phrase, options: [] }));
  }
  const place = {
    affirmative: line.startsWith('+ '),
    opensClause: /^(?:\+ )?\^ /.test(line),
    closesClause: line.endsWith(' $'),
  };
  const [sources, targets = []] = line
    .replace(/^(?:[+^] )+| \$$/g, '')
    .split(' > ')
    .map((side) => side.split(' | ')) as [string[], string[]?];
  return sources.map((phrase) => ({
    phrase,
    options: [...sources, ...targets].filter((option) => option !== phrase),
    ...place,
  }));
}

/** Reads the lines of a file in `data/generic/expressions`, whose format is in docs/languages/other.md. */
export function parseExpressions(lines: readonly string[]): Expression[] {
  const paradigms = new Map<string, string>();
  return lines.flatMap((line) => {
    if (line.startsWith('{') && line.includes('} = ')) {
      paradigms.set(...(line.slice(1).split('} = ') as [string, string]));
      return [];
    }
    // A form that fills two places of a paradigm keeps only the options that suit both.
    const forms = new Map<string, Expression>();
    for (const expression of inflect(line, paradigms).flatMap(parseGroup)) {
      const earlier = forms.get(expression.phrase);
      if (earlier) earlier.options = earlier.options.filter((option) => expression.options.includes(option));
      else forms.set(expression.phrase, expression);
    }
    return [...forms.values()];
  });
}
