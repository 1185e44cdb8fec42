import type { Range } from '../../core/example.ts';
import { matchRanges, mergeRanges } from '../../core/ranges.ts';

const TITLE_FORMS = [
  '《[^《》]{0,60}》?|“[^“”]{0,200}”|「[^「」]{0,200}」|『[^『』]{0,200}』|【[^【】]{0,30}】|‘[^‘’]{0,60}’|"[^"]{0,200}"',
  '^[^《》]{1,30}》',
  // A spoken request gives a title, or the words of a message, without marks.
  '(?<=^(?:请|帮我|给我)?(?:播放|[来放唱]一?首|我[想要]听)(?:歌曲|电影|电视剧)?)(?!一[下首个点些]|[^，。！？,.!?]{0,20}(?:的|歌|音乐|新闻|电台|广播|电影))[^，。！？,.!?\\s]{2,12}',
];
const TITLES = new RegExp(TITLE_FORMS.join('|'), 'g');
const ANY_OPENING = /[《》“「『【‘"放首听]/;

/** The titles and quoted matter in a simplified text, in order. */
export function findTitles(text: string): Range[] {
  return ANY_OPENING.test(text) ? mergeRanges(matchRanges(TITLES, text)) : [];
}
