import { checkFileSize, parseJsonFile } from '../../../../formats/json-file';

export const bytesOf = async (file: File) => new Uint8Array(await file.arrayBuffer());

export async function jsonOf(file: File): Promise<unknown> {
  checkFileSize(file.name, file.size);
  return parseJsonFile(file.name, await bytesOf(file)).json;
}
