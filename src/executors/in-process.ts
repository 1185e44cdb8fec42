import type { PackFor } from '../core/language.ts';
import { buildStage } from '../recipe/build-stage.ts';
import type { Catalog } from '../recipe/catalog.ts';
import type { Executor } from './executor.ts';

export function inProcess(catalog: Catalog, packFor: PackFor): Executor {
  return { width: 1, open: (stage) => buildStage(stage, catalog, packFor), close: async () => {} };
}
