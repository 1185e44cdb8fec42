#!/usr/bin/env node
import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { addAugment } from './augment.ts';
import { addEda } from './eda.ts';
import { exitCodeFor } from './exit-code.ts';
import { addRecipes } from './recipes.ts';

const program = new Command('leaven')
  .description(manifest.description)
  .version(manifest.version)
  .exitOverride()
  .configureOutput({ outputError: (message, write) => write(message.replace(/^error:/, 'leaven:')) });

addAugment(program);
addEda(program);
addRecipes(program);

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on('error', (error) => process.exit(exitCodeFor(error)));

await program.parseAsync().catch((error) => {
  process.exitCode = exitCodeFor(error);
});
