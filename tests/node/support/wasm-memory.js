// Import this first. The package shows its memories to nobody, so each is caught as its module starts.
export const memories = [];

WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(target, args) {
    const instance = new target(...args);
    memories.push(Object.values(instance.exports).find((value) => value instanceof WebAssembly.Memory));
    return instance;
  },
});

export const wasmBytes = () => memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0);
