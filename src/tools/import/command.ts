export async function importCommand(_args: string[]): Promise<number> {
  throw new Error('statepet: the import command is not built yet');
}
