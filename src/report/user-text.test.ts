import { expect, test } from 'vitest';
import { ending, opening, writingOf } from './user-text.ts';

test.each([
  ['The parcel came late', ['en'], 'dir="auto" lang="en"'],
  ['Le colis est en retard', ['zh', 'fr'], 'dir="auto" lang="fr"'],
  ['电池续航太短了', ['en'], 'dir="auto" lang="zh"'],
  ['وصل الطرد متأخرا', ['ar'], 'dir="auto" lang="ar"'],
  ['@shop وصل الطرد متأخرا', ['ar'], 'dir="rtl" lang="ar"'],
  ['7731', ['und'], 'dir="auto" lang="und"'],
])('the writing of %s', (text, spoken, attributes) => expect(writingOf(text, spoken).source).toBe(attributes));

test('long text is cut between words, and never inside a character', () => {
  expect(opening('the parcel arrived yesterday', 14)).toBe('the parcel …');
  expect(ending('the parcel arrived yesterday', 14)).toBe('… yesterday');
  expect(opening('𝐀'.repeat(50), 5)).toBe('𝐀𝐀 …');
  expect(ending('𝐀'.repeat(50), 5)).toBe('… 𝐀𝐀');
});
