// Moves rows of columns, and casts rays from them, through a world. world.js documents each.
export {};
