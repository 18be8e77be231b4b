export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Point {
  readonly width: number;
  readonly height: number;
}

/** A joint's departure from rest, about its pivot: scaled, then turned, then moved. */
export interface Transform {
  /** Art units. */
  readonly x: number;
  /** Art units, down. */
  readonly y: number;
  /** Degrees, clockwise. */
  readonly rotation: number;
  readonly scaleX: number;
  readonly scaleY: number;
}
