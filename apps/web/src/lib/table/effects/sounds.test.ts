import { expect, test, vi } from 'vitest';
import { playSounds } from './sounds.ts';

vi.mock('../preferences.ts', () => ({ sounds: { value: 'on' } }));

test('sound comes back after iOS has interrupted it', async () => {
  const audio = { state: 'interrupted', currentTime: 0, resume: async () => (audio.state = 'running') };
  const anyNode = new Proxy(function () {}, {
    get: () => anyNode,
    apply: () => anyNode,
    construct: () => anyNode,
  });
  vi.stubGlobal('AudioContext', new Proxy(function () {}, { construct: () => audio }))
    .stubGlobal('OscillatorNode', anyNode)
    .stubGlobal('GainNode', anyNode)
    .stubGlobal('document', { hidden: false })
    .stubGlobal('navigator', { userActivation: { hasBeenActive: true } })
    .stubGlobal('requestAnimationFrame', setImmediate);
  playSounds({ type: 'rolled' });
  await expect.poll(() => audio.state).toBe('running');
});
