import type { Frame } from '../../ports/frame';
import type { Renderer } from '../../ports/renderer';
import { round } from '../../render/matrix';
import { toShapes } from '../../render/shapes';
import { themed, transformOf } from '../../render/svg';

/** An element, and the values last written to it. */
interface Drawn {
  readonly element: SVGElement;
  readonly written: Record<string, string>;
}

/** Set through the CSSOM, which a strict Content Security Policy allows and which outranks the page's resets. */
const ROOT_STYLE =
  'position:absolute;inset:0;width:100%;height:100%;max-width:none;margin:0;padding:0;border:0;background:none;' +
  'overflow:visible;pointer-events:none;stroke-linecap:round;stroke-linejoin:round;forced-color-adjust:none';
const PATH_STYLE = 'transition:none;transform-origin:0 0;transform-box:view-box';

function create(tag: string, style: string): Drawn {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  element.style.cssText = style;
  return { element, written: {} };
}

/** Writes only what changed. Geometry goes in attributes; paint goes in styles, where custom properties work. */
function write({ element, written }: Drawn, values: Record<string, string>): void {
  for (const [name, value] of Object.entries(values)) {
    if (written[name] === value) continue;
    written[name] = value;
    if (name === 'd' || name === 'transform') element.setAttribute(name, value);
    else element.style.setProperty(name, value);
  }
}

/** Draws the pet as inline SVG. `--statepet-<name>` on any ancestor overrides the colour of that name. */
export function svgRenderer(): Renderer {
  let root: Drawn | undefined;
  let paths = new Map<string, Drawn>();
  const dispose = () => {
    root?.element.remove();
    root = undefined;
    paths.clear();
  };
  return {
    mount(host) {
      dispose();
      root = create('svg', ROOT_STYLE);
      root.element.setAttribute('viewBox', '0 0 100 100');
      root.element.setAttribute('aria-hidden', 'true');
      host.append(root.element);
    },
    draw(frame: Frame) {
      if (!root) return;
      write(root, { 'clip-path': frame.sink > 0 ? 'inset(-50% -50% 0)' : 'none' });
      const shapes = toShapes(frame);
      const before = paths;
      paths = new Map(shapes.map(({ key }) => [key, before.get(key) ?? create('path', PATH_STYLE)]));
      for (const [key, { element }] of before) if (!paths.has(key)) element.remove();
      let next = root.element.firstChild;
      for (const shape of shapes) {
        const path = paths.get(shape.key) as Drawn;
        if (path.element === next) next = next.nextSibling;
        else root.element.insertBefore(path.element, next);
        write(path, {
          d: shape.path,
          transform: transformOf(shape),
          fill: themed(shape.fill),
          stroke: themed(shape.stroke),
          'stroke-width': `${round(shape.strokeWidth)}`,
          opacity: `${round(shape.opacity)}`,
        });
      }
    },
    dispose,
  };
}
