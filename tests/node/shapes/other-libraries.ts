// Must compile under strict TypeScript. It is never run.
/// <reference types="phaser" />
import { area, ellipse, Mat2D, polygon, transformShape, World, type Shape } from 'gamemath-wasm';
import * as pixi8 from 'pixi.js';
import * as pixi7 from 'pixi7';

const { Geom } = Phaser;
const world = new World();
const shapes: Shape[] = [
  new pixi7.Circle(),
  new pixi7.Ellipse(),
  new pixi7.Polygon(),
  new pixi7.Rectangle(),
  new pixi7.RoundedRectangle(),
  new pixi8.Circle(),
  new pixi8.Ellipse(),
  new pixi8.Polygon(),
  new pixi8.Rectangle(),
  new pixi8.RoundedRectangle(),
  new pixi8.Triangle(),
  new pixi7.Sprite().getBounds(),
  new pixi8.Sprite().getBounds(),
  new Geom.Circle(),
  new Geom.Ellipse(),
  new Geom.Line(),
  new Geom.Polygon(),
  new Geom.Rectangle(),
  new Geom.Triangle(),
  ellipse(0, 0, 2, 1),
  polygon(world.visibility({ x: 0, y: 0 }, 10)),
];
shapes.forEach((shape) => world.add(shape));

const enemy = { type: 'enemy', x: 0, y: 0, w: 16, h: 16, scene: 'cave' };
const ball = { x: 0, y: 0, radius: 4, rotation: 0.1 };
[enemy, ball].map(area);

declare const phaserSprite: Phaser.GameObjects.Sprite;
// @ts-expect-error A sprite is not a shape.
world.add(phaserSprite);
// @ts-expect-error Nor is PixiJS 7's.
world.add(new pixi7.Sprite());
// @ts-expect-error Nor is PixiJS 8's.
world.add(new pixi8.Sprite());

declare const context: CanvasRenderingContext2D;
const matrix = new Mat2D().copy(context.getTransform()).append(new DOMMatrix()).prepend(new pixi8.Matrix());
context.setTransform(matrix);
transformShape(ball, context.getTransform());
