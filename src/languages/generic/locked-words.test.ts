import { expect, it } from 'vitest';
import { readDataLines } from '../data-file.ts';
import { readLockedWords } from './locked-words.ts';

it.each([
  ['es', 'Sin embargo, no tengo dos notas.', ['no'], ['Sin embargo'], ['dos']],
  ['fr', 'Il n’a pas trois passes, mais une.', ['n', 'pas'], ['mais'], ['trois']],
  ['de', 'Keine Nichte, aber einundzwanzig Neffen', ['Keine'], ['aber'], ['einundzwanzig']],
  ['ru', 'Не небо, но двадцать нот', ['Не'], ['но'], ['двадцать']],
  ['tr', 'Tamam ama üç gündür çalışmıyor', ['çalışmıyor'], ['ama'], ['üç']],
  ['tr', 'Ne yapmam gerekiyor?', [], [], []],
  ['hi', 'नया है लेकिन दो दिन नहीं चला', ['नहीं'], ['लेकिन'], ['दो']],
  ['ko', '좋지만 다섯 개는 안 왔어요', ['안'], ['좋지만'], ['다섯']],
  ['ja', 'すみません、一番少ないけど三個は届かない', ['ない'], ['けど'], ['三個']],
  ['und', 'no, but two', [], [], []],
])('%s: %s', (code, text, ...wanted) => {
  const { negators, contrasts, numerals } = readLockedWords(code, code !== 'ja');
  expect([negators, contrasts, numerals].map((pattern) => [...(text.match(pattern) ?? [])])).toEqual(wanted);
});

it('has all three patterns for each listed language, and none matches an empty text', () => {
  const lines = readDataLines('generic/locked-words.txt');
  const codes = new Set(lines.map((line) => line.split(' ')[0]!));
  expect(lines).toHaveLength(codes.size * 3);
  for (const code of codes) {
    for (const pattern of Object.values(readLockedWords(code, true))) {
      expect(pattern.source, code).not.toContain('(?!)');
      expect(' '.match(pattern), code).toBeNull();
    }
  }
});
