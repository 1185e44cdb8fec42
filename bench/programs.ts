import { fileURLToPath } from 'node:url';

export const LEAVEN = [process.execPath, fileURLToPath(new URL('../dist/cli.js', import.meta.url))];
/** One with the packages of requirements.txt. */
export const PYTHON = process.env.PYTHON ?? 'python3';
