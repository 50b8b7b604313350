// The module that Emscripten builds. web/api/core/ gives the types of its bindings.
export default function instantiate<Bindings>(): Promise<Bindings>;
