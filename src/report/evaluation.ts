// biome-ignore lint/style/noRestrictedImports: only the shape of evaluation.json, and no code.
export type * from '../evaluate/evaluation.ts';
