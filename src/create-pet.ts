import { systemClock } from './adapters/system-clock';
import { check, checkNumber } from './check';
import type { Pet, PetOptions } from './ports/pet';
import { createFacade } from './runtime/commands/facade';
import { readSettings } from './runtime/commands/validate';
import { startRuntime } from './runtime/runtime';
import { startModel } from './runtime/world/model';

/** Creates a pet: idle, grounded, and with nothing drawing it yet. It needs no DOM. */
export function createPet(options: PetOptions = {}): Pet {
  const settings = readSettings('options', options);
  const { seed = Math.floor(Math.random() * 2 ** 32), clock = systemClock(), inspect, onError } = options;
  checkNumber('options.seed', seed);
  const isClock = [clock?.now, clock?.setTimeout, clock?.clearTimeout].every((method) => typeof method === 'function');
  check(isClock, 'options.clock', 'an object with now, setTimeout and clearTimeout', clock);
  check(!inspect || Object(inspect) === inspect, 'options.inspect', 'a function or an observer', inspect);
  check(!onError || typeof onError === 'function', 'options.onError', 'a function', onError);
  return createFacade(startRuntime({ time: 0, model: startModel(seed, settings) }, clock, { inspect, onError }));
}
