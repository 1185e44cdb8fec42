import { expect, test } from 'vitest';
import { CONTRASTS, NEGATORS, NUMERALS } from './patterns.ts';

test.each([
  ['لا أنصح به ولن أعود', ['لا', 'ولن']],
  ['لَمْ يصل وليست نظيفة', ['لَمْ', 'وليست']],
  ['مش حلو ومعجبنيش ومفيش نت', ['مش', 'ومعجبنيش', 'ومفيش']],
  ['ما وصل بعد ما دفعت', ['ما']],
  ['السلام على عالم مدهش في مراكش، لماذا؟', []],
])('negators of %s', (text, expected) => expect(text.match(NEGATORS) ?? []).toEqual(expected));

test.each([
  ['جميل ولكنه غالي بس مريح', ['ولكنه', 'بس']],
  ['جيد إلا أنه بطيء', ['إلا أنه']],
  ['ملابس بسيطة في البلد', []],
])('contrasts of %s', (text, expected) => expect(text.match(CONTRASTS) ?? []).toEqual(expected));

test.each([
  ['انتظرت ثلاث ساعات ثم يومين', ['ثلاث ساعات', 'يومين']],
  ['بخمسين ريال', ['بخمسين ريال']],
  ['ستكون الفكرة معاشرة', []],
])('numerals of %s', (text, expected) => expect(text.match(NUMERALS) ?? []).toEqual(expected));
