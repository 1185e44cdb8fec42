import type { Rewording } from '../../core/language.ts';
import { spellIn } from './script.ts';
import type { WordClasses } from './word-classes.ts';
import type { ChineseWord } from './word-reader.ts';

/** What may open and close one kind of row. */
interface Frame {
  confidence: number;
  openers: readonly string[];
  closers: readonly string[];
}

const QUESTION: Frame = { confidence: 0.75, openers: ['请问', '想问一下，'], closers: ['呢', '啊'] };
const COMMAND: Frame = { confidence: 0.55, openers: [], closers: ['吧'] };
const VERDICT: Frame = { confidence: 0.5, openers: ['说实话，', '感觉'], closers: ['啊'] };
const HEADLINE: Frame = { confidence: 0.45, openers: ['资讯：', '快讯：'], closers: [] };
const STATEMENT: Frame = { confidence: 0.35, openers: ['其实', '事实上，'], closers: [] };

/** 其实 suits a state or an opinion. Before an event it is only a last resort. */
const STATIVE = /[是很不没只也并都还]|有[点些]|喜欢|知道|[想会能该]|可以|需要|认为/;
const ASKS = /[？?]|吗$/;
const YES_OR_NO = /(.)[不没]\1|是否|能否/;
/** Holds a question word without asking, asks only to complain, or is polite already. */
const NOT_PLAINLY_ASKING =
  /[请问求谢！!：:]|难道|不是.*吗|(?:怎么|为什么|咋)(?:[这那]么|[还又能会就])|干嘛|知道|[没不点些]什么|不怎么|[不无][管论]|[么啥谁哪][都也的]|说好|教你|你来|。。|…|玩意|\s.*\s/;
const COMMANDS = /^(?:请|帮我|帮忙|给我|替我|打开|播放|搜索|查询|来一?[首个段点])[^，,]{2,}$/;
/** Already says how it stands to the truth, or to what came before. */
const HEDGED = /其实|[事确]实|实[话际在]|感觉|觉得|真的|请|居然|竟然|祝|谢|[：:]/;
const HEADLINE_SHAPE = /^[^，。！？；：…,!?;:~～【[]{11,34}$/;
const NOT_NEWS = /下载|全集|全文|作文|地址|图文|组图|[快资]讯|vs|VS|打一|几|[我你您了吧啊呀哦很太挺]|^求/;

/** Gives a function that adds the words which a writer may put around a whole question, command or statement. */
export function createRowFramer(classes: WordClasses): (words: readonly ChineseWord[], found: Rewording[]) => void {
  const anyOf = (...names: string[]) => names.reduce((mask, name) => mask | classes.bit(name), 0);
  const [asking, particle, topic, gradable, verb] = ['wh', 'particle', 'topic', 'grade', 'verb'].map(classes.bit);
  const negator = classes.bit('neg');
  const subject = anyOf('noun', 'name', 'pron', 'person', 'time', 'place');
  const predicate = anyOf('verb', 'modal', 'degree', 'neg', 'prep', 'aspect');
  const headlineStart = anyOf('noun', 'name', 'num', 'time', 'place', 'stray', 'adj');

  function frameOf(words: readonly ChineseWord[], plain: string): Frame | undefined {
    const first = words[0]!.type.classes;
    const all = words.reduce((mask, { type }) => mask | type.classes, 0);
    const stated = plain.endsWith('。');
    if (ASKS.test(plain) || (!stated && (all & asking! || YES_OR_NO.test(plain)))) {
      return NOT_PLAINLY_ASKING.test(plain) ? undefined : QUESTION;
    }
    if (COMMANDS.test(plain)) return COMMAND;
    if (HEDGED.test(plain) || all & asking!) return undefined;
    if (first & topic! && words.slice(1, 4).some(({ type }) => type.classes & gradable!)) return VERDICT;
    if (HEADLINE_SHAPE.test(plain) && !NOT_NEWS.test(plain)) {
      const reports = plain.includes(' ') || (all & verb! && !plain.includes('的'));
      return reports && (first & headlineStart || plain[0] === '《' || plain.includes(' ')) && !(first & topic!)
        ? HEADLINE
        : undefined;
    }
    const sentence = (stated || first & classes.bit('person')) && !(first & negator);
    return sentence && first & subject && all & predicate && !(all & particle!) ? STATEMENT : undefined;
  }

  return (words, found) => {
    if (words.length < 3 || words[0]!.start > 1) return;
    const { plain, script } = words[0]!.row;
    if (words[0]!.start === 1 && plain[0] !== '《') return;
    const frame = frameOf(words, plain);
    if (!frame || (frame === STATEMENT && found.length > 0 && !STATIVE.test(plain))) return;
    const add = (at: number, simplified: readonly string[]) => {
      const options = spellIn(script, simplified);
      if (options.length > 0) found.push({ kind: 'insert', start: at, end: at, options, confidence: frame.confidence });
    };
    add(0, frame.openers);

    const { type, end } = words.at(-1)!;
    if (type.sort !== 'han' || type.classes & particle! || !/^[。？?！!]*$/.test(plain.slice(end))) return;
    const lastClause = words.slice(words.findLastIndex((word) => word.opensClause));
    const closes = frame === QUESTION ? asking! : frame === VERDICT ? gradable! : verb!;
    if (/[吗么嘛]$/.test(type.form) && !(type.classes & asking!)) return;
    if (lastClause.some((word) => word.type.classes & closes)) add(end, frame.closers);
  };
}
