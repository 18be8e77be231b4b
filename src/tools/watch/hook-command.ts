export async function hookCommand(_args: string[]): Promise<number> {
  throw new Error('statepet: the hook command is not built yet');
}
