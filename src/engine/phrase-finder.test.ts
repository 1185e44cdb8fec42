import { expect, it } from 'vitest';
import { createPhraseFinder } from './phrase-finder.ts';

it.each([
  [['gift card'], 'My Gift \n CARD broke', ['Gift \n CARD']],
  [['art'], 'start the art class', ['art']],
  [['refund'], 'two refunds', ['refund']],
  [["don't ship"], 'they don’t ship', ['don’t ship']],
  [['退款', 'app'], '用app申请退款了', ['app', '退款']],
  [['طلب'], 'وصل الطلب', ['طلب']],
  [['c++ (beta)', '.*'], 'the C++ (beta) build', ['C++ (beta)']],
  [['', ' '], 'nothing here', []],
])('finds %j in %j', (phrases, text, expected) => {
  expect(createPhraseFinder(phrases)(text).map(({ start, end }) => text.slice(start, end))).toEqual(expected);
});
