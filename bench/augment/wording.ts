import { augment, type Lineage } from '../../src/api/index.ts';
import { NO_USER_LEXICON } from '../../src/core/language.ts';
import { createRandom, sample } from '../../src/core/random.ts';
import { createRowReader } from '../../src/engine/read-row.ts';
import { loadLanguages } from '../../src/languages/load-languages.ts';
import { planLanguages } from '../../src/languages/plan-languages.ts';
import { listMoves } from '../../src/methods/careful/list-moves.ts';
import { SETS, trainingRows } from './sets.ts';

const ROWS_TO_READ = 100;

/** Whether an edit only adds words: the old text stands whole, in order, inside the new. */
function onlyAdds({ was, text }: Lineage['edits'][number], separator: string): boolean {
  const wanted = was.toLowerCase().split(separator).filter(Boolean);
  for (const unit of text.toLowerCase().split(separator)) if (unit === wanted[0]) wanted.shift();
  return wanted.length === 0;
}

/** The rows in which a word can be replaced, and the new rows whose edits only add something. */
export async function coverage(data: string): Promise<void> {
  console.log('| Set | Rows that can get a synonym, % | New rows that only add, % |\n|---|--:|--:|');
  for (const [language, sets] of Object.entries(SETS)) {
    for (const set of sets) {
      const rows = trainingRows(data, set);
      const texts = rows.map(({ text }) => text);
      const read = createRowReader(await loadLanguages(await planLanguages(texts), NO_USER_LEXICON), []);
      const covered = texts.filter((text) => listMoves(read(text), new Set()).some(({ kind }) => kind === 'replace'));
      const { accepted } = (await augment(rows, { trace: true, jobs: 1 })).lineage;
      const adding = accepted.filter(({ edits }) =>
        edits.every((edit) => onlyAdds(edit, language === 'zh' ? '' : ' ')),
      );
      const shares = [covered.length / rows.length, adding.length / accepted.length];
      console.log(`| ${set} | ${shares.map((share) => (100 * share).toFixed(1)).join(' | ')} |`);
    }
  }
}

/** Prints 100 random new rows of each language under their originals, for a reader to label. */
export async function readingSample(data: string): Promise<void> {
  const random = createRandom(Number(process.env.SEED ?? 1));
  for (const [language, sets] of Object.entries(SETS)) {
    console.log(`\n### ${language}\n`);
    let number = 0;
    for (const set of sets) {
      const rows = trainingRows(data, set);
      const { accepted } = (await augment(rows, { trace: true, jobs: 1 })).lineage;
      for (const { parent, texts } of sample(accepted, ROWS_TO_READ / sets.length, random)) {
        console.log(`${++number}. ${rows[Number(parent) - 1]!.text}\n   > ${texts[0]}`);
      }
    }
  }
}
