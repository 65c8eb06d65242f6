/*! gamemath-wasm, MIT licence. It embeds code of musl, Emscripten and others: see THIRD_PARTY_NOTICES.md in the package. */
export{t as loadTiledMap}from"./chunks/tiled.js";