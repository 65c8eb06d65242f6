export { preload } from "../bridge/module.js";
export * from "./body-types.js";
export * from "./cast-types.js";
export * from "./mover-types.js";
export * from "./tile-types.js";
export { World } from "./world.js";
