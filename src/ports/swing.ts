/** Makes parts of a character follow through. */
export interface SwingSpec {
  readonly id: string;
  /** Ids of the parts that swing. */
  readonly targets: readonly string[];
}
