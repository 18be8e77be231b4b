import type { CorePose, Renderer } from 'statepet';

/** Every pose falls back to one of these eight, so they make a whole pet. */
const DRAWINGS: Record<CorePose, [color: string, features: string]> = {
  idle: ['#ffd166', 'M36 52v8M64 52v8M42 73q8 7 16 0'],
  working: ['#8ecaff', 'M30 55h12v5M58 55h12v5M46 75h8'],
  waiting: ['#ffab6b', 'M36 47v9M64 47v9M40 74h0M50 74h0M60 74h0'],
  happy: ['#8ee6a8', 'M29 58q7-11 14 0M57 58q7-11 14 0M37 70q13 18 26 0z'],
  sad: ['#ff9b9b', 'M30 58l11-5M70 58l-11-5M41 78q9-8 18 0'],
  surprised: ['#ffe98a', 'M36 47v12M64 47v12M50 70a6 6 0 1 0 .1 0'],
  sleeping: ['#c5c1f0', 'M29 58q7 6 14 0M57 58q7 6 14 0M50 76h0'],
  dizzy: ['#e5b3f2', 'M31 50l10 10m0-10l-10 10M59 50l10 10m0-10l-10 10M38 76q6-6 12 0t12 0'],
};
const BLOB = new Path2D('M50 20C80 20 94 50 94 72S76 97 50 97S6 94 6 72S20 20 50 20z');

export function blobRenderer(): Renderer {
  const canvas = document.createElement('canvas');
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  canvas.style.cssText = 'position:absolute;inset:0;width:100%;height:100%';
  return {
    mount(element) {
      canvas.width = 0;
      element.append(canvas);
    },
    draw({ corePose, size }) {
      const [color, features] = DRAWINGS[corePose];
      // Setting a canvas's size also clears it.
      canvas.width = canvas.height = Math.round(size * devicePixelRatio);
      context.scale(canvas.width / 100, canvas.height / 100);
      Object.assign(context, { fillStyle: color, strokeStyle: '#3a3152', lineWidth: 5 });
      Object.assign(context, { lineCap: 'round', lineJoin: 'round' });
      context.fill(BLOB);
      context.stroke(BLOB);
      context.stroke(new Path2D(features));
    },
    // These drawings have no loops, so there is nothing to redraw for.
    nextChange: () => Infinity,
    dispose: () => canvas.remove(),
  };
}
