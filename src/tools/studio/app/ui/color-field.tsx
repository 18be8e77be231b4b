let painter: CanvasRenderingContext2D | null | undefined;

/** Any CSS colour as `#rrggbb`, the only form that a colour input takes. */
function toHex(color: string): string {
  if (/^#[\da-f]{6}$/i.test(color)) return color.toLowerCase();
  painter ??= document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  if (!painter) return '#000000';
  painter.clearRect(0, 0, 1, 1);
  painter.fillStyle = color;
  painter.fillRect(0, 0, 1, 1);
  const channels = [...painter.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

export function ColorField({ label, value, onChange }: { label: string; value: string; onChange(hex: string): void }) {
  return (
    <label class="field">
      <input type="color" value={toHex(value)} onInput={(event) => onChange(event.currentTarget.value)} />
      {label}
    </label>
  );
}
