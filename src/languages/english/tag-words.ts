import { AUXILIARY, FORMS, FUNCTION_WORD, OPEN_CLASS, TAGS } from './tags.ts';
import type { Token } from './token.ts';

const { DET, SUBJ, OBJ, BE, HAVE, DO, MODAL, PREP, CONJ, SUB, WH, DEGREE, ADV, NEG, NUM, LINK } = TAGS;
const { BREAK, STOP, STRANDED } = TAGS;
const { NOUN, VERB, ADJ, NAME, NOMINAL, PASSIVE, BASE, S, ING, PAST, PARTICIPLE, POSSESSIVE } = TAGS;

const isRelative = ({ key }: Token) => key === 'who' || key === 'that' || key === 'which';
const isSubject = (token: Token) => (token.tags & SUBJ && !(token.tags & (BE | HAVE))) || isRelative(token);
const PARTICLES = /^(?:on|off|up|down|out)$/;
const WANTING = /^(?:want|need|lik|lov|tr[yi]|start|beg[aiu]n|hop|plan|decid|seem|continu|fail|refus|forg|manag|wish)/;
const takesInfinitive = ({ tags, key }: Token) => tags & (ADJ | WH | HAVE) || (tags & VERB && WANTING.test(key));
const opensObject = (token: Token) => (token.tags & (DET | OBJ)) !== 0 && !(token.tags & SUB);
const mayContinuePhrase = (token: Token) => (token.tags & (NOUN | ADJ | NAME)) !== 0 && !(token.tags & FUNCTION_WORD);

/** Whether what comes before the word makes it part of a noun phrase. */
function isInNounPhrase({ before, tags }: Token): boolean {
  if (before.tags & DET)
    return (
      !((before.key === 'this' || before.key === 'that') && tags & VERB && tags & (S | PAST)) &&
      !(before.key === 'that' && tags & VERB)
    );
  if (before.tags & PREP) return before.key !== 'to' && !(tags & ING);
  return (before.tags & (ADJ | NUM)) !== 0 && before.key !== 'one';
}

/** The forms that the sentence shows a verb to be in, or 0 if it does not show that the word is a verb. */
function verbForms(word: Token, governor: Token, inverted: number): number {
  const { tags, before, after } = word;
  if (isInNounPhrase(word)) return 0;
  const onlyVerb = !(tags & (NOUN | ADJ));
  const hasObject = opensObject(after);
  const afterSubject = governor.tags & (NOMINAL | SUBJ | OBJ);
  if (tags & PARTICIPLE && !(tags & BASE && tags & NOUN && !hasObject && !(governor.tags & BE))) {
    const auxiliary = governor.tags & (BE | HAVE | LINK) || (afterSubject && inverted & (BE | HAVE));
    if (auxiliary & HAVE && !(auxiliary & BE)) return PARTICIPLE;
    const hasAgent = after.key === 'by' && !(after.after.tags & NUM && governor.tags & NOMINAL);
    if (hasAgent && !(before.tags & DEGREE) && !isSubject(governor)) return PARTICIPLE | PASSIVE;
    if (auxiliary && !(tags & ADJ && !hasObject)) return hasObject ? PARTICIPLE : PARTICIPLE | PASSIVE;
  }
  if (tags & BASE) {
    if (governor.tags & MODAL || (governor.tags & DO && (governor.tags & NEG || governor !== before || onlyVerb)))
      return BASE;
    if (before.tags & STOP && PARTICLES.test(after.key) && opensObject(after.after)) return BASE;
    if (governor.key === 'please' || governor.key === "let's") return BASE;
    if (
      governor.key === 'to' &&
      (onlyVerb ||
        hasObject ||
        takesInfinitive(governor.before) ||
        !(after.key === 'of' || after.tags & (BREAK | NOUN)))
    )
      return BASE;
    if (afterSubject && inverted & (DO | MODAL) && (governor.tags & SUBJ || !(after.tags & VERB && after.tags & BASE)))
      return BASE;
  }
  if (tags & ING) {
    if (tags & (ADJ | NOUN)) return hasObject || (governor.tags & BE && !(tags & ADJ)) ? ING : 0;
    return governor.tags & (BE | NOMINAL | OBJ | SUB) || !mayContinuePhrase(after) ? ING : 0;
  }
  const finite = tags & (BASE | S | PAST);
  if (isSubject(governor) && (onlyVerb || governor.key !== 'that' || !(after.tags & (AUXILIARY | BREAK)))) {
    const isObjectToo = governor.tags & OBJ && governor.before.tags & (VERB | PREP);
    if (finite && (onlyVerb || !isObjectToo)) return finite;
  }
  if (governor.tags & (BE | LINK) && !onlyVerb) return 0;
  if (hasObject && finite && (onlyVerb || !(governor.tags & (VERB | HAVE))))
    return governor.tags & NOMINAL ? finite : tags & FORMS;
  if (tags & PARTICIPLE && !(governor.tags & NOMINAL) && mayContinuePhrase(after)) return 0;
  if (tags & S && governor.tags & NOMINAL && !(governor.tags & S) && (before.tags & ADV || after.tags & (DEGREE | WH)))
    return S;
  return onlyVerb ? tags & FORMS : 0;
}

function roleOf(word: Token, governor: Token, inverted: number): number {
  const { tags, before, after } = word;
  const forms = tags & VERB && verbForms(word, governor, inverted);
  if (forms) return VERB | forms | (tags & LINK);
  const inPhrase = isInNounPhrase(word);
  const modifies =
    mayContinuePhrase(after) && !(after.tags & VERB && after.tags & (S | PAST) && opensObject(after.after));
  const isPredicate = before.tags & DEGREE || governor.tags & (BE | LINK);
  if (tags & ADV && !modifies && !isPredicate && !inPhrase) return ADV;
  if (tags & ADJ) {
    const isListed = (after.tags & CONJ || after.key === ',') && after.after.tags & ADJ;
    if (!(tags & NOUN) || modifies || isPredicate || isListed) return ADJ;
  }
  const number = tags & (BASE | S);
  if (!(tags & NOUN)) return tags & ING && !modifies ? NOUN | NOMINAL : inPhrase && !number ? ADJ : NOMINAL;
  const isSure =
    !(tags & VERB) ||
    inPhrase ||
    governor.tags & (VERB | HAVE | BE | WH) ||
    after.key === 'of' ||
    after.tags & AUXILIARY;
  return (isSure ? NOUN : 0) | NOMINAL | number;
}

/** In `What state covers Alaska?` the plural-looking word must be the verb, as no other follows. */
function isVerbOfQuestion({ tags, before, after }: Token): boolean {
  if (!(tags & VERB && tags & (S | PAST) && before.tags & NOMINAL)) return false;
  return !(after.tags & (AUXILIARY | BREAK)) && after.key !== 'of' && !(after.tags & VERB && !(after.tags & NOUN));
}

/** Settles each word's class and form by its neighbours. Where they settle nothing, it is only NOMINAL. */
export function tagWords(words: readonly Token[]): void {
  let governor = words[0]?.before;
  // A question word opened the clause, and no verb has come yet.
  let asking = false;
  // The auxiliary that opened a question whose main verb is still to come.
  let inverted = 0;
  for (const word of words) {
    const { before, tags } = word;
    if (!(before.tags & (ADV | NEG)) || before.tags & (FUNCTION_WORD & ~NEG)) governor = before;
    if (before.tags & (STOP | SUB | WH) || before.key === ',') inverted = 0;
    if (before.tags & STOP) asking = false;
    if (tags & WH) asking = (before.tags & (BREAK | CONJ | PREP)) !== 0 && !(tags & BE);
    if (tags & PREP && word.after.tags & STOP) word.tags |= STRANDED;
    if (tags & AUXILIARY && !(tags & SUBJ)) {
      inverted = asking || before.tags & (BREAK | CONJ | WH) ? tags & AUXILIARY : 0;
      asking = false;
    } else if (tags & OPEN_CLASS && !(tags & (FUNCTION_WORD | POSSESSIVE))) {
      const role = asking && isVerbOfQuestion(word) ? VERB | (tags & (S | PAST)) : roleOf(word, governor!, inverted);
      word.tags = role | (tags & DEGREE);
      if (!(role & VERB) || role & ING) continue;
      asking = false;
      inverted = 0;
    }
  }
}
