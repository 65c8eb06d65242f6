// Walkers that must get past each other, beside DetourCrowd, which looks ahead.
import assert from 'node:assert/strict';
import { detourEngines } from './support/detour.js';
import { report } from './support/measure.js';
import { play, scenes } from './support/traffic.js';

const SMOKE = Boolean(process.env.SMOKE);
const NAMES = SMOKE
  ? ['4 squads of 9', '16 each way, door 2 wide']
  : [
      'a ring of 32',
      'a ring of 100',
      '4 squads of 25',
      '3 squads of 64',
      '2 squads of 100',
      'an idle block',
      '16 each way, door 2 wide',
      '49 each way, door 4 wide',
      '225 one way, door 4 wide',
    ];

const columnsOf = (who, { stuck, delay, overlap, millisecondsAFrame }) => ({
  [`${who}: frame, ms`]: SMOKE ? NaN : millisecondsAFrame,
  [`${who}: arrival`]: stuck > 0 ? `${stuck} never` : delay,
  [`${who}: overlap`]: overlap,
});

// The first play of each warms it up.
for (const engine of [undefined, ...Object.values(detourEngines)]) play(scenes['4 squads of 9'], { engine });

// Our frame is all of steering, `avoid` and `slideMany`. Detour's is its `update`, without reading the positions
// back, in the set-up that brings the walkers in soonest.
report(
  'traffic',
  NAMES.map((name) => {
    const ours = play(scenes[name]);
    assert.equal(ours.stuck, 0, name);
    const [theirs] = Object.values(detourEngines)
      .map((engine) => play(scenes[name], { engine }))
      .sort((a, b) => a.stuck - b.stuck || a.delay - b.delay);
    return { Scene: name, ...columnsOf('Ours', ours), ...columnsOf('Detour', theirs) };
  }),
);
