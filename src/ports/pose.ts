import type { Pose } from '../vocabulary';

/** A pose of your own, as JSON-safe data. It has the priority of the pose that it extends, and its traits unless replaced. */
export interface PoseVariant<Extends extends Pose = Pose> {
  readonly name: string;
  readonly extends: Extends;
  /** What it is called for people, as in a list of sources. */
  readonly label?: string;
}
