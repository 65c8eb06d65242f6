export { preload } from "../bridge/module.js";
export * from "./types.js";
export * from "./factories.js";
export * from "./measures.js";
export * from "./queries.js";
