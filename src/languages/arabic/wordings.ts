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
  [egyptian]: ['يا ترى ', 'طب ', 'طيب '],
  [maghrebi]: ['زعما ', 'إيوا '],
  other: ['يا ترى ', 'طيب '],
};
export const I_WONDER_LAST: Wordings = {
  [standard]: ['يا ترى'],
  [egyptian]: ['يا ترى', 'بقى'],
  [maghrebi]: ['زعما'],
  other: ['يا ترى'],
};
export const FRANKLY: Wordings = {
  [standard]: ['بصراحة، ', 'في الحقيقة، '],
  [egyptian]: ['بصراحة ', 'الصراحة '],
  [gulf]: ['بصراحة ', 'والله '],
  [maghrebi]: ['بصراحة ', 'الصراحة '],
  other: ['بصراحة ', 'الصراحة ', 'والله '],
};
export const IN_FACT: Wordings = {
  [standard]: ['في الحقيقة، ', 'في الواقع، '],
  [egyptian]: ['بصراحة ', 'على فكرة '],
  other: ['بصراحة ', 'الصراحة '],
};
export const BY_THE_WAY: Wordings = { [standard]: ['بالمناسبة، '], [maghrebi]: ['بالمناسبة '], other: ['على فكرة '] };
export const TRULY: Wordings = {
  [egyptian]: ['بجد', 'والله'],
  [levantine]: ['عنجد', 'والله'],
  other: ['والله', 'بصراحة'],
};
export const MORE = ['التفاصيل: ', 'للمزيد: ', 'الرابط: '];
export const NEWS = ['خبر: '];

export const wordingsFor = (varieties: number, wordings: Wordings) => wordings[varieties] ?? wordings.other;
