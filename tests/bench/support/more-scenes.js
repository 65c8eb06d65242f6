// Scenes in the form of scenes.js, with other things to trip over.

const side = (n, spacing) => spacing * Math.sqrt(n);

export const moreScenes = {
  sparse: (n, random) => () => [random() * side(n, 120), random() * side(n, 120), 12, 12],
  sideScroller: (n, random) => () => [random() * n, random() * 600, 8 + 24 * random(), 16 + 16 * random()],
  tiles: (n, random) => (row) => {
    const columns = Math.ceil(Math.sqrt(n));
    if (row % 10 === 0) return [random() * 16 * columns, random() * 16 * columns, 12, 20];
    return [16 * (row % columns), 16 * Math.floor(row / columns), 16, 16];
  },
  ring: (n, random) => () => {
    const angle = 2 * Math.PI * random();
    const radius = side(n, 40) * (1 + 0.05 * random());
    return [radius * Math.cos(angle), radius * Math.sin(angle), 6 + 6 * random(), 6 + 6 * random()];
  },
  needles: (n, random) => (row) => {
    const [x, y, length] = [random() * side(n, 40), random() * side(n, 40), 30 + 50 * random()];
    return row % 2 ? [x, y, length, 2] : [x, y, 2, length];
  },
};
