import { followAgent } from 'statepet/agents';
import { compile } from 'svelte/compiler';
import { render } from 'svelte/server';
import { derived, fromStore, get } from 'svelte/store';
import { expect, it } from 'vitest';
import { computed, effectScope, onScopeDispose, ref, shallowRef } from 'vue';
import { drive } from '../../support/driver';

it('is a Svelte store', () => {
  const { pet } = drive();
  const poses = [];
  const stop = derived(pet, ({ pose }) => pose).subscribe((pose) => poses.push(pose));
  pet.setStatus('thinking');
  stop();
  pet.setStatus('reading');
  expect(poses).toEqual(['idle', 'thinking']);
  expect(get(pet)).toBe(pet.getState());
  expect(fromStore(pet).current.pose).toBe('reading');
});

it('can be read as $pet in a Svelte component', async () => {
  const { pet } = drive();
  pet.setStatus('writing');
  const { js } = compile('<script>const { pet } = $props();</script><p>{$pet.pose}</p>', { generate: 'server' });
  const code = js.code.replace(/import \* as \$ from .*/, '').replace('export default', 'return');
  const Component = new Function('$', code)(await import('svelte/internal/server'));
  expect(render(Component, { props: { pet } }).body).toContain('<p>writing</p>');
});

it('drives a Vue ref until its scope ends', () => {
  const { pet } = drive();
  const scope = effectScope();
  const pose = scope.run(() => {
    const state = shallowRef(pet.getState());
    onScopeDispose(pet.subscribe((next) => (state.value = next)));
    return computed(() => state.value.pose);
  });
  pet.setStatus('thinking');
  expect(pose.value).toBe('thinking');
  scope.stop();
  pet.setStatus('reading');
  expect(pose.value).toBe('thinking');
});

it('still works when Vue is asked to make it reactive', () => {
  const { pet } = drive();
  followAgent(ref(pet).value, () => null).start();
  expect(pet.getState().base).toBe('thinking');
});
