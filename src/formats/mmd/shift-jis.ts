let codes: Map<string, number[]> | undefined;

/** The platform decodes Shift-JIS but cannot encode it, so its decoder is turned round, once. */
function doubleByteCodes(): Map<string, number[]> {
  const decoder = new TextDecoder('shift_jis');
  const table = new Map<string, number[]>();
  // The lead bytes of kana, full-width letters and the common kanji.
  for (let lead = 0x81; lead <= 0x9f; lead++) {
    for (let trail = 0x40; trail <= 0xfc; trail++) table.set(decoder.decode(Uint8Array.of(lead, trail)), [lead, trail]);
  }
  return table;
}

/** Encodes the standard names of bones and morphs. */
export function toShiftJis(name: string): number[] {
  codes ??= doubleByteCodes();
  return [...name].flatMap((letter) => codes?.get(letter) ?? letter.charCodeAt(0));
}
