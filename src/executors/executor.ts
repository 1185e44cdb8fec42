import type { LanguagePlan, UserLexicon } from '../core/language.ts';
import type { Propose } from '../engine/batch.ts';
import type { FittedStage } from '../recipe/build-stage.ts';

/** Decides where proposing happens, and never what comes of it. */
export interface Executor {
  /** How many chunks to keep under way. */
  width: number;
  /** `here` works on the calling thread. */
  open(stage: FittedStage, here: Propose): Propose;
  close(): Promise<void>;
}

/** What a thread loads once for a whole run. Plain data. */
export interface Workshop {
  languages: LanguagePlan;
  lexicon: UserLexicon;
  plugins: readonly string[];
}
