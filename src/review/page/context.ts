import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { RunInfo } from '../protocol.ts';
import { Unreachable } from './call.ts';
import type { Words } from './english.ts';

export interface Surroundings {
  words: Words;
  info: RunInfo;
}

export const PageContext = createContext<Surroundings>(undefined as never);
export const usePage = () => useContext(PageContext);

export const explain = (error: unknown, words: Words) =>
  error instanceof Unreachable ? words.unreachable : (error as Error).message;
