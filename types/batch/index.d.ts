export { preload } from "../bridge/module.js";
export * from "./types.js";
export * from "./positions.js";
export * from "./set-queries.js";
export * from "./crowds.js";
export { Path } from "../math/path.js";
export * as batch from "./kernels.js";
export { diffPairs } from "./pair-changes.js";
export { findContacts, findContactsBetween, findPairs, findPairsBetween } from "./pairs.js";
