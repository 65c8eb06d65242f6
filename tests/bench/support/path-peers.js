// Other path finders on a square map. Each takes two cells, and returns the length of its path in cells.
import EasyStar from 'easystarjs';
import createPlanner from 'l1-path-finder';
import ndarray from 'ndarray';
import PF from 'pathfinding';

const rowsOf = (tiles, side) =>
  Array.from({ length: side }, (_, row) => [...tiles.subarray(row * side, (row + 1) * side)]);

const placeOf = (cell, side) => [cell % side, Math.floor(cell / side)];

/** A search marks the grid's nodes. Wiping them is faster than the clone that the README suggests. */
export function onPathfinding(tiles, side, Finder) {
  const grid = new PF.Grid(rowsOf(tiles, side));
  const nodes = grid.nodes.flat();
  const finder = Finder({
    diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: PF.Heuristic.octile,
  });
  return (from, to) => {
    for (const node of nodes) {
      if (node.opened) Object.assign(node, { opened: false, closed: false, h: 0, parent: null });
    }
    return PF.Util.pathLength(finder.findPath(...placeOf(from, side), ...placeOf(to, side), grid));
  };
}

export const PATHFINDING_FINDERS = [(options) => new PF.AStarFinder(options), PF.JumpPointFinder];

export function onEasyStar(tiles, side) {
  const finder = new EasyStar.js();
  finder.setGrid(rowsOf(tiles, side));
  finder.setAcceptableTiles([0]);
  finder.enableDiagonals();
  finder.disableCornerCutting();
  finder.enableSync();
  return (from, to) => {
    let points;
    finder.findPath(...placeOf(from, side), ...placeOf(to, side), (found) => (points = found));
    finder.calculate();
    return PF.Util.pathLength(points.map(({ x, y }) => [x, y]));
  };
}

/** Four ways only. Its first axis is the row. */
export function onL1(tiles, side) {
  const planner = createPlanner(ndarray(tiles, [side, side]));
  const path = [];
  return (from, to) => {
    path.length = 0;
    return planner.search(Math.floor(from / side), from % side, Math.floor(to / side), to % side, path);
  };
}
