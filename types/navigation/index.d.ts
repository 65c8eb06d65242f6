export { preload } from "../bridge/module.js";
export * from "./types.js";
export { FlowField } from "./flow-field.js";
export { NavGrid } from "./nav-grid.js";
