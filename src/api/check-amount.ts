import { countClasses } from '../core/class-counts.ts';
import type { Dataset } from '../core/dataset.ts';
import { InputError } from '../core/errors.ts';
import type { Recipe } from '../core/recipe.ts';

const LABELS_SHOWN = 12;

/** Refuses a recipe that asks for classes that the data does not have. */
export function checkAmount({ stages }: Recipe, { examples, name: file }: Dataset): void {
  const wanted = stages.flatMap(({ classes = [] }) => classes);
  if (wanted.length === 0 && !stages.some(({ balance }) => balance)) return;
  const labels = [...countClasses(examples).keys()];
  if (labels.length === 0) {
    throw new InputError('--balance and --classes need labels, and none were found. Name them with --label-column.', {
      file,
    });
  }
  const unknown = wanted.find((label) => !labels.includes(label));
  if (unknown === undefined) return;
  const shown = labels.slice(0, LABELS_SHOWN).join(', ') + (labels.length > LABELS_SHOWN ? ', …' : '');
  throw new InputError(`no row has the class "${unknown}". The classes are ${shown}.`, { file });
}
