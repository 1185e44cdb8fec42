import type { Rewording } from '../../core/language.ts';
import { spellIn } from './script.ts';
import type { WordClasses } from './word-classes.ts';
import type { ChineseWord } from './word-reader.ts';

/** What may open and close one kind of row. */
interface Frame {
  confidence: number;
  openers: readonly string[];
  /** The opener for a row that is spelled alike in both scripts, when none of the others is. */
  fallback?: string;
  /** These follow a last clause that holds a word of the class `closing`. */
  closers?: readonly string[];
  closing?: string;
}

const QUESTION: Frame = { confidence: 0.75, openers: ['请问', '想问一下，'], closers: ['呢', '啊'], closing: 'wh' };
const COMMAND: Frame = { confidence: 0.55, openers: [], closers: ['吧'], closing: 'verb' };
const VERDICT: Frame = { confidence: 0.5, openers: ['说实话，', '感觉'], closers: ['啊'], closing: 'grade' };
const HEADLINE: Frame = { confidence: 0.45, openers: ['资讯：', '快讯：'], fallback: '消息：' };
const STATEMENT: Frame = { confidence: 0.35, openers: ['其实', '事实上，'], fallback: '要知道，' };
const CHAT: Frame = { confidence: 0.35, openers: ['说实话，', '说真的，'], fallback: '要知道，' };

/** A row of this many words gets some frame, if it has a predicate and nothing else can be done for it. */
const SENTENCE_WORDS = 8;
const ASKS = /[？?]|吗$/;
const YES_OR_NO = /(.)[不没]\1|是否|能否|有没有/;
/** Holds a question word without asking, asks only to complain, or is polite already. */
const NOT_PLAINLY_ASKING =
  /[请问求谢！!：:…]|。。|难道|不是.*吗|？.{6}|(?:怎么|为什么|咋)(?:[这那]么|[还又能会就])|干嘛|知道|[没不点些]什么|不怎么|[不无][管论]|[么啥谁哪][都也的]|说好|教你|谁说|你来|玩意|\s.*\s/;
const COMMANDS = /^(?:请|帮我|帮忙|给我|替我|打开|播放|搜索|查询|来一?[首个段点])[^，,]{2,}$/;
/** Already says how it stands to the truth, or to what came before. */
const HEDGED = /^[但可而所因那和与的求]|其实|[事确]实|实[话际在]|感觉|觉得|真的|居然|竟然|请|祝|谢|[：:]/;
/** 其实 suits a state or an opinion. Before an event it is only a last resort. */
const STATIVE = /[是很不没只也并都还]|有[点些]|喜欢|知道|[想会能该]|可以|需要|认为/;
const HEADLINE_SHAPE = /^[^，。！？；：…,!?;:~～【[]{11,34}$/;
const NOT_NEWS = /下载|全集|全文|作文|地址|图文|组图|[快资]讯|vs|VS|打一|还是|造句|记者|[几我你您了吧啊呀哦很太挺]/;

/** Gives a function that adds the words which a writer may put around a whole question, command or statement. */
export function createRowFramer(classes: WordClasses): (words: readonly ChineseWord[], found: Rewording[]) => void {
  const anyOf = (...names: string[]) => names.reduce((mask, name) => mask | classes.bit(name), 0);
  const asking = anyOf('wh');
  const particle = anyOf('particle');
  const topic = anyOf('topic');
  const gradable = anyOf('grade');
  const verb = anyOf('verb');
  const person = anyOf('person');
  const negator = anyOf('neg');
  const subject = anyOf('noun', 'name', 'pron', 'person', 'time', 'place');
  const predicate = anyOf('verb', 'modal', 'degree', 'neg', 'prep', 'aspect');

  function frameOf(words: readonly ChineseWord[], starved: boolean): Frame | undefined {
    const { plain, register } = words[0]!.row;
    const first = words[0]!.type.classes;
    const all = words.reduce((mask, { type }) => mask | type.classes, 0);
    const stated = plain.endsWith('。');
    if (ASKS.test(plain) || (!stated && (all & asking || YES_OR_NO.test(plain)))) {
      return NOT_PLAINLY_ASKING.test(plain) ? undefined : QUESTION;
    }
    if (COMMANDS.test(plain)) return COMMAND;
    if (HEDGED.test(plain)) return undefined;
    if (first & topic && words.slice(1, 4).some(({ type }) => type.classes & gradable)) return VERDICT;
    if (HEADLINE_SHAPE.test(plain) && !NOT_NEWS.test(plain) && !(first & (topic | person))) {
      const reports = plain.includes(' ') || (all & verb && !(first & predicate) && !plain.includes('的'));
      if (reports) return HEADLINE;
    }
    if (!(all & predicate)) return undefined;
    const sentence = (stated || first & person) && first & subject && !(first & negator || all & (particle | asking));
    if (sentence && (starved || STATIVE.test(plain))) return STATEMENT;
    if (!starved || words.length < SENTENCE_WORDS) return undefined;
    return register === 'spoken' ? CHAT : stated || plain.includes('，') ? STATEMENT : undefined;
  }

  return (words, found) => {
    if (words.length < 3) return;
    const { start, row } = words[0]!;
    const frame = (start === 0 || row.plain[0] === '《') && frameOf(words, found.length === 0);
    if (!frame) return;
    const add = (at: number, options: readonly string[]) => {
      if (options.length > 0) found.push({ kind: 'insert', start: at, end: at, options, confidence: frame.confidence });
    };
    const openers = spellIn(row.script, frame.openers);
    add(0, openers.length === 0 && frame.fallback && found.length === 0 ? [frame.fallback] : openers);

    const { type, end } = words.at(-1)!;
    if (!frame.closers || type.sort !== 'han' || type.classes & particle) return;
    if (!/^[。？?！!]*$/.test(row.plain.slice(end)) || (/[吗么嘛]$/.test(type.form) && !(type.classes & asking)))
      return;
    const closing = classes.bit(frame.closing!);
    const lastClause = words.slice(words.findLastIndex((word) => word.opensClause));
    if (lastClause.some((word) => word.type.classes & closing)) add(end, frame.closers);
  };
}
