export * from "./batch/types.js";
export * from "./math/types.js";
export * from "./navigation/types.js";
export * from "./shapes/types.js";
export * from "./world/body-types.js";
export * from "./world/cast-types.js";
export * from "./world/mover-types.js";
export * from "./world/tile-types.js";
