import type { Command } from 'commander';
import type { Catalog } from '../recipe/catalog.ts';
import { collect } from './options.ts';
import { alignColumns } from './terminal.ts';

function describeParts(parts: Catalog['methods' | 'guards']): string[][] {
  return parts.flatMap(({ name, summary, options }) => [
    [`  ${name}`, summary],
    ...Object.entries(options).map(([option, spec]) => ['', `  ${option} (${spec.default}): ${spec.summary}`]),
  ]);
}

async function runRecipes(name: string | undefined, { plugin = [] }: { plugin?: string[] }): Promise<void> {
  if (name !== undefined) {
    const { prepareRecipe } = await import('../api/prepare-recipe.ts');
    const { recipeToYaml } = await import('../recipe/recipe-to-yaml.ts');
    const { recipeFor } = await prepareRecipe({ recipe: name, plugins: plugin });
    process.stdout.write(recipeToYaml(recipeFor(Infinity)));
    return;
  }
  const { PRESETS } = await import('../recipe/presets.ts');
  const { methods, guards } = await (await import('../recipe/load-plugins.ts')).loadPlugins(plugin);
  const presets = [...PRESETS].map(([preset, { summary }]) => [`  ${preset}`, summary]);
  const rows = [
    ['Presets'],
    ...presets,
    [],
    ['Methods'],
    ...describeParts(methods),
    [],
    ['Guards'],
    ...describeParts(guards),
  ];
  process.stdout.write(`${alignColumns(rows, 2).join('\n')}\n`);
}

export function addRecipes(program: Command): void {
  program
    .command('recipes')
    .description('list the presets, methods and guards, or print one recipe as YAML to start from')
    .argument('[name]', 'a preset, a recipe file or a run folder')
    .option('--plugin <file>', 'a module that exports your own methods or guards', collect)
    .action(runRecipes);
}
