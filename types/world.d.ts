/**
 * Shapes that last from frame to frame. Each body is known by a positive integer id, and queries see every
 * change at once.
 * @template [Data=any]
 * @example
 * const world = new World();
 * const floor = world.add(rect(0, 100, 500, 20), { static: true });
 * const hero = world.add(rect(50, 0, 10, 20), { data: 'hero' });
 * const velocity = { x: 30, y: 200 };
 * world.moveAndSlide(hero, velocity, 1); // => { onFloor: true, floorId: floor }
 * [world.getPosition(hero), velocity]; // => [{ x: 80, y: 80 }, { x: 30, y: 0 }]
 */
export class World<Data = any> {
    /**
     * The overlapping pairs at the last `update`, as ids with `a[k] < b[k]`.
     * @readonly
     */
    readonly contacts: import("./types.js").ContactList;
    /**
     * The pairs that began to overlap between the last two updates.
     * @readonly
     */
    readonly entered: import("./types.js").PairList;
    /**
     * The pairs that ceased to, including those of removed bodies.
     * @readonly
     */
    readonly exited: import("./types.js").PairList;
    /** How many bodies there are. A tile map is one. */
    get size(): number;
    /**
     * Adds a copy of a shape, and returns its id.
     * @param {Shape} shape
     * @param {BodyOptions<Data>} [options]
     */
    add(shape: Shape, options?: BodyOptions<Data>): number;
    /**
     * Adds a copy of a grid of tiles as one static body, and returns its id.
     * @param {TileMap} map
     * @param {BodyOptions<Data>} [options]
     * @example
     * const world = new World();
     * world.addTileMap({ tiles: [0, 0, 1, 2], columns: 2, tileSize: 16, kinds: { 2: { left: 1, right: 0 } } });
     * world.raycast({ x: 24, y: 0 }, { x: 24, y: 32 }); // => { point: { y: 24 }, column: 1, row: 1 }
     */
    addTileMap(map: TileMap, options?: BodyOptions<Data>): number;
    /**
     * Changes one tile of a tile map.
     * @param {number} id
     * @param {number} column
     * @param {number} row
     * @param {number} tile
     */
    setTile(id: number, column: number, row: number, tile: number): void;
    /**
     * Removes a body. Its pairs exit at the next `update`.
     * @param {number} id
     */
    remove(id: number): void;
    /**
     * Whether a body is in the world.
     * @param {number} id
     */
    has(id: number): boolean;
    /**
     * The `data` that a body was added with.
     * @param {number} id
     */
    data(id: number): Data;
    /**
     * The `x` and `y` of a body's shape.
     * @param {number} id
     * @template {Out<Point>} [T=undefined]
     * @param {T} [out]
     * @returns {VectorResult<T>}
     */
    getPosition<T extends Out<Point> = undefined>(id: number, out?: T): VectorResult<T>;
    /**
     * Puts a body somewhere, whatever is in the way.
     * @param {number} id
     * @param {number} x
     * @param {number} y
     */
    setPosition(id: number, x: number, y: number): void;
    /**
     * `setPosition` for many bodies. If one row is bad, no body moves.
     * @param {Column} ids
     * @param {Column} x
     * @param {Column} y
     * @param {number} [count] The default is the length of `ids`.
     */
    setPositions(ids: Column, x: Column, y: Column, count?: number): void;
    /**
     * Turns a box or a polygon. A circle is left as it is, and other shapes have no rotation.
     * @param {number} id
     * @param {number} rotation
     */
    setRotation(id: number, rotation: number): void;
    /**
     * Replaces a body's shape, position included.
     * @param {number} id
     * @param {Shape} shape
     */
    setShape(id: number, shape: Shape): void;
    /**
     * Changes which bodies this one can meet.
     * @param {number} id
     * @param {number} layer
     * @param {number} mask
     */
    setLayers(id: number, layer: number, mask: number): void;
    /**
     * Refills `contacts`, `entered` and `exited`. Two static bodies never pair.
     * @example
     * const world = new World();
     * const coin = world.add(circle(0, 0, 5), { sensor: true });
     * world.add(circle(8, 0, 5));
     * world.update();
     * [world.entered.count, world.entered.a[0], world.contacts.depth[0]]; // => [1, coin, 2]
     */
    update(): void;
    /**
     * The bodies that overlap a shape, in order of id.
     * @param {Shape} shape
     * @param {Filter} [filter]
     * @param {Out<IndexList>} [out]
     * @returns {IndexList}
     */
    query(shape: Shape, filter?: Filter, out?: Out<IndexList>): IndexList;
    /**
     * Up to `k` bodies within `maxDistance` of a point, in order of distance and then of id.
     * @param {Point} point
     * @param {number} k
     * @param {number} maxDistance
     * @param {Filter} [filter]
     * @param {Out<NearestList>} [out]
     * @returns {NearestList}
     */
    nearest(point: Point, k: number, maxDistance: number, filter?: Filter, out?: Out<NearestList>): NearestList;
    /**
     * The first body or tile that a ray meets, or `null`.
     * @param {Point} from
     * @param {Point} to
     * @param {Filter} [filter]
     * @param {Out<WorldHit>} [out]
     * @returns {WorldHit | null}
     */
    raycast(from: Point, to: Point, filter?: Filter, out?: Out<WorldHit>): WorldHit | null;
    /**
     * The first body or tile that a shape hits as it moves by `delta`, or `null`.
     * @param {Shape} shape
     * @param {Point} delta
     * @param {Filter} [filter]
     * @param {Out<WorldHit>} [out]
     * @returns {WorldHit | null}
     */
    sweep(shape: Shape, delta: Point, filter?: Filter, out?: Out<WorldHit>): WorldHit | null;
    /**
     * The outline of what a light at `origin` reaches. It is empty if the light is in or on something solid.
     * @param {Point} origin
     * @param {number} radius
     * @param {Filter} [filter]
     * @param {Out<Outline>} [out]
     * @returns {Outline}
     * @example
     * const world = new World();
     * world.add(segment(10, -500, 10, 500));
     * const lit = world.visibility({ x: 0, y: 0 }, 100);
     * Math.max(...lit.x.subarray(0, lit.count)); // => 10
     */
    visibility(origin: Point, radius: number, filter?: Filter, out?: Out<Outline>): Outline;
    /**
     * Leaves any overlap, then moves a body and slides it along what it hits. On a floor it keeps its speed
     * across `up`, and an idle body stays put. Sensors never block, and platforms carry nothing.
     * @param {number} id
     * @param {Point} velocity Loses the part that was blocked.
     * @param {number} dt
     * @param {SlideOptions | null} [options]
     * @param {Out<Slide>} [out]
     * @returns {Slide}
     */
    moveAndSlide(id: number, velocity: Point, dt: number, options?: SlideOptions | null, out?: Out<Slide>): Slide;
    /**
     * Leaves any overlap, then moves a body for `dt` and bounces it off what it hits.
     * @param {number} id
     * @param {Point} velocity Is reflected at each hit.
     * @param {number} dt
     * @param {{ restitution?: number, maxHits?: number } | null} [options] `restitution` defaults to 1. The move stops after `maxHits` (16), so that a game can remove a brick and go on.
     * @param {Out<Bounce>} [out]
     * @returns {Bounce}
     * @example
     * const world = new World();
     * const brick = world.add(rect(50, -20, 10, 40), { static: true });
     * const ball = world.add(circle(0, 0, 10));
     * const velocity = { x: 100, y: 0 };
     * const { hits, timeLeft } = world.moveAndBounce(ball, velocity, 1, { maxHits: 1 });
     * [hits.id[0], timeLeft, velocity.x]; // => [brick, 0.6, -100]
     */
    moveAndBounce(id: number, velocity: Point, dt: number, options?: {
        restitution?: number;
        maxHits?: number;
    } | null, out?: Out<Bounce>): Bounce;
    /** Frees the world's memory now, instead of when it is collected. Any later use throws. */
    dispose(): void;
    #private;
}
import type { Shape } from './types.js';
import type { BodyOptions } from './types.js';
import type { TileMap } from './types.js';
import type { Point } from './types.js';
import type { Out } from './types.js';
import type { VectorResult } from './vec2.js';
import type { Column } from './types.js';
import type { Filter } from './types.js';
import type { IndexList } from './types.js';
import type { NearestList } from './types.js';
import type { WorldHit } from './types.js';
import type { Outline } from './types.js';
import type { SlideOptions } from './types.js';
import type { Slide } from './types.js';
import type { Bounce } from './types.js';
