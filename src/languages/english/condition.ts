import { TAGS } from './tags.ts';
import type { Token } from './token.ts';
import { EDGE } from './tokenize.ts';

/** Whether a phrase, given by its first and last word, stands where a rule wants it. */
export type Condition = (first: Token, last: Token) => boolean;

interface Test {
  tags: number;
  /** Sets of tags that must all be there. */
  allOf: number[];
  keys: Set<string> | undefined;
  /** Named lists, which many tests share. */
  lists: Test[];
  negated: boolean;
  /** How many tokens away it may be met. */
  reach: number;
}

const PHRASE_REACH = 4;
const TOPIC_REACH = 20;
const PHRASE_END = TAGS.BREAK | TAGS.PREP | TAGS.CONJ | TAGS.SUB;

/** The `so` of `so tired` opens no clause. */
const endsPhrase = ({ tags, after }: Token) => tags & PHRASE_END && !(tags & TAGS.DEGREE && after.tags & TAGS.ADJ);

function fits(test: Test, token: Token): boolean {
  if (token.tags & test.tags || test.keys?.has(token.key)) return true;
  for (const tags of test.allOf) if ((token.tags & tags) === tags) return true;
  for (const list of test.lists) if (fits(list, token)) return true;
  return false;
}

/** Applies the tests to one token after another. */
function walk(tests: readonly Test[], from: Token, forward: boolean): boolean {
  let token = from;
  for (const test of tests) {
    let found = fits(test, token);
    let at = token;
    for (let step = 1; !found && step < test.reach; step++) {
      if (at === EDGE || (test.reach === PHRASE_REACH && endsPhrase(at))) break;
      at = forward ? at.after : at.before;
      found = fits(test, at);
    }
    if (found === test.negated) return false;
    if (found) token = at;
    token = forward ? token.after : token.before;
  }
  return true;
}

function tagNamed(name: string): number {
  if (!Object.hasOwn(TAGS, name)) throw new Error(`The English data names an unknown class, ${name}.`);
  return TAGS[name as keyof typeof TAGS];
}

/** Compiles conditions, whose form docs/languages/english.md gives. `plural` serves words that end in `*`. */
export function createConditions(
  lists: ReadonlyMap<string, string>,
  plural: (noun: string) => string,
): (source: string) => Condition {
  const tests = new Map<string, Test>();
  const conditions = new Map<string, Condition>();

  function include(test: Test, name: string): void {
    if (lists.has(name)) test.lists.push(testOf(lists.get(name)!));
    else if (name.includes('+')) test.allOf.push(name.split('+').reduce((tags, part) => tags | tagNamed(part), 0));
    else if (name !== name.toLowerCase()) test.tags |= tagNamed(name);
    else {
      test.keys ??= new Set();
      if (name.endsWith('*')) test.keys.add(name.slice(0, -1)).add(plural(name.slice(0, -1)));
      else test.keys.add(name);
    }
  }

  function testOf(source: string): Test {
    const known = tests.get(source);
    if (known) return known;
    const [, not, tildes, names] = /^(!?)(~*)(.*)$/.exec(source)!;
    const reach = [1, PHRASE_REACH, TOPIC_REACH][tildes!.length]!;
    const test: Test = { tags: 0, allOf: [], keys: undefined, lists: [], negated: not === '!', reach };
    for (const name of names!.split('/')) include(test, name);
    tests.set(source, test);
    return test;
  }

  function compilePlace(source: string): Condition {
    if (source.startsWith('NOT ')) {
      const opposite = compilePlace(source.slice(4));
      return (first, last) => !opposite(first, last);
    }
    const parts = source.split(' ');
    const at = parts.findIndex((part) => part === '_' || part.startsWith('['));
    if (at < 0) throw new Error(`The English condition "${source}" has no place for its phrase.`);
    const left = parts.slice(0, at).reverse().map(testOf);
    const own = parts[at] === '_' ? undefined : testOf(parts[at]!.slice(1, -1));
    const right = parts.slice(at + 1).map(testOf);
    const looksFar = right.some(({ reach }) => reach > 1);
    return (first, last) => {
      if (own && fits(own, first) === own.negated) return false;
      if (looksFar) return walk(left, first.before, false) && walk(right, last.after, true);
      return walk(right, last.after, true) && walk(left, first.before, false);
    };
  }

  function compile(source: string): Condition {
    if (source === '') return () => true;
    const [, head, joint, rest] = /^(.*?) (;) (.*)$/.exec(source) ?? /^(.*?) (&) (.*)$/.exec(source) ?? [];
    if (!joint) return compilePlace(source);
    // The nearer test is the cheaper, so it goes first.
    const [one, other] = (head!.includes('~') ? [rest!, head!] : [head!, rest!]).map(conditionOf) as [
      Condition,
      Condition,
    ];
    if (joint === ';') return (first, last) => one(first, last) || other(first, last);
    return (first, last) => one(first, last) && other(first, last);
  }

  function conditionOf(source: string): Condition {
    if (!conditions.has(source)) conditions.set(source, compile(source));
    return conditions.get(source)!;
  }

  return conditionOf;
}
