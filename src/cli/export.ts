import type { Command } from 'commander';
import type { ExportOptions, ExportResult } from '../api/export.ts';
import { InputError } from '../core/errors.ts';
import { parseNumber } from './options.ts';
import { colour, counted, plain, printJson, tell, thousands } from './terminal.ts';

type Flags = ExportOptions & { sample?: number; json?: boolean; quiet?: boolean };

const LEFT_OUT: Record<keyof ExportResult['leftOut'], string> = {
  rejected: 'rejected',
  ancestor: 'made from a rejected or corrected row',
  rule: 'removed by a rule',
  waiting: 'still waiting for review',
  duplicate: 'rescued or edited, but equal to another row',
  holdout: 'rescued or edited, but equal to a held-out row',
};

const list = (counts: [string, number][]) =>
  counts
    .filter(([, rows]) => rows > 0)
    .map(([what, rows]) => `${thousands(rows)} ${what}`)
    .join('; ') || 'none';

function describeExport({
  output,
  originals,
  added,
  leftOut,
  elsewhere,
  otherRules,
  ...verdicts
}: ExportResult): string {
  const target = output === '-' ? 'standard output' : output;
  const facts = [
    ...(Object.values(verdicts).some(Boolean) ? [['Passed', list(Object.entries(verdicts))]] : []),
    ['Left out', list(Object.entries(leftOut).map(([cause, rows]) => [LEFT_OUT[cause as keyof typeof leftOut], rows]))],
    ...(elsewhere > 0 ? [['Unused', `${counted(elsewhere, 'verdict')} on rows that this run does not have`]] : []),
    ...(otherRules > 0 ? [['Unused', `${counted(otherRules, 'rule')} set on an earlier run in this folder`]] : []),
    ['Wrote', `${counted(originals, 'original')} and ${counted(added, 'new row')} to ${target}`],
  ];
  return facts.map(([name, fact]) => `${colour.bold(name!.padEnd(9))} ${plain(fact!)}`).join('\n');
}

async function runExport(run: string, { sample, json, quiet, ...options }: Flags): Promise<void> {
  if (options.output === '-' && json)
    throw new InputError('--json and -o - both need standard output. Give -o a file.');
  const { exportRun, exportSample } = await import('../api/export.ts');
  if (sample === undefined) {
    const result = await exportRun(run, options);
    if (!quiet) tell(describeExport(result));
    if (json) printJson(result);
    return;
  }
  const result = await exportSample(run, { output: options.output ?? '', rows: sample });
  const next = `Once it is filled in: leaven review ${run} --import ${result.output}`;
  if (!quiet) tell(plain(`Wrote ${counted(result.rows, 'row')} to ${result.output}. ${next}`));
  if (json) printJson(result);
}

export function addExport(program: Command): void {
  program
    .command('export')
    .description("write a run's data with the verdicts of `review` applied")
    .argument('<run>', 'a run folder, such as more.csv.run')
    .action(runExport)
    .option('-o, --output <file>', 'its extension names the format; - is standard output (default: NAME.reviewed.EXT)')
    .option('--output-format <name>', 'in place of the extension')
    .option('--provenance', 'add the columns aug_source and aug_method (default: as the run did)')
    .option('--no-provenance', 'leave them out')
    .option('--only-new', 'leave out the originals (default: as the run did)')
    .option('--no-only-new', 'write them')
    .option('--sample <rows>', 'write a random sample as .xlsx instead, for a colleague to judge', parseNumber)
    .option('--json', 'print the counts on standard output, for programs')
    .option('-q, --quiet', 'print no summary');
}
