import { checksum } from '../../../adapters/sources/agents/hooks/checksum';

/** The number of some words of a command, and their checksum. */
export interface CommandMark {
  readonly words: number;
  readonly sum: number;
}

const MOST_WORDS = 12;

/** Quotes and line breaks are left out, because a process's arguments do not keep them. */
const wordsOf = (text: string) => text.match(/[\p{L}\p{N}]+/gu) ?? [];

/**
 * Marks the last step of a shell command. That step is in the arguments of the shell that runs the command, and also
 * in those of the program that the shell turns into at its end.
 */
export function markCommand(command: string): CommandMark | undefined {
  const steps = command.split(/&&|\|\||[;\n]/).map(wordsOf);
  const words = steps.findLast(({ length }) => length)?.slice(-MOST_WORDS);
  return words && { words: words.length, sum: checksum(words.join(' ')) };
}

export function hasMark(commandLine: string, { words, sum }: CommandMark): boolean {
  const all = wordsOf(commandLine);
  return all.some((_, start) => checksum(all.slice(start, start + words).join(' ')) === sum);
}
