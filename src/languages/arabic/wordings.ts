import { VARIETY } from './dialects.ts';

/** Optional words by variety. `other` serves the dialects that are not named, and texts that may be in several. */
type Wordings = { [variety: number]: string[]; other: string[] };
const { standard, egyptian, gulf, levantine, maghrebi } = VARIETY;

export const VERY: Wordings = {
  [standard]: ['جدا', 'للغاية'],
  [egyptian]: ['أوي', 'جدا'],
  [levantine]: ['كتير'],
  [maghrebi]: ['بزاف'],
  other: ['جدا'],
};
export const PLEASE: Wordings = {
  [standard]: ['من فضلك، ', 'لو سمحت، '],
  [maghrebi]: ['عافاك ', 'الله يخليك '],
  other: ['لو سمحت ', 'من فضلك '],
};
export const I_WONDER: Wordings = {
  [standard]: ['يا ترى ', 'ترى، '],
  [egyptian]: ['يا ترى ', 'طب '],
  [maghrebi]: ['زعما ', 'إيوا '],
  other: ['طيب ', 'يا ترى '],
};
export const FRANKLY: Wordings = {
  [standard]: ['بصراحة، ', 'في الحقيقة، '],
  [egyptian]: ['بصراحة ', 'على فكرة '],
  [gulf]: ['بصراحة ', 'ترى '],
  [maghrebi]: ['بصراحة ', 'الصراحة '],
  other: ['بصراحة ', 'الصراحة '],
};
export const IN_FACT = ['في الواقع، ', 'في الحقيقة، '];

export const wordingsFor = (varieties: number, wordings: Wordings) => wordings[varieties] ?? wordings.other;
