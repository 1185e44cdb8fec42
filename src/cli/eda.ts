import type { Command } from 'commander';
import { addLanguageOptions, fromFlags, parseNumber, type RecipeFlags } from './options.ts';
import { printSummary } from './print-summary.ts';
import { counted, printJson } from './terminal.ts';

type Flags = RecipeFlags & { input: string; json?: boolean } & {
  [Name in 'num_aug' | 'alpha_sr' | 'alpha_ri' | 'alpha_rs' | 'alpha_rd']?: number;
};

async function runEda(flags: Flags): Promise<void> {
  const { eda } = await import('../api/eda.ts');
  const { num_aug: numAug, alpha_sr: alphaSr, alpha_ri: alphaRi, alpha_rs: alphaRs, alpha_rd: alphaRd } = flags;
  const { summary, output } = await eda({ ...fromFlags(flags), numAug, alphaSr, alphaRi, alphaRs, alphaRd });
  printSummary(summary, [['Wrote', `${counted(summary.originals + summary.added, 'row')} to ${output}`]]);
  if (flags.json) printJson({ ...summary, output });
}

export function addEda(program: Command): void {
  const command = program
    .command('eda')
    .description('stand in for the EDA scripts, with their flags and file shape')
    .requiredOption('--input <file>', 'lines of label<TAB>text')
    .option('--output <file>', 'default: eda_NAME beside the input')
    .option('--num_aug <count>', 'new rows for each original (default: 9)', parseNumber)
    .option('--alpha <share>', 'the share of words to change (default: 0.1)', parseNumber)
    .option('--alpha_sr <share>', 'for synonym replacement; 0 turns it off', parseNumber)
    .option('--alpha_ri <share>', 'for random insertion', parseNumber)
    .option('--alpha_rs <share>', 'for random swap', parseNumber)
    .option('--alpha_rd <share>', 'for random deletion', parseNumber)
    .option('--seed <number>', 'fixed by default', parseNumber)
    .option('--encoding <name>', 'inferred when left out')
    .option('--json', 'print the summary on standard output, for programs')
    .action(runEda);
  addLanguageOptions(command);
}
