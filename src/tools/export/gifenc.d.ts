// gifenc ships no types. These are the parts that we use, from its source.
declare module 'gifenc' {
  interface FrameOptions {
    /** Needed on the first frame, where it becomes the global colour table. */
    palette?: number[][];
    /** Milliseconds, which it rounds to hundredths of a second. */
    delay?: number;
    transparent?: boolean;
    transparentIndex?: number;
  }

  export function quantize(rgba: Uint8Array, mostColors: number): number[][];
  export function applyPalette(rgba: Uint8Array, palette: number[][]): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options?: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array;
  };
}
