import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';

export const imageOf = (png: Uint8Array): CallToolResult['content'][number] => ({
  type: 'image',
  mimeType: 'image/png',
  data: Buffer.from(png).toString('base64'),
});

/** Codex drops a picture that comes with `structuredContent`, so beside one the data is only text. */
export function answer(data: Record<string, unknown>, png?: Uint8Array): CallToolResult {
  const text = { type: 'text', text: JSON.stringify(data) } as const;
  return png ? { content: [text, imageOf(png)] } : { content: [text], structuredContent: data };
}
