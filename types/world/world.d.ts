/** @import { BodyOptions, BodyShape, Bounce, BounceOptions, BumpList, Carry, CarryOptions, Column, Filter, HitList, IndexList, MoverSet, NearestList, Out, Outline, Point, Raster, RaySet, SegmentList, Shape, Slide, SlideOptions, SlidingSet, Snapshot, TileList, TileMap, WorldHit, WorldHitList } from '../types.js' */
/** @import { VectorResult } from '../math/vec2.js' */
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
    readonly contacts: import("../types.js").ContactList;
    /**
     * The pairs that began to overlap between the last two updates.
     * @readonly
     */
    readonly entered: import("../types.js").PairList;
    /**
     * The pairs that ceased to, including those of removed bodies.
     * @readonly
     */
    readonly exited: import("../types.js").PairList;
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
     * The number of a tile as it was given, flip bits included; 0 outside the map.
     * @param {number} id
     * @param {number} column
     * @param {number} row
     * @returns {number}
     */
    getTile(id: number, column: number, row: number): number;
    /**
     * The tiles of one map that a shape overlaps, in reading order.
     * @param {number} id
     * @param {Shape} shape
     * @param {Out<TileList>} [out]
     * @returns {TileList}
     * @example
     * const world = new World();
     * const map = world.addTileMap({ tiles: [0, 7, 0, 7], columns: 2, tileSize: 16 });
     * const tiles = world.queryTiles(map, circle(16, 8, 4));
     * [tiles.count, world.getTile(map, tiles.column[0], tiles.row[0])]; // => [1, 7]
     */
    queryTiles(id: number, shape: Shape, out?: Out<TileList>): TileList;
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
     * @returns {Data}
     */
    data(id: number): Data;
    /**
     * Replaces a body's `data`.
     * @param {number} id
     * @param {Data} value
     */
    setData(id: number, value: Data): void;
    /**
     * Every id, rising.
     * @param {Out<IndexList>} [out]
     * @returns {IndexList}
     */
    ids(out?: Out<IndexList>): IndexList;
    /**
     * A fresh copy of a body's shape as it now lies; `null` for a tile map. Another library's shape comes back
     * as one of this package's, but for a rounded rectangle, which is still placed by its corner.
     * @param {number} id
     * @returns {BodyShape | null}
     * @example
     * const world = new World();
     * const ball = world.add(circle(0, 0, 5), { sensor: true });
     * world.setPosition(ball, 3, 4);
     * [world.getShape(ball), world.getOptions(ball).sensor]; // => [circle(3, 4, 5), true]
     */
    getShape(id: number): BodyShape | null;
    /**
     * The options that a body now has.
     * @param {number} id
     * @returns {Required<Omit<BodyOptions<Data>, 'data'>>}
     */
    getOptions(id: number): Required<Omit<BodyOptions<Data>, "data">>;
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
     * Line segments for a debug overlay: the outlines of all that meets a rectangle, sensors included, with no
     * seams between solid tiles.
     * @param {Shape} area
     * @param {Filter} [filter]
     * @param {Out<SegmentList>} [out]
     * @returns {SegmentList}
     */
    outlines(area: Shape, filter?: Filter, out?: Out<SegmentList>): SegmentList;
    /**
     * A map for `NavGrid` of a rectangle, with 1 where a body overlaps the cell: for levels that are not tiles.
     * It carries their true shapes too. Sensors are left out unless the filter asks for them.
     * @param {Shape} area
     * @param {TileMap['tileSize']} tileSize
     * @param {Filter} [filter]
     * @returns {Raster}
     */
    rasterize(area: Shape, tileSize: TileMap["tileSize"], filter?: Filter): Raster;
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
     * The first hit of a ray on each body, by rising `t` and then by id.
     * @param {Point} from
     * @param {Point} to
     * @param {Filter} [filter]
     * @param {Out<WorldHitList>} [out]
     * @returns {WorldHitList}
     * @example
     * const world = new World();
     * for (const x of [80, 30]) world.add(circle(x, 0, 5));
     * const hits = world.raycastAll({ x: 0, y: 0 }, { x: 100, y: 0 });
     * [hits.count, hits.x[0], hits.x[1]]; // => [2, 25, 75]
     */
    raycastAll(from: Point, to: Point, filter?: Filter, out?: Out<WorldHitList>): WorldHitList;
    /**
     * The first hit of a shape on each body as it moves by `delta`, by rising `t` and then by id.
     * @param {Shape} shape
     * @param {Point} delta
     * @param {Filter} [filter]
     * @param {Out<WorldHitList>} [out]
     * @returns {WorldHitList}
     */
    sweepAll(shape: Shape, delta: Point, filter?: Filter, out?: Out<WorldHitList>): WorldHitList;
    /**
     * `raycast` for each row. `index` holds the id that each ray meets, or -1.
     * @param {RaySet} rays
     * @param {Filter} [filter]
     * @param {Out<HitList>} [out]
     * @returns {HitList}
     */
    raycastMany(rays: RaySet, filter?: Filter, out?: Out<HitList>): HitList;
    /**
     * `sweep` for each row, by its own `layer` and `mask`. `index` holds the id that each row hits within `dt`,
     * or -1.
     * @param {MoverSet} movers
     * @param {number} dt
     * @param {Filter} [filter]
     * @param {Out<HitList>} [out]
     * @returns {HitList}
     */
    sweepMany(movers: MoverSet, dt: number, filter?: Filter, out?: Out<HitList>): HitList;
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
     * across `up`, and an idle body stays put. Sensors never block.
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
     * @param {BounceOptions | null} [options]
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
    moveAndBounce(id: number, velocity: Point, dt: number, options?: BounceOptions | null, out?: Out<Bounce>): Bounce;
    /**
     * Moves a platform, door or lift by `delta`, and turns it by `turn`. Nothing blocks it. Bodies that stand on
     * it ride along, and bodies in its way are pushed. Static bodies and sensors are never moved.
     * @param {number} id
     * @param {Point} delta
     * @param {CarryOptions | null} [options]
     * @param {Out<Carry>} [out]
     * @returns {Carry}
     * @example
     * const world = new World();
     * const lift = world.add(rect(0, 100, 64, 8), { static: true });
     * const hero = world.add(rect(20, 88, 8, 12));
     * world.moveAndCarry(lift, { x: 5, y: -10 });
     * world.getPosition(hero); // => { x: 25, y: 78 }
     */
    moveAndCarry(id: number, delta: Point, options?: CarryOptions | null, out?: Out<Carry>): Carry;
    /**
     * Moves each row by its velocity for `dt`, sliding along the world's solids as in a top-down game. It writes
     * `x`, `y`, `vx` and `vy`, and lists the rows that hit something. Rows do not block each other.
     * @param {SlidingSet} set
     * @param {number} dt
     * @param {Filter} [filter]
     * @param {Out<BumpList>} [out]
     * @returns {BumpList}
     * @example
     * const world = new World();
     * world.add(rect(20, -100, 10, 200), { static: true });
     * const enemies = { x: [0], y: [0], vx: [30], vy: [10], radius: 5 };
     * world.slideMany(enemies, 1).count; // => 1
     * enemies; // => { x: [15], y: [10], vx: [0], vy: [10] }
     */
    slideMany(set: SlidingSet, dt: number, filter?: Filter, out?: Out<BumpList>): BumpList;
    /**
     * Everything that can affect a later answer, as bytes that every later release can restore, and the bodies'
     * `data` by reference.
     * @param {Out<Snapshot<Data>>} [out]
     * @returns {Snapshot<Data>}
     * @example
     * const world = new World();
     * const ball = world.add(circle(1, 2, 5), { data: 'ball' });
     * const saved = world.save();
     * world.remove(ball);
     * world.restore(saved);
     * [world.data(ball), world.getPosition(ball)]; // => ['ball', { x: 1, y: 2 }]
     */
    save(out?: Out<Snapshot<Data>>): Snapshot<Data>;
    /**
     * Makes this world the saved one. Bytes that are cut short, damaged or of a newer format are a `RangeError`,
     * and change nothing. From `{ bytes }` alone, bodies have no `data`.
     * @param {Pick<Snapshot<Data>, 'bytes'> & Partial<Snapshot<Data>>} snapshot
     */
    restore(snapshot: Pick<Snapshot<Data>, "bytes"> & Partial<Snapshot<Data>>): void;
    /** Frees the world's memory now, instead of when it is collected. Any later use throws. */
    dispose(): void;
    #private;
}
import type { Shape } from '../types.js';
import type { BodyOptions } from '../types.js';
import type { TileMap } from '../types.js';
import type { TileList } from '../types.js';
import type { Out } from '../types.js';
import type { IndexList } from '../types.js';
import type { BodyShape } from '../types.js';
import type { Point } from '../types.js';
import type { VectorResult } from '../math/vec2.js';
import type { Column } from '../types.js';
import type { Filter } from '../types.js';
import type { NearestList } from '../types.js';
import type { SegmentList } from '../types.js';
import type { Raster } from '../types.js';
import type { WorldHit } from '../types.js';
import type { WorldHitList } from '../types.js';
import type { RaySet } from '../types.js';
import type { HitList } from '../types.js';
import type { MoverSet } from '../types.js';
import type { Outline } from '../types.js';
import type { SlideOptions } from '../types.js';
import type { Slide } from '../types.js';
import type { BounceOptions } from '../types.js';
import type { Bounce } from '../types.js';
import type { CarryOptions } from '../types.js';
import type { Carry } from '../types.js';
import type { SlidingSet } from '../types.js';
import type { BumpList } from '../types.js';
import type { Snapshot } from '../types.js';
