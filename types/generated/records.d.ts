export class Vec2Record {
    static take(): Vec2Record;
    x: number;
    y: number;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class Mat2DRecord {
    static take(): Mat2DRecord;
    a: number;
    b: number;
    c: number;
    d: number;
    tx: number;
    ty: number;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class TwoSetsCallRecord {
    static take(): TwoSetsCallRecord;
    first: SetArgument;
    second: SetArgument;
    within: boolean;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class IndexListRecord {
    static take(): IndexListRecord;
    count: number;
    /** @type {any} */ index: any;
    skipped: number;
    release(): this;
    /** @type {any} */ list: any;
    spare: number;
    /** @param {any} list @param {number} spare Room to add to new arrays. */
    open(list: any, spare?: number): this;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    close(): any;
    /** @param {WasmModule} module */
    finish(module: WasmModule): any;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class NearestListRecord {
    static take(): NearestListRecord;
    count: number;
    /** @type {any} */ index: any;
    skipped: number;
    /** @type {any} */ distance: any;
    release(): this;
    /** @type {any} */ list: any;
    spare: number;
    /** @param {any} list @param {number} spare Room to add to new arrays. */
    open(list: any, spare?: number): this;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    close(): any;
    /** @param {WasmModule} module */
    finish(module: WasmModule): any;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class HitListRecord {
    static take(): HitListRecord;
    count: number;
    /** @type {any} */ index: any;
    skipped: number;
    /** @type {any} */ t: any;
    /** @type {any} */ normalX: any;
    /** @type {any} */ normalY: any;
    release(): this;
    /** @type {any} */ list: any;
    spare: number;
    /** @param {any} list @param {number} spare Room to add to new arrays. */
    open(list: any, spare?: number): this;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    close(): any;
    /** @param {WasmModule} module */
    finish(module: WasmModule): any;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class PointListRecord {
    static take(): PointListRecord;
    count: number;
    /** @type {any} */ x: any;
    /** @type {any} */ y: any;
    release(): this;
    /** @type {any} */ list: any;
    spare: number;
    /** @param {any} list @param {number} spare Room to add to new arrays. */
    open(list: any, spare?: number): this;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    close(): any;
    /** @param {WasmModule} module */
    finish(module: WasmModule): any;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class ShapeDescriptionRecord {
    static take(): ShapeDescriptionRecord;
    kind: number;
    rounded: boolean;
    position: Vec2Record;
    size: Vec2Record;
    radius: number;
    rotation: number;
    /** @type {Prepared | null} */ polygon: Prepared | null;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class ContactRecord {
    static take(): ContactRecord;
    depth: number;
    normal: Vec2Record;
    point: Vec2Record;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class HitRecord {
    static take(): HitRecord;
    t: number;
    point: Vec2Record;
    normal: Vec2Record;
    startedInside: boolean;
    atCorner: boolean;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class NearestRecord {
    static take(): NearestRecord;
    distance: number;
    pointA: Vec2Record;
    pointB: Vec2Record;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class StretchRecord {
    static take(): StretchRecord;
    start: Vec2Record;
    end: Vec2Record;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class PointsCallRecord {
    static take(): PointsCallRecord;
    points: ArrayArgument;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class PreparedPolygonRecord {
    static take(): PreparedPolygonRecord;
    block: ArrayArgument;
    outline: ArrayArgument;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class NewShapeRecord {
    static take(): NewShapeRecord;
    shape: ShapeDescriptionRecord;
    polygon: PreparedPolygonRecord;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class TransformShapeCallRecord {
    static take(): TransformShapeCallRecord;
    shape: ShapeDescriptionRecord;
    matrix: Mat2DRecord;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class TwoShapesCallRecord {
    static take(): TwoShapesCallRecord;
    a: ShapeDescriptionRecord;
    b: ShapeDescriptionRecord;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class SweepCallRecord {
    static take(): SweepCallRecord;
    a: ShapeDescriptionRecord;
    b: ShapeDescriptionRecord;
    delta: Vec2Record;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class RaycastCallRecord {
    static take(): RaycastCallRecord;
    from: Vec2Record;
    to: Vec2Record;
    shape: ShapeDescriptionRecord;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class ShapeAndPointCallRecord {
    static take(): ShapeAndPointCallRecord;
    shape: ShapeDescriptionRecord;
    point: Vec2Record;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class SeparateCallRecord {
    static take(): SeparateCallRecord;
    set: SetArgument;
    inverseMass: ColumnArgument;
    iterations: number;
    strength: number;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class AvoidCallRecord {
    static take(): AvoidCallRecord;
    set: SetArgument;
    vx: ColumnArgument;
    vy: ColumnArgument;
    inverseMass: ColumnArgument;
    dt: number;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class NewPathCallRecord {
    static take(): NewPathCallRecord;
    points: ArrayArgument;
    closed: boolean;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class NewPathRecord {
    static take(): NewPathRecord;
    block: ArrayArgument;
    length: number;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class batchVectorsFields {
    x: ColumnArgument;
    y: ColumnArgument;
}
export class SampleCallRecord {
    static take(): SampleCallRecord;
    /** @type {Prepared | null} */ path: Prepared | null;
    rows: RowsArgument;
    distance: ColumnArgument;
    points: batchVectorsFields;
    tangents: batchVectorsFields;
    withTangents: boolean;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class TwoVectorsCallRecord {
    static take(): TwoVectorsCallRecord;
    rows: RowsArgument;
    v: batchVectorsFields;
    w: batchVectorsFields;
    out: batchVectorsFields;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class VectorsCallRecord {
    static take(): VectorsCallRecord;
    rows: RowsArgument;
    v: batchVectorsFields;
    amount: ColumnArgument;
    out: batchVectorsFields;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class TransformCallRecord {
    static take(): TransformCallRecord;
    rows: RowsArgument;
    v: batchVectorsFields;
    matrix: Mat2DRecord;
    out: batchVectorsFields;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class MeasureCallRecord {
    static take(): MeasureCallRecord;
    rows: RowsArgument;
    v: batchVectorsFields;
    out: ColumnArgument;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class IntegrateCallRecord {
    static take(): IntegrateCallRecord;
    rows: RowsArgument;
    position: batchVectorsFields;
    velocity: batchVectorsFields;
    acceleration: batchVectorsFields;
    acceleratesX: boolean;
    acceleratesY: boolean;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class LerpCallRecord {
    static take(): LerpCallRecord;
    rows: RowsArgument;
    a: ColumnArgument;
    b: ColumnArgument;
    t: ColumnArgument;
    out: ColumnArgument;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class DampCallRecord {
    static take(): DampCallRecord;
    rows: RowsArgument;
    current: ColumnArgument;
    target: ColumnArgument;
    halfLife: ColumnArgument;
    out: ColumnArgument;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class EaseCallRecord {
    static take(): EaseCallRecord;
    rows: RowsArgument;
    t: ColumnArgument;
    out: ColumnArgument;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class ProjectionRecord {
    static take(): ProjectionRecord;
    camera: Vec2Record;
    cameraZ: number;
    screen: Vec2Record;
    scale: number;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class RngRecord {
    static take(): RngRecord;
    state: Uint32Array<ArrayBuffer>;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class SpringRecord {
    static take(): SpringRecord;
    value: number;
    velocity: number;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class TextCallRecord {
    static take(): TextCallRecord;
    codeUnits: ArrayArgument;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class ColumnCallRecord {
    static take(): ColumnCallRecord;
    rows: RowsArgument;
    column: ColumnArgument;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class TileCostRecord {
    static take(): TileCostRecord;
    tile: number;
    factor: number;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class KindShapeRecord {
    static take(): KindShapeRecord;
    shape: ShapeDescriptionRecord;
    turn: Vec2Record;
    pointCount: number;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class navigationCellFields {
    x: number;
    y: number;
}
export class navigationLayoutFields {
    origin: Vec2Record;
    tileSize: Vec2Record;
    size: navigationCellFields;
}
export class NavGridCallRecord {
    static take(): NavGridCallRecord;
    layout: navigationLayoutFields;
    corner: navigationCellFields;
    tiles: ArrayArgument;
    coverage: ArrayArgument;
    outlines: ArrayArgument;
    costs: ArrayArgument;
    othersBlock: boolean;
    kinds: ArrayArgument;
    shapes: ArrayArgument;
    points: ArrayArgument;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class navigationPathOptionsFields {
    radius: number;
    diagonal: boolean;
    smooth: boolean;
    closest: boolean;
}
export class FindPathCallRecord {
    static take(): FindPathCallRecord;
    from: Vec2Record;
    to: Vec2Record;
    options: navigationPathOptionsFields;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class FoundPathRecord {
    static take(): FoundPathRecord;
    points: PointListRecord;
    length: number;
    release(): this;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class navigationFlowOptionsFields {
    radius: number;
    diagonal: boolean;
    maxDistance: number;
    closest: boolean;
}
export class FlowToCallRecord {
    static take(): FlowToCallRecord;
    goals: ArrayArgument;
    options: navigationFlowOptionsFields;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class SteerCallRecord {
    static take(): SteerCallRecord;
    set: SetArgument;
    speed: ColumnArgument;
    vx: ColumnArgument;
    vy: ColumnArgument;
    dt: number;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class PairTotalsRecord {
    static take(): PairTotalsRecord;
    count: number;
    skipped: number;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class PairBlockRecord {
    static take(): PairBlockRecord;
    a: ArrayArgument;
    b: ArrayArgument;
    depth: ArrayArgument;
    normalX: ArrayArgument;
    normalY: ArrayArgument;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class DiffPairsCallRecord {
    static take(): DiffPairsCallRecord;
    before: RowsArgument;
    beforeA: ColumnArgument;
    beforeB: ColumnArgument;
    now: RowsArgument;
    nowA: ColumnArgument;
    nowB: ColumnArgument;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class ChangedPairsRecord {
    static take(): ChangedPairsRecord;
    count: number;
    /** @type {any} */ a: any;
    /** @type {any} */ b: any;
    release(): this;
    /** @type {any} */ list: any;
    spare: number;
    /** @param {any} list @param {number} spare Room to add to new arrays. */
    open(list: any, spare?: number): this;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    close(): any;
    /** @param {WasmModule} module */
    finish(module: WasmModule): any;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class PairChangesRecord {
    static take(): PairChangesRecord;
    entered: ChangedPairsRecord;
    exited: ChangedPairsRecord;
    release(): this;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class OverlappingCallRecord {
    static take(): OverlappingCallRecord;
    set: SetArgument;
    shape: ShapeDescriptionRecord;
    mask: number;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class KNearestCallRecord {
    static take(): KNearestCallRecord;
    set: SetArgument;
    point: Vec2Record;
    k: number;
    maxDistance: number;
    mask: number;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class SweepManyCallRecord {
    static take(): SweepManyCallRecord;
    movers: SetArgument;
    vx: ColumnArgument;
    vy: ColumnArgument;
    targets: SetArgument;
    within: boolean;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class RaycastManyCallRecord {
    static take(): RaycastManyCallRecord;
    starts: SetArgument;
    endX: ColumnArgument;
    endY: ColumnArgument;
    targets: SetArgument;
    within: boolean;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class PairHitListRecord {
    static take(): PairHitListRecord;
    count: number;
    /** @type {any} */ a: any;
    /** @type {any} */ b: any;
    /** @type {any} */ t: any;
    /** @type {any} */ normalX: any;
    /** @type {any} */ normalY: any;
    skipped: number;
    release(): this;
    /** @type {any} */ list: any;
    spare: number;
    /** @param {any} list @param {number} spare Room to add to new arrays. */
    open(list: any, spare?: number): this;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    close(): any;
    /** @param {WasmModule} module */
    finish(module: WasmModule): any;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class BodyShapeCallRecord {
    static take(): BodyShapeCallRecord;
    description: ShapeDescriptionRecord;
    isCapsule: boolean;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class LayersFields {
    layer: number;
    mask: number;
}
export class TraitsFields {
    isStatic: boolean;
    sensor: boolean;
    oneWay: boolean;
}
export class BodyOptionsRecord {
    static take(): BodyOptionsRecord;
    layers: LayersFields;
    traits: TraitsFields;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class AddBodyCallRecord {
    static take(): AddBodyCallRecord;
    shape: BodyShapeCallRecord;
    options: BodyOptionsRecord;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class PositionsCallRecord {
    static take(): PositionsCallRecord;
    rows: RowsArgument;
    ids: ColumnArgument;
    x: ColumnArgument;
    y: ColumnArgument;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class PairListRecord {
    static take(): PairListRecord;
    count: number;
    /** @type {any} */ a: any;
    /** @type {any} */ b: any;
    release(): this;
    /** @type {any} */ list: any;
    spare: number;
    /** @param {any} list @param {number} spare Room to add to new arrays. */
    open(list: any, spare?: number): this;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    close(): any;
    /** @param {WasmModule} module */
    finish(module: WasmModule): any;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class ContactListRecord {
    static take(): ContactListRecord;
    count: number;
    /** @type {any} */ a: any;
    /** @type {any} */ b: any;
    /** @type {any} */ depth: any;
    /** @type {any} */ normalX: any;
    /** @type {any} */ normalY: any;
    release(): this;
    /** @type {any} */ list: any;
    spare: number;
    /** @param {any} list @param {number} spare Room to add to new arrays. */
    open(list: any, spare?: number): this;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    close(): any;
    /** @param {WasmModule} module */
    finish(module: WasmModule): any;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class UpdateRecord {
    static take(): UpdateRecord;
    entered: PairListRecord;
    exited: PairListRecord;
    contacts: ContactListRecord;
    release(): this;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class FilterOptionsRecord {
    static take(): FilterOptionsRecord;
    mask: number;
    ignore: number;
    ignored: ArrayArgument;
    sensors: boolean;
    oneWay: boolean;
    up: Vec2Record;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class WorldHitRecord {
    static take(): WorldHitRecord;
    t: number;
    point: Vec2Record;
    normal: Vec2Record;
    startedInside: boolean;
    atCorner: boolean;
    id: number;
    column: number;
    row: number;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class WorldRayCallRecord {
    static take(): WorldRayCallRecord;
    from: Vec2Record;
    to: Vec2Record;
    filter: FilterOptionsRecord;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class WorldSweepCallRecord {
    static take(): WorldSweepCallRecord;
    shape: ShapeDescriptionRecord;
    delta: Vec2Record;
    filter: FilterOptionsRecord;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class WorldHitListRecord {
    static take(): WorldHitListRecord;
    count: number;
    /** @type {any} */ id: any;
    /** @type {any} */ t: any;
    /** @type {any} */ x: any;
    /** @type {any} */ y: any;
    /** @type {any} */ normalX: any;
    /** @type {any} */ normalY: any;
    release(): this;
    /** @type {any} */ list: any;
    spare: number;
    /** @param {any} list @param {number} spare Room to add to new arrays. */
    open(list: any, spare?: number): this;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    close(): any;
    /** @param {WasmModule} module */
    finish(module: WasmModule): any;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class VisibilityCallRecord {
    static take(): VisibilityCallRecord;
    origin: Vec2Record;
    radius: number;
    filter: FilterOptionsRecord;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class WorldRaysCallRecord {
    static take(): WorldRaysCallRecord;
    starts: SetArgument;
    endX: ColumnArgument;
    endY: ColumnArgument;
    layered: boolean;
    filter: FilterOptionsRecord;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class SlideManyCallRecord {
    static take(): SlideManyCallRecord;
    set: SetArgument;
    vx: ColumnArgument;
    vy: ColumnArgument;
    dt: number;
    filter: FilterOptionsRecord;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class BumpListRecord {
    static take(): BumpListRecord;
    count: number;
    /** @type {any} */ index: any;
    /** @type {any} */ id: any;
    /** @type {any} */ normalX: any;
    /** @type {any} */ normalY: any;
    skipped: number;
    release(): this;
    /** @type {any} */ list: any;
    spare: number;
    /** @param {any} list @param {number} spare Room to add to new arrays. */
    open(list: any, spare?: number): this;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    close(): any;
    /** @param {WasmModule} module */
    finish(module: WasmModule): any;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class BumpsRecord {
    static take(): BumpsRecord;
    hits: BumpListRecord;
    crushed: IndexListRecord;
    release(): this;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class WorldQueryCallRecord {
    static take(): WorldQueryCallRecord;
    shape: ShapeDescriptionRecord;
    filter: FilterOptionsRecord;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class WorldNearestCallRecord {
    static take(): WorldNearestCallRecord;
    point: Vec2Record;
    most: number;
    maxDistance: number;
    filter: FilterOptionsRecord;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class OutlinesCallRecord {
    static take(): OutlinesCallRecord;
    area: ShapeDescriptionRecord;
    filter: FilterOptionsRecord;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class SegmentListRecord {
    static take(): SegmentListRecord;
    count: number;
    /** @type {any} */ x1: any;
    /** @type {any} */ y1: any;
    /** @type {any} */ x2: any;
    /** @type {any} */ y2: any;
    /** @type {any} */ id: any;
    release(): this;
    /** @type {any} */ list: any;
    spare: number;
    /** @param {any} list @param {number} spare Room to add to new arrays. */
    open(list: any, spare?: number): this;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    close(): any;
    /** @param {WasmModule} module */
    finish(module: WasmModule): any;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class RasterizeCallRecord {
    static take(): RasterizeCallRecord;
    area: ShapeDescriptionRecord;
    tileSize: Vec2Record;
    filter: FilterOptionsRecord;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class RasterRecord {
    static take(): RasterRecord;
    tiles: ArrayArgument;
    coverage: ArrayArgument;
    outlines: ArrayArgument;
    columns: number;
    corner: Vec2Record;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class MoveOptionsFields {
    mask: number;
    sensors: boolean;
}
export class SlideOptionsFields {
    up: Vec2Record;
    maxSlope: number;
    snap: number;
    step: number;
    dropThrough: boolean;
    move: MoveOptionsFields;
    push: number;
    nudge: number;
}
export class SlideCallRecord {
    static take(): SlideCallRecord;
    velocity: Vec2Record;
    dt: number;
    options: SlideOptionsFields;
    ignored: ArrayArgument;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class BounceOptionsFields {
    restitution: number;
    maxHits: number;
    move: MoveOptionsFields;
}
export class BounceCallRecord {
    static take(): BounceCallRecord;
    velocity: Vec2Record;
    dt: number;
    options: BounceOptionsFields;
    ignored: ArrayArgument;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class CarryCallRecord {
    static take(): CarryCallRecord;
    delta: Vec2Record;
    turn: number;
    mask: number;
    ignored: ArrayArgument;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class MoveHitListRecord {
    static take(): MoveHitListRecord;
    /** @type {any} */ id: any;
    /** @type {any} */ column: any;
    /** @type {any} */ row: any;
    /** @type {any} */ x: any;
    /** @type {any} */ y: any;
    /** @type {any} */ normalX: any;
    /** @type {any} */ normalY: any;
    count: number;
    release(): this;
    /** @type {any} */ list: any;
    spare: number;
    /** @param {any} list @param {number} spare Room to add to new arrays. */
    open(list: any, spare?: number): this;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    close(): any;
    /** @param {WasmModule} module */
    finish(module: WasmModule): any;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class SlideResultRecord {
    static take(): SlideResultRecord;
    velocity: Vec2Record;
    floorNormal: Vec2Record;
    floorId: number;
    wallNormal: Vec2Record;
    onWall: boolean;
    onCeiling: boolean;
    crushed: boolean;
    ground: number;
    hits: MoveHitListRecord;
    crossed: IndexListRecord;
    release(): this;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class BounceResultRecord {
    static take(): BounceResultRecord;
    velocity: Vec2Record;
    timeLeft: number;
    hits: MoveHitListRecord;
    crossed: IndexListRecord;
    release(): this;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class CarryResultRecord {
    static take(): CarryResultRecord;
    carried: IndexListRecord;
    crushed: IndexListRecord;
    release(): this;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class SnapshotBytesRecord {
    static take(): SnapshotBytesRecord;
    bytes: ArrayArgument;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class WorldSweepsCallRecord {
    static take(): WorldSweepsCallRecord;
    movers: SetArgument;
    vx: ColumnArgument;
    vy: ColumnArgument;
    dt: number;
    layered: boolean;
    filter: FilterOptionsRecord;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class TileKindRecord {
    static take(): TileKindRecord;
    tile: number;
    form: number;
    oneWay: boolean;
    left: number;
    right: number;
    shapeCount: number;
    frameCorner: Vec2Record;
    frameSize: Vec2Record;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
export class AddTileMapCallRecord {
    static take(): AddTileMapCallRecord;
    tiles: ArrayArgument;
    columns: number;
    tileSize: Vec2Record;
    position: Vec2Record;
    kinds: ArrayArgument;
    shapes: ArrayArgument;
    options: BodyOptionsRecord;
    release(): this;
    /** @param {WasmModule} module */
    stage(module: WasmModule): void;
    /** @param {WasmModule} module @param {number} at */
    write(module: WasmModule, at: number): void;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    lend<T>(module: WasmModule<T>, caller: string): T;
    /** @template T @param {WasmModule<T>} module @param {string} caller */
    send<T>(module: WasmModule<T>, caller: string): T;
}
export class TileListRecord {
    static take(): TileListRecord;
    count: number;
    /** @type {any} */ column: any;
    /** @type {any} */ row: any;
    release(): this;
    /** @type {any} */ list: any;
    spare: number;
    /** @param {any} list @param {number} spare Room to add to new arrays. */
    open(list: any, spare?: number): this;
    /** @param {WasmModule} module @param {number} at */
    read(module: WasmModule, at: number): void;
    close(): any;
    /** @param {WasmModule} module */
    finish(module: WasmModule): any;
    /** @param {WasmModule} module */
    receive(module: WasmModule): this;
}
import type { WasmModule } from '../bridge/module.js';
import { SetArgument } from '../bridge/sets.js';
import type { Prepared } from '../bridge/shelf.js';
import { ArrayArgument } from '../bridge/arrays.js';
import { ColumnArgument } from '../bridge/columns.js';
import { RowsArgument } from '../bridge/selection.js';
