export const namedRecipes: Map<string, NamedRecipe>;
/**
 * For each member of `ease` its curve and direction, and for each result of `bezierEasing` its control points.
 * @type {WeakMap<Easing, NamedRecipe | number[]>}
 */
export const easingRecipes: WeakMap<Easing, NamedRecipe | number[]>;
export type NamedRecipe = {
    curve: number;
    direction: number;
};
import type { Easing } from '../types.js';
