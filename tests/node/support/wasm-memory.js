// Import this first. The package shows its memory to nobody, so it is caught as the module starts.

export let memory;

WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(target, args) {
    const instance = new target(...args);
    memory ??= Object.values(instance.exports).find((value) => value instanceof WebAssembly.Memory);
    return instance;
  },
});

export const wasmBytes = () => memory.buffer.byteLength;
