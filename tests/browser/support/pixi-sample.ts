import * as gm from 'gamemath-wasm';
import { Circle, Particle, Polygon, Rectangle, RoundedRectangle, Sprite, Texture, Triangle } from 'pixi.js';

const sprite = new Sprite();
const shapes = [
  new Circle(),
  new Rectangle(),
  new RoundedRectangle(),
  new Triangle(),
  new Polygon(),
  sprite.getBounds(),
];
const placed = gm.transformShape(new Polygon([0, 0, 9, 0, 0, 9]), sprite.getGlobalTransform());
const reused = {};
export const depths: (number | undefined)[] = shapes.map((shape) => gm.contact(placed, shape, reused)?.depth);
export const touching: boolean = gm.aabbOverlap(new Rectangle(), sprite.getBounds());

const world = new gm.World<Sprite>();
const id = world.add(new Circle(0, 0, 8), { data: sprite });
let slide: gm.Slide | undefined;
slide = world.moveAndSlide(id, new gm.Vec2(1, 2), 1 / 60, { snap: 4 }, slide);
world.getPosition(id, world.data(id).position).set(slide.floorNormal.x);

const set = { x: new Float32Array(1), y: new Float32Array(1), radius: 4 };
gm.writePositions(set, [new Particle(Texture.WHITE)]);
gm.readPositions([sprite], set);
sprite.tint = gm.brighten(0x336699, 10);
// @ts-expect-error A miss is null.
gm.raycast(sprite.position, sprite.position, placed).t;
