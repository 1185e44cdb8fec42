/** `spoken` is talk, a review or a post; `written` is a headline or a report. */
export type Register = 'spoken' | 'written' | 'neutral';

const SPOKEN_ROW =
  /[你咱啊呀吧啦哦嘛呢吗～~]|我(?![国省市校军])|[！!。]{2}|好吃|难吃|死了|送餐|外卖|…|不错|挺|太.了|[他她]|很.{1,3}[，,。！]?$/;
const QUESTION = /[？?]|怎么|什么|哪|多少/;
const SHORTEST_WRITTEN = 12;

/** Words that would jar in the other register. */
const JARRING = {
  spoken:
    /^(?:今日|昨日|明日|翌日|每日|将|同|便|已|曾|于|至|自|为何|何时|何为|是何意|如同|犹如|前往|抵达|告知|此书|此事|该案|由于|因而|眼下|当下|旋即|随即|倘若|假若|愈加|更为|最为|应当|逝世|离世|成婚|双亲|孩童|当局|询问|获悉|阅读|购入|食用|饮用|饥饿|疲倦|肮脏|年迈|多数|数个|仅|约|若是|或|且|期望|晚间|清早|今晨|今夜|昨夜|民众|致电|务必|烦请|此前|先前|推介|仅有|劳驾)$/,
  written:
    /啥|咋|晓得|儿$|老[爸妈婆公总外]|爸妈|两口子|大伙|找着|挣|^[挺蛮赔搞弄夸跟]|立马|压根|好多|法子|礼拜|头一|打的|省得|好使|耗子|小孩|坐牢|进监狱|红火|到头来|快要|马上|拍下|老是|咱|接着|^说$|星期|上回|下回|每回|要是|干活|关门|赔钱|亏本/,
};

export function registerOf(text: string): Register {
  if (SPOKEN_ROW.test(text)) return 'spoken';
  return text.length >= SHORTEST_WRITTEN && !QUESTION.test(text) ? 'written' : 'neutral';
}

/** The options that suit a register. */
export function suiting(register: Register, options: readonly string[]): readonly string[] {
  if (register === 'neutral') return options;
  return options.filter((option) => !JARRING[register].test(option));
}
