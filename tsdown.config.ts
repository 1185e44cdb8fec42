import { defineConfig } from 'tsdown';

export default defineConfig({
  entry: { index: 'src/api/index.ts', cli: 'src/cli/main.ts', worker: 'src/executors/worker.ts' },
  target: 'node20',
  fixedExtension: false,
  dts: true,
  logLevel: 'warn',
});
