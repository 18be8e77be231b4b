const MARK = '<!-- Written by scripts/pose-tables.mjs -->';

/** Padded as the formatter would pad it. */
function table([head, ...rows]) {
  const widths = head.map((_, i) => Math.max(...[head, ...rows].map((cells) => String(cells[i]).length)));
  const line = (cells) => `| ${cells.map((cell, i) => String(cell).padEnd(widths[i])).join(' | ')} |`;
  return [head, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n');
}

/** The page, with everything after its mark written anew. */
export function withPoseTables(page, { EMOTIONS, POSES, POSE_TABLE, STATUSES, VARIANTS, posePreview }) {
  if (!page.includes(MARK)) throw new Error(`docs/poses-reference.md has lost the line ${MARK}`);
  const look = (pose) => {
    const { corePose, face, fx, props = [] } = posePreview(pose);
    const held = props.map(({ id }) => id).filter((id) => !/^prop\d/.test(id));
    return [corePose, face.eye, face.mouth, fx[0]?.kind ?? '', [...held, face.worn?.name].filter(Boolean).join(', ')];
  };
  const columns = ['Core', 'Eyes', 'Mouth', 'Effect', 'Props'];
  const row = (pose) => [`\`${pose}\``, ...look(pose)];
  const timed = (pose) => [...row(pose), POSE_TABLE[pose].duration];
  const phases = POSES.filter((pose) => !STATUSES.includes(pose) && !EMOTIONS.includes(pose));
  const variants = Object.values(VARIANTS).map((variant) => [`\`${variant.name}\``, variant.extends, ...look(variant)]);
  const tables = [
    [['Status', ...columns], ...STATUSES.map(row)],
    [['Variant', 'Extends', ...columns], ...variants],
    [['Emotion', ...columns, 'Once (ms)'], ...EMOTIONS.map(timed)],
    [['Phase', ...columns], ...phases.map(row)],
  ];
  return `${page.slice(0, page.indexOf(MARK))}${MARK}\n\n${tables.map(table).join('\n\n')}\n`;
}
