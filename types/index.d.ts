export * from "./math/index.js";
export * from "./shapes/index.js";
export * from "./batch/index.js";
export * from "./world/index.js";
export * from "./navigation/index.js";
