import { changeMotion, hearBeat } from '../../engine/motion/state';
import { handOverClip } from '../world/clips';
import { replanAround } from '../world/flight-plan';
import { skipPeeks } from '../world/peeks';
import { updatePolicy } from '../world/policy';
import { restage } from '../world/travel';
import { hearVoice } from '../world/voice';
import type { Command, World } from '../world/world';
import { cancel, move, press, pressKey, release, watch } from './gestures';
import { place, walk } from './moves';

function route(world: World, command: Command): unknown {
  const { model, chart, timeline } = world;
  switch (command.type) {
    case 'pointerdown':
      return press(world, command.id, command);
    case 'pointermove':
      return move(world, command.id, command);
    case 'pointerup':
      return release(world, command.id, command);
    case 'pointercancel':
      return cancel(world, command.id);
    case 'key':
      return pressKey(world, command.key, !!command.shift);
    case 'gaze':
      return watch(world, command.x === undefined ? null : { x: command.x, y: command.y ?? 0 });
    case 'place':
      return place(world, command.at);
    case 'walk':
      return walk(world, command.to, !!command.stroll);
    case 'duck':
      return Object.assign(model, { ducked: command.ducked });
    case 'voice':
      return hearVoice(world, { level: command.level, shape: command.shape ?? 0 });
    case 'beat':
      model.motion = hearBeat(model.motion, command.bpm, timeline.now);
      return chart.send({ type: 'beat' });
    case 'motion':
      model.motion = changeMotion(model.motion, command.patch);
      return chart.send({ type: 'motion', mode: model.motion.settings.mode });
    case 'stage': {
      const { type: _, ...changes } = command;
      if (changes.fixed && !model.stage.fixed) cancel(world);
      if (changes.rtl === !model.stage.rtl) chart.send({ type: 'turn', side: changes.rtl ? 'left' : 'right' });
      return replanAround(world, () => restage(model, { ...model.stage, ...changes }));
    }
    case 'visibility':
      Object.assign(model, { visible: command.visible, staysAwake: !!command.staysAwake });
      return command.visible || cancel(world);
    case 'reducedMotion':
      return replanAround(world, () => Object.assign(model, { systemReducesMotion: command.reduced }));
    case 'configure':
      return replanAround(world, () => Object.assign(model, { settings: { ...model.settings, ...command.settings } }));
    case 'clip':
      return handOverClip(world, command.run, command.outcome);
    case 'skipPeeks':
      return skipPeeks(world, command.ms);
    default:
      return chart.send(command);
  }
}

/** Carries out one command at the timeline's present. */
export function apply(world: World, command: Command): void {
  route(world, command);
  updatePolicy(world);
}
