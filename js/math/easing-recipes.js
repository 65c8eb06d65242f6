// How the core knows each easing. This imports no wasm module, so that `batch.ease` bundles only its own.
import {
  EASING_CURVE_LINEAR,
  EASING_CURVE_NAMES,
  EASING_DIRECTION_IN,
  EASING_DIRECTION_NAMES,
} from '../generated/constants.js';

/** @import { Easing } from '../types.js' */
/** @typedef {{ curve: number, direction: number }} NamedRecipe */

function recipesByName() {
  /** @type {Map<string, NamedRecipe>} */
  const recipes = new Map();
  EASING_CURVE_NAMES.forEach((curveName, curve) => {
    EASING_DIRECTION_NAMES.forEach((directionName, direction) => {
      const linear = curve === EASING_CURVE_LINEAR;
      if (linear && direction !== EASING_DIRECTION_IN) return;
      recipes.set(curveName.toLowerCase() + (linear ? '' : directionName), { curve, direction });
    });
  });
  return recipes;
}

export const namedRecipes = /* @__PURE__ */ recipesByName();

/**
 * For each member of `ease` its curve and direction, and for each result of `bezierEasing` its control points.
 * @type {WeakMap<Easing, NamedRecipe | number[]>}
 */
export const easingRecipes = /* @__PURE__ */ new WeakMap();
