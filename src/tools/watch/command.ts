export async function watchCommand(_args: string[]): Promise<number> {
  throw new Error('statepet: the watch command is not built yet');
}
