import { readFileSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { InputError } from '../core/errors.ts';
import { NO_USER_LEXICON } from '../core/language.ts';
import { countLanguages } from './count-languages.ts';
import { identifyBySpelling } from './identify-by-spelling.ts';
import { loadLanguages } from './load-languages.ts';
import { planLanguages } from './plan-languages.ts';

vi.mock('./identify-by-spelling.ts', { spy: true });

const linesOf = (name: string) =>
  readFileSync(new URL(`../../examples/${name}`, import.meta.url), 'utf8')
    .trim()
    .split('\n');
const ENGLISH = linesOf('topics.en.jsonl').map((line): string => JSON.parse(line).text);
const ARABIC = linesOf('support.ar.jsonl').map((line): string => JSON.parse(line).text);
const CHINESE = linesOf('takeaway.zh.tsv').map((line) => line.split('\t')[1]!);
const SPANISH = [
  'No me llegó el paquete que compré la semana pasada.',
  'La habitación es muy pequeña para el precio que tiene.',
  'Quiero cambiar la fecha de mi reserva, por favor.',
];

describe('one language', () => {
  it('knows English, Chinese and Arabic sets without the slow detector', async () => {
    vi.mocked(identifyBySpelling).mockClear();
    expect(await planLanguages(ENGLISH)).toEqual({ latin: 'en' });
    expect(await planLanguages(CHINESE.slice(1))).toEqual({ han: 'zh' });
    expect(await planLanguages(ARABIC)).toEqual({ arabic: 'ar' });
    expect(identifyBySpelling).not.toHaveBeenCalled();
  });

  it.each([
    ['en', 'Superb'],
    ['en', 'nice hat'],
    ['en', 'la la land'],
    ['en', 'U.S. exports rise'],
    ['en', '7731 0042 🐢'],
    ['de', 'Das Zimmer war nicht sauber.'],
    ['fr', 'Je ne trouve pas ma commande.'],
    ['pt', 'Não recebi o meu pedido.'],
    ['it', 'Il pacco non è arrivato.'],
    ['id', 'Barangnya bagus dan tidak mahal.'],
    ['tr', 'Ürün çok güzel ama pahalı.'],
    ['ru', 'Это очень хороший фильм.'],
    ['uk', 'Це дуже гарний фільм.'],
    ['fa', 'این گوشی خیلی خوب است'],
    ['ur', 'یہ فون بہت اچھا ہے'],
    ['ar', 'الخدمة ممتازة'],
    ['ar', '@shop_help https://example.com/a/b وين الطلب'],
    ['zh', '3号柜的USB线不见了'],
    ['zh', 'ありがとう是什么意思'],
    ['ja', '電池がすぐ切れます'],
    ['ko', '배송이 빨라요'],
    ['th', 'อาหารอร่อยมาก'],
  ])('%s from the single row %s', async (code, text) => {
    expect(Object.values(await planLanguages([text]))).toEqual([code]);
  });

  it('goes by spelling when rows have no function words', async () => {
    const rows = ['Schnelle Lieferung', 'Gute Qualität', 'Akku defekt', 'Freundlicher Kundendienst', 'Toller Preis'];
    expect(await planLanguages(rows)).toEqual({ latin: 'de' });
  });
});

describe('mixed files', () => {
  it('gives each script its language, the commonest first', async () => {
    const texts = ['电池续航太短了', ...ENGLISH, ...ARABIC.slice(0, 5), '12345'];
    const counts = countLanguages(texts, await planLanguages(texts));
    expect(Object.entries(counts)).toEqual([
      ['en', ENGLISH.length + 1],
      ['ar', 5],
      ['zh', 1],
    ]);
  });

  it('finds one row of another script at the end of a long file', async () => {
    const texts = [...ARABIC, ...ARABIC, 'where is my order'];
    expect(await planLanguages(texts)).toEqual({ arabic: 'ar', latin: 'en' });
  });

  it('tells apart two languages of one script that take turns', async () => {
    const texts = ENGLISH.slice(0, 60).flatMap((text, at) => [text, SPANISH[at % 3]!]);
    expect(countLanguages(texts, await planLanguages(texts))).toEqual({ en: 60, es: 60 });
  });

  it('keeps the rows without kana of a Japanese file Japanese', async () => {
    const texts = ['とても良いです', '配送が遅い', '送料無料'];
    expect(countLanguages(texts, await planLanguages(texts))).toEqual({ ja: 3 });
  });

  it('hands each row its pack, made once', async () => {
    const plan = { latin: 'de', 'latin:es': 'es', cyrillic: 'ru' };
    const packFor = await loadLanguages(plan, NO_USER_LEXICON);
    const codes = ['Das ist gut', SPANISH[0]!, 'Очень хорошо', '42'].map((text) => packFor(text).code);
    expect(codes).toEqual(['de', 'es', 'ru', 'de']);
    expect((await loadLanguages(plan, NO_USER_LEXICON))('42')).toBe(packFor('42'));
  });
});

describe('--language', () => {
  it.each([
    ['fr', 'fr'],
    ['pt_BR', 'pt'],
    ['German', 'de'],
    ['español', 'es'],
  ])('takes %s, for the rows of its own script', async (flag, code) => {
    expect(await planLanguages([...SPANISH, '很好吃'], flag)).toEqual({ latin: code, han: 'zh' });
  });

  it.each(['', 'xx', 'klingonese', '../en'])('refuses "%s"', async (flag) => {
    await expect(planLanguages(SPANISH, flag)).rejects.toThrow(InputError);
  });
});
