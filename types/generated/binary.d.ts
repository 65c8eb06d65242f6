declare function _default(): Uint8Array<ArrayBuffer>;
export default _default;
