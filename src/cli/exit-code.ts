import { CommanderError } from 'commander';
import { plain, tell } from './terminal.ts';

/** Tells the user what went wrong, in one message. 2 is a mistake in the call or the input, and 1 anything else. */
export function exitCodeFor(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const { name, code, stack, message = String(error) } = (error ?? {}) as NodeJS.ErrnoException;
  if (code === 'EPIPE') return 0;
  // The name, unlike the class, survives the way back from a thread.
  const isInputError = name === 'InputError';
  tell(`leaven: ${message.split('\n').map(plain).join('\n')}`);
  if (!isInputError) tell(process.env.LEAVEN_DEBUG ? `${stack}` : 'Set LEAVEN_DEBUG=1 to see where it happened.');
  return isInputError ? 2 : 1;
}
