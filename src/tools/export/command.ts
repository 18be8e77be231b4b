export async function exportCommand(_args: string[]): Promise<number> {
  throw new Error('statepet: the export command is not built yet');
}
