// Files that are downloaded together: a line of JSON with their names and sizes, and then their bytes.

const NEW_LINE = 10;

/**
 * @param {[string, Uint8Array][]} files
 * @returns {Uint8Array[]} The parts of the pack, in order.
 */
export function partsOf(files) {
  const index = JSON.stringify(files.map(([name, bytes]) => [name, bytes.length]));
  return [new TextEncoder().encode(`${index}\n`), ...files.map(([, bytes]) => bytes)];
}

/**
 * @param {Uint8Array} pack
 * @returns {[string, Uint8Array][]}
 */
export function filesOf(pack) {
  let at = pack.indexOf(NEW_LINE) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(pack.subarray(0, at)));
  return index.map(([name, size]) => [name, pack.subarray(at, (at += size))]);
}
