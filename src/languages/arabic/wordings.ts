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
  [standard]: ['يا ترى ', 'ترى، ', 'أتساءل: '],
  [egyptian]: ['يا ترى ', 'طب ', 'طيب '],
  [maghrebi]: ['زعما ', 'إيوا '],
  other: ['طيب ', 'يا ترى '],
};
export const I_WONDER_LAST: Wordings = {
  [standard]: ['يا ترى'],
  [egyptian]: ['يا ترى', 'بقى'],
  [maghrebi]: ['زعما'],
  other: ['يا ترى', 'طيب'],
};
export const FRANKLY: Wordings = {
  [standard]: ['بصراحة، ', 'في الحقيقة، ', 'في الواقع، '],
  [egyptian]: ['بصراحة ', 'على فكرة ', 'الصراحة '],
  [gulf]: ['بصراحة ', 'ترى ', 'والله '],
  [maghrebi]: ['بصراحة ', 'الصراحة '],
  other: ['بصراحة ', 'الصراحة ', 'والله '],
};
export const TRULY: Wordings = {
  [egyptian]: ['بجد', 'والله'],
  [levantine]: ['عنجد', 'والله'],
  other: ['والله', 'بصراحة'],
};
export const MORE = ['التفاصيل: ', 'للمزيد: ', 'الرابط: '];
export const IN_FACT = ['في الواقع، ', 'في الحقيقة، ', 'في حقيقة الأمر، '];
export const NEWS = ['خبر: ', 'أخبار: ', 'من الأخبار: '];
export const SO = ['طيب ', 'يعني '];

export const wordingsFor = (varieties: number, wordings: Wordings) => wordings[varieties] ?? wordings.other;
