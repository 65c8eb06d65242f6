// version-one.bin is this world, saved in version 1 of the format. Neither may change.
import { box, capsule, circle, polygon, rect, segment, World } from 'gamemath-wasm';

export function versionOneWorld() {
  const world = new World();
  world.addTileMap({
    tiles: [0, 3, 4, 2 + 2 ** 31, 1, 1, 1, 5],
    columns: 4,
    tileSize: { width: 16, height: 8 },
    y: 100,
    kinds: {
      2: { left: 0, right: 0.5, oneWay: true },
      3: 'oneWay',
      4: { shapes: [circle(4, 4, 2), polygon([8, 0, 12, 0, 8, 4]), box(8, 6, 4, 1, 0.5)] },
      5: 'empty',
    },
  });
  const hero = world.add(rect(2, 100, 4, 8), { layer: 2, mask: 3 });
  world.add(circle(0, 0, 5), { static: true, sensor: true });
  const leaver = world.add(circle(8, 0, 5));
  world.add(box(50, 0, 8, 4, 7));
  world.add(segment(70, 0, 90, 5), { static: true, oneWay: true });
  world.add(capsule(100, 0, 100, 10, 2));
  world.add(polygon([0, 0, 9, 0, 4, 3, 9, 9, 0, 9], { x: 130, rotation: -1 }), { static: true });
  world.add({ type: 'roundedRectangle', x: 160, y: 0, width: 20, height: 10, radius: 3 });
  world.moveAndSlide(hero, { x: 0, y: 10 }, 1, { maxSlope: 0 });
  world.update();
  world.remove(leaver);
  world.add(circle(0, 6, 2));
  world.update();
  return world;
}
