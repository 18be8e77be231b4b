import { readFileSync } from 'node:fs';
import { createPhysics, importPendulum, toPhysics3 } from 'statepet/live2d';
import { defineSwing } from 'statepet/swing';
import { describe, expect, it } from 'vitest';

const fixture = (name) => JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8'));
const ear = defineSwing({ id: 'ear', targets: ['ear'], kind: 'lateral' });
const run = (physics, frames, inputs = { ParamAngleX: 20 }) =>
  Array.from({ length: frames }, () => physics.evaluate(inputs, 1 / 60)).at(-1);

describe('createPhysics', () => {
  it.each(['one-link', 'reflected-chained-60fps', 'two-directions-30fps'])("matches Cubism's trace of %s", (name) => {
    const { ranges, inputs, outputs, frames, fps } = fixture(`${name}.trace`);
    const physics = createPhysics(fixture(`${name}.physics3`), ranges);
    let worst = 0;
    for (let k = 0; k < frames; k++) {
      const got = physics.evaluate(Object.fromEntries(Object.keys(inputs).map((id) => [id, inputs[id][k]])), 1 / fps);
      for (const id in outputs)
        worst = Math.max(worst, Math.abs(got[id] - outputs[id][k]) / (ranges[id].max - ranges[id].min));
    }
    expect(worst).toBeLessThan(1e-5);
  });

  it('holds still for no time, skips a long gap, and is unharmed by a refused call', () => {
    const [physics, twin] = [0, 1].map(() => createPhysics(toPhysics3([ear])));
    const before = run(physics, 5);
    expect(physics.evaluate({}, 0)).toEqual(before);
    expect(physics.evaluate({}, 1e9)).toEqual(before);
    expect(() => physics.evaluate({ ParamAngleX: Number.NaN }, 1)).toThrow('inputs.ParamAngleX');
    expect(run(physics, 5)).toEqual(run(twin, 10));
  });

  it('gives 0 for an output of type X, and skips a vertex that is not there', () => {
    const file = fixture('two-directions-30fps.physics3');
    file.PhysicsSettings[0].Output[0].Type = 'X';
    file.PhysicsSettings[0].Output[1].VertexIndex = 9;
    expect(run(createPhysics(file), 9)).toEqual({
      ParamSwingtail_X_1: 0,
      ParamSwingtail_X_3: expect.any(Number),
      ParamSwingtail_Y: 0,
    });
  });

  it('needs no counts, and ignores unknown keys', () => {
    const { PhysicsSettings } = fixture('one-link.physics3');
    expect(run(createPhysics({ PhysicsSettings, Extra: 1 }), 9)).toEqual(
      run(createPhysics(fixture('one-link.physics3')), 9),
    );
  });

  it('names what is wrong with a file', () => {
    const file = fixture('one-link.physics3');
    expect(() => createPhysics(JSON.stringify(file))).toThrow('JSON.parse');
    expect(() => createPhysics({ ...file, Version: 4 })).toThrow('physics3.Version');
    expect(() => createPhysics({ Version: 3 })).toThrow('physics3.PhysicsSettings');
    expect(() => createPhysics({ ...file, Meta: { Fps: 1e9 } })).toThrow('physics3.Meta.Fps');
    file.PhysicsSettings[0].Vertices[1].Radius = 'long';
    expect(() => createPhysics(file)).toThrow('physics3.PhysicsSettings[0].Vertices[1].Radius');
  });
});

describe('toPhysics3', () => {
  const withFps = (file) => ({ ...file, Meta: { ...file.Meta, Fps: 60 } });

  it('writes the files that Cubism was traced on', () => {
    const motions = [{ kind: 'lateral', segments: 3 }, { kind: 'vertical' }];
    const tail = defineSwing({ id: 'tail', targets: ['tail'], preset: 'cloth', motions });
    expect(toPhysics3([ear])).toEqual(withFps(fixture('one-link.physics3')));
    expect(toPhysics3([tail])).toEqual(withFps(fixture('two-directions-30fps.physics3')));
  });

  it('leaves out swings without physics, and inputs that the model lacks', () => {
    expect(toPhysics3([{ ...ear, physics_enabled: false }]).PhysicsSettings).toEqual([]);
    expect(toPhysics3([ear], { parameters: ['ParamAngleZ'] }).Meta.TotalInputCount).toBe(1);
    expect(toPhysics3([ear], { parameters: ['ParamBreath'] }).Meta.PhysicsSettingCount).toBe(0);
  });

  it('refuses two groups with one id', () => {
    expect(() => toPhysics3([ear, ear])).toThrow('PhysicsSwing_ear');
  });
});

describe('importPendulum', () => {
  const file = fixture('reflected-chained-60fps.physics3');

  it('replaces the generated pendulum until that is restored', () => {
    const imported = importPendulum(ear, file, { group: 'Cord' });
    expect(run(createPhysics(toPhysics3([imported])), 9).ParamSwingear).toBe(run(createPhysics(file), 9).ParamCord);
    expect(defineSwing({ ...imported, motions: [{ ...imported.motions[0], pendulum: null }] })).toEqual(ear);
  });

  it('restates mobility for 60 steps a second, and old ids in the new spelling', () => {
    const old = JSON.parse(
      JSON.stringify(fixture('two-directions-30fps.physics3')).replaceAll('ParamBodyAngleX', 'PARAM_BODY_ANGLE_X'),
    );
    const { pendulum } = importPendulum(ear, old, { group: 'PhysicsSwing_tail_X' }).motions[0];
    expect(pendulum.Vertices[1].Mobility).toBeCloseTo(Math.sqrt(0.85));
    expect(pendulum.Input[2].Source.Id).toBe('ParamBodyAngleX');
  });

  it('lists the groups when it cannot tell which is meant', () => {
    expect(() => importPendulum(ear, file)).toThrow('Cord, Bell');
    expect(() => importPendulum(ear, file, { group: 'Cord', kind: 'vertical' })).toThrow(
      'a direction of this swing (lateral)',
    );
  });
});
