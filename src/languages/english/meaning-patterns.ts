/** With `n't` as people type it: curly, split from its verb, or with no apostrophe. */
export const NEGATORS =
  /\b(?:no(?:t|ne|thing|body|where|r)?|never|neither|without|cannot|(?:do|does|did|is|are|was|were|has|have|had|wo|ca|could|should|would|must|need|ai|sha) ?n ?['’]? ?t)\b/gi;

export const CONTRASTS = /\b(?:but|however|yet|(?:al)?though|whereas|n(?:ever|one)theless)\b/gi;

const UNITS =
  '(?:second|minute|hour|day|week|month|year|time|star|dollar|pound|euro|cent|percent|mile|meter|metre|kilo|gram|ton)s?';
const CARDINALS =
  'zero|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|(?:hundred|thousand|[mb]illion|trillion|dozen)s?|half|twice';

/** `one` is mostly a pronoun, so it counts only before a unit. */
export const NUMERALS = new RegExp(`\\b(?:(?:${CARDINALS})(?:[ -]${UNITS})?|one[ -]${UNITS})\\b`, 'gi');
