import type { Swing, SwingMotion, SwingPhysics, SwingShape } from '../../ports/swing';

/** Where a stock swing is pinned, and how it is turned. */
type Placement = Partial<Pick<Swing, 'fulcrum' | 'tilt' | 'offset_along' | 'offset_across'>>;

/** A whole swing that bends, written without `defineSwing` so that built-in characters do not carry its checks. */
function bending(
  id: string,
  targets: string[],
  { fulcrum = 'bottom', ...placement }: Placement,
  segments: number,
  shape: Pick<SwingShape, 'magnitude' | 'softness'>,
  physics: SwingPhysics,
): Swing {
  const name = `ParamSwing${id}`;
  const motion: SwingMotion = {
    kind: fulcrum === 'left' || fulcrum === 'right' ? 'vertical' : 'lateral',
    segments,
    parameters: segments > 1 ? Array.from({ length: segments }, (_, k) => `${name}_${k + 1}`) : [name],
    lift: 0,
    zoom: 0,
    parallel: 0,
    flip: false,
    ...shape,
    physics,
  };
  return {
    version: 1,
    id,
    targets,
    preset: 'accessory',
    fulcrum,
    tilt: 0,
    offset_along: 0,
    offset_across: 0,
    ...placement,
    physics_enabled: true,
    motions: [motion],
  };
}

export const earSwing = (id: string, targets: string[], placement: Placement = {}): Swing =>
  bending(
    id,
    targets,
    placement,
    1,
    { magnitude: 0.4, softness: 0.15 },
    { length: 9, mobility: 0.88, delay: 0.9, acceleration: 1.3, output_scale: 1.4 },
  );

export const antennaSwing = (id: string, targets: string[], placement: Placement = {}): Swing =>
  bending(
    id,
    targets,
    placement,
    2,
    { magnitude: 0.55, softness: 0 },
    { length: 12, mobility: 0.91, delay: 0.9, acceleration: 1.5, output_scale: 1.7 },
  );

export const tailSwing = (id: string, targets: string[], placement: Placement = {}): Swing =>
  bending(
    id,
    targets,
    placement,
    3,
    { magnitude: 0.5, softness: 0.1 },
    { length: 16, mobility: 0.87, delay: 0.9, acceleration: 1.2, output_scale: 1.7 },
  );
