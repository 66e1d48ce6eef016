import compiled from '#kernels';
import { entryOf } from '../collections.ts';

export interface Kernel {
  memory: WebAssembly.Memory;
}

const PAGE = 65_536;

const modules = new Map<string, WebAssembly.Module>();

/** A new instance of a kernel, with a memory of its own. */
export function startKernel<K extends Kernel>(name: keyof typeof compiled): K {
  const compile = (): WebAssembly.Module =>
    new WebAssembly.Module(Uint8Array.from(atob(compiled[name]), (byte) => byte.charCodeAt(0)));
  return new WebAssembly.Instance(entryOf(modules, name, compile)).exports as unknown as K;
}

/** Adds room for this many bytes, and gives all of the kernel's memory. */
export function grow({ memory }: Kernel, bytes: number): ArrayBuffer {
  memory.grow(Math.ceil(bytes / PAGE));
  return memory.buffer;
}
