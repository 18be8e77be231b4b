/** An error's message without our prefix or control characters, to be quoted in another. */
export const causeOf = (error: unknown): string =>
  (error as Error).message.replace(/^statepet: /, '').replace(/\p{Cc}/gu, ' ');
