/** What a word can be, and then what it is in its sentence. Conditions in the data files test these by name. */
export const TAGS = {
  DET: 1 << 0,
  /** A pronoun that can be a subject, with or without a verb joined to it. */
  SUBJ: 1 << 1,
  OBJ: 1 << 2,
  BE: 1 << 3,
  HAVE: 1 << 4,
  DO: 1 << 5,
  MODAL: 1 << 6,
  PREP: 1 << 7,
  CONJ: 1 << 8,
  /** Opens a clause: `because`, `if`, `that`. */
  SUB: 1 << 9,
  WH: 1 << 10,
  DEGREE: 1 << 11,
  ADV: 1 << 12,
  NEG: 1 << 13,
  NUM: 1 << 14,
  NOUN: 1 << 15,
  VERB: 1 << 16,
  ADJ: 1 << 17,
  NAME: 1 << 18,
  /** A noun, a name, or a word that the sentence does not show to be anything else. */
  NOMINAL: 1 << 19,
  PASSIVE: 1 << 20,
  /** Any punctuation, or the edge of the text. */
  BREAK: 1 << 21,
  /** The edge of a sentence. */
  STOP: 1 << 22,
  BASE: 1 << 23,
  /** A plural, or a verb's third person. */
  S: 1 << 24,
  ING: 1 << 25,
  PAST: 1 << 26,
  PARTICIPLE: 1 << 27,
  POSSESSIVE: 1 << 28,
  /** A verb that an adjective can follow: `seem`, `get`. */
  LINK: 1 << 29,
  /** A preposition that ends its clause. */
  STRANDED: 1 << 30,
} as const;

const T = TAGS;
export const OPEN_CLASS = T.NOUN | T.VERB | T.ADJ;
export const FORMS = T.BASE | T.S | T.ING | T.PAST | T.PARTICIPLE | T.POSSESSIVE;
export const AUXILIARY = T.BE | T.HAVE | T.DO | T.MODAL;
export const FUNCTION_WORD = T.DET | T.SUBJ | T.OBJ | AUXILIARY | T.PREP | T.CONJ | T.SUB | T.WH | T.NEG;
