/**
 * Gives back the memory of bytes that will not be read again. Left to V8, some 50 MB of pictures pile up before
 * any are collected, and the process then keeps that room. Small buffers share their memory, and are left alone.
 */
export function free({ buffer, byteLength }: Buffer): void {
  if (buffer instanceof ArrayBuffer && buffer.byteLength === byteLength) buffer.transfer(0);
}
