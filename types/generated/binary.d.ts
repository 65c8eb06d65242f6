declare function _default(): Uint8Array<any>;
export default _default;
