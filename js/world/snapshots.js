// Saves and restores a world. world.js documents each.
export {};
