import { defineConfig } from 'tsdown';

export default defineConfig([
  {
    entry: { index: 'src/api/index.ts', cli: 'src/cli/main.ts', worker: 'src/executors/worker.ts' },
    target: 'node20',
    fixedExtension: false,
    dts: true,
    logLevel: 'warn',
  },
  // The review page: one script, with its libraries inside, and one style sheet.
  {
    entry: { 'review-page': 'src/review/page/main.tsx' },
    platform: 'browser',
    target: 'es2023',
    deps: { onlyBundle: ['preact', 'diff'] },
    copy: ['src/review/page/review-page.css'],
    minify: true,
    dts: false,
    logLevel: 'warn',
  },
]);
