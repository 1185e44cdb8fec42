import { expect, test } from 'vitest';
import { createInflection, FORMS_OF } from './inflection.ts';

const { inflect, possibleLemmas } = createInflection();

test.each([
  ['verb', 'stop', 'stops', 'stopping', 'stopped', 'stopped'],
  ['verb', 'try', 'tries', 'trying', 'tried', 'tried'],
  ['verb', 'die', 'dies', 'dying', 'died', 'died'],
  ['verb', 'agree', 'agrees', 'agreeing', 'agreed', 'agreed'],
  ['verb', 'prefer', 'prefers', 'preferring', 'preferred', 'preferred'],
  ['verb', 'suffer', 'suffers', 'suffering', 'suffered', 'suffered'],
  ['verb', 'limit', 'limits', 'limiting', 'limited', 'limited'],
  ['verb', 'worship', 'worships', 'worshipping', 'worshipped', 'worshipped'],
  ['verb', 'panic', 'panics', 'panicking', 'panicked', 'panicked'],
  ['verb', 'go', 'goes', 'going', 'went', 'gone'],
  ['noun', 'city', 'cities', "city's"],
  ['noun', 'policeman', 'policemen', "policeman's"],
  ['noun', 'child', 'children', "child's"],
])('the %s %s goes to its forms and back', (part, ...forms) => {
  expect(FORMS_OF[part]!.map((form) => inflect(forms[0]!, part, form))).toEqual(forms);
  for (const form of forms) expect(possibleLemmas(form)).toContain(forms[0]);
});

test('a phrase changes at its head', () => {
  expect(inflect('take part', 'verb', FORMS_OF.verb![3]!)).toBe('took part');
  expect(inflect('point of view', 'noun', FORMS_OF.noun![1]!)).toBe('points of view');
});
