import type { Command } from 'commander';
import type { ReportOptions } from '../api/report.ts';
import { InputError } from '../core/errors.ts';
import { describeVerdict } from './describe-verdict.ts';
import { addOwnPartOptions } from './options.ts';
import { withProgressBar } from './progress-bar.ts';
import { plain, printJson, tell } from './terminal.ts';

type Flags = ReportOptions & { plugin?: string[]; json?: boolean; quiet?: boolean };

async function runReport(run: string, { plugin, json, quiet, ...flags }: Flags): Promise<void> {
  if (flags.output === '-' && json) throw new InputError('--json and -o - both need standard output. Give -o a file.');
  const { report } = await import('../api/report.ts');
  const { output, evaluation, evaluated, notes } = await withProgressBar((bar) =>
    report(run, {
      ...flags,
      plugins: plugin,
      onProgress: (done, total) => quiet || bar.show('Evaluating', done, total),
    }),
  );
  const written = `Wrote the report to ${output === '-' ? 'standard output' : output}`;
  if (!quiet) tell([...(evaluation ? describeVerdict(evaluation) : []), ...notes, written].map(plain).join('\n'));
  const { verdict = null, gain = null, interval = null } = evaluation ?? {};
  if (json) printJson({ output, verdict, gain, interval, evaluated, notes });
}

export function addReport(program: Command): void {
  const command = program
    .command('report')
    .description('write one HTML page about a run: the verdict, charts and sample rows')
    .argument('<run>', 'a run folder, such as more.csv.run')
    .action(runReport)
    .option('-o, --output <file>', 'where to write the page (default: RUN/report.html)')
    .option('--no-evaluate', 'train nothing, even if the folder has no evaluation')
    .option('--json', 'print the path and the verdict on standard output, for programs')
    .option('-q, --quiet', 'print no summary');
  addOwnPartOptions(command, 'To evaluate a run that was made with these flags, give them again:');
}
