import { check } from '../../check';
import { clamp } from '../../engine/math';
import type { Posture } from '../../ports/motion';
import type { Vpd, VpdBone } from './parse-vpd';
import { AXES, type Axis, BLINK_MORPH, BONES, MORPHS } from './skeleton';

type Channel = keyof Posture;

/** Other names that models give the standard bones and morphs, as `plain` spells them. */
const ALIASES: Readonly<Record<string, readonly string[]>> = {
  全ての親: ['master', 'mother', 'root', 'allparent'],
  センター: ['center', 'centre'],
  グルーブ: ['groove', 'グルーヴ'],
  腰: ['waist'],
  上半身: ['upperbody', 'upper'],
  上半身2: ['upperbody2', 'upper2'],
  頭: ['head'],
  左肩: ['leftshoulder', 'shoulderl'],
  左腕: ['leftarm', 'arml'],
  右腕: ['rightarm', 'armr'],
  左手首: ['leftwrist', 'wristl'],
  左足ＩＫ: ['leftlegik', 'legikl', 'leftfootik'],
  右足ＩＫ: ['rightlegik', 'legikr', 'rightfootik'],
  まばたき: ['blink', '瞬き'],
  ウィンク: ['wink', 'ウインク', 'ウィンク2'],
  ウィンク右: ['winkr', 'ウインク右', 'ウィンク2右'],
  笑い: ['smile', 'にこり', 'にっこり'],
  ワ: ['あ', 'a', 'grin', 'にやり'],
  上: ['surprised', 'びっくり'],
  怒り: ['angry', 'anger', '真面目', 'serious'],
  困る: ['sad', 'worried', '悲しい'],
  照れ: ['blush', 'shy', '頬染め'],
};

/** A pet cannot sink into the ground, and its arms already hang where a model's point outwards. */
const LOWEST: { [C in Channel]?: number } = { hop: 0, footLeft: 0, footRight: 0, armLeft: -0.08, armRight: -0.08 };

/** A name without its case, its letters' width or its separators. */
const plain = (name: string): string =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_.]/g, '');

function named<T extends { name: string }>(items: readonly T[], name: string): T[] {
  const names = [plain(name), ...(ALIASES[name] ?? [])];
  return items.filter((item) => names.includes(plain(item.name)));
}

function along({ position, rotation }: VpdBone, axis: Axis): number {
  // A quaternion and its negative are the same turn.
  const sign = rotation[3] < 0 ? -1 : 1;
  return [...position, ...rotation.map((part) => part * sign)][AXES.indexOf(axis)] ?? 0;
}

/** What a pet can show of an MMD pose, for `pet.configureMotion({ pose })`. Other bones and morphs are left out. */
export function vpdPosture(vpd: Vpd): Partial<Posture> {
  check(Array.isArray(vpd?.bones) && Array.isArray(vpd.morphs), 'vpd', 'a pose from parseVpd', vpd);
  const posture: Partial<Posture> = {};
  const add = (channel: Channel, amount: number) => {
    if (amount) posture[channel] = clamp((posture[channel] ?? 0) + amount, LOWEST[channel] ?? -1, 1);
  };

  const read = new Set<Channel>();
  for (const [name, links] of Object.entries(BONES)) {
    const bone = named(vpd.bones, name).at(-1);
    for (const [channel, axis, amount] of links) {
      if (!bone || read.has(channel)) continue;
      read.add(channel);
      add(channel, along(bone, axis) / amount);
    }
  }
  for (const [name, [channel, sign]] of Object.entries(MORPHS)) {
    for (const { weight } of named(vpd.morphs, name)) add(channel, weight * sign);
  }
  for (const { weight } of named(vpd.morphs, BLINK_MORPH)) {
    add('shutLeft', weight);
    add('shutRight', weight);
  }
  return posture;
}
