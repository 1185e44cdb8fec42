import { expect, it } from 'vitest';
import { indexLines } from './index-lines.ts';

const index = indexLines(['节省 节约 > 省下 | _时间', '太{bad}了 {bad}死了 > {1}极了', '节省']);

it('finds words and frames by their anchors, in the order of their lines', () => {
  expect(index.find('节省').map(({ line }) => line)).toEqual([0, 2]);
  expect(index.find('太')).toEqual([{ line: 1, source: '太{bad}了' }]);
  expect(index.find('死了')).toEqual([{ line: 1, source: '{bad}死了' }]);
});

it('leaves out targets, conditions and parts of anchors', () => {
  expect(['省下', '_时间', '节', '极了'].flatMap(index.find)).toEqual([]);
});

it('knows how anchors begin', () => {
  expect(['节', '节省', '省'].map(index.mayBegin)).toEqual([true, false, false]);
  expect([index.mayJoin('死', '了'), index.mayJoin('节', '了')]).toEqual([true, false]);
});
