import { InputError } from '../core/errors.ts';
import { SCRIPTS, type Script } from './dominant-script.ts';

/** Varieties that share a pack, and codes that Intl rewrites into ones outside ISO 639-1. */
const SAME_AS = new Map([
  ...['yue', 'wuu', 'nan', 'hak', 'lzh'].map((code) => [code, 'zh'] as const),
  ...['arz', 'ary', 'arq', 'aeb', 'ars', 'apc', 'ajp', 'acm', 'afb', 'apd'].map((code) => [code, 'ar'] as const),
  ['nb', 'no'],
  ['nn', 'no'],
  ['fil', 'tl'],
]);

const OTHER_NAMES = new Map([
  ['mandarin', 'zh'],
  ['cantonese', 'zh'],
  ['simplified chinese', 'zh'],
  ['traditional chinese', 'zh'],
  ['farsi', 'fa'],
  ['bengali', 'bn'],
  ['tagalog', 'tl'],
]);

const nameOf = (code: string, locale: string) =>
  new Intl.DisplayNames(locale, { type: 'language', fallback: 'none' }).of(code)?.toLowerCase();

/** The code of the language that has this name in English or in itself. */
function findByName(name: string): string | undefined {
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  return (
    codes.find((code) => nameOf(code, 'en') === name) ??
    Intl.DisplayNames.supportedLocalesOf(codes).find((code) => nameOf(code, code) === name)
  );
}

/** Reads `--language`: a code, a tag such as `zh-TW`, or a name. Gives the language and the scripts it is written in. */
export function parseLanguage(flag: string): { code: string; scripts: Script[] } {
  const wanted = flag.trim().toLowerCase().replaceAll('_', '-');
  const isTag = /^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?$/.test(wanted);
  const tag = isTag ? wanted : (OTHER_NAMES.get(wanted) ?? findByName(wanted));
  const { language = '', script } = tag && !tag.startsWith('und') ? new Intl.Locale(tag).maximize() : {};
  const code = SAME_AS.get(language) ?? language;
  // Most strings of three letters are the code of some language, so those must be of one that has a name.
  if (!script || (code.length > 2 && !nameOf(code, 'en'))) {
    throw new InputError(
      `--language "${flag}" is not a language. Give an ISO 639 code such as en, zh, ar or ja, or a name such as french.`,
    );
  }
  const scripts = (Object.keys(SCRIPTS) as Script[]).filter((name) =>
    (SCRIPTS[name].codes as string[]).includes(script),
  );
  return { code, scripts: scripts.length > 0 ? scripts : ['other'] };
}
