/** A path as one word of a command that can be pasted. Double quotes come first, as every shell knows them. */
export function shellWord(path: string): string {
  const word = path.startsWith('-') ? `./${path}` : path;
  if (/^[\p{L}\p{N}_./:-]+$/u.test(word)) return word;
  return process.platform === 'win32' || !/["$`\\!]/.test(word) ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}
