export async function studioCommand(_args: string[]): Promise<number> {
  throw new Error('statepet: the studio command is not built yet');
}
