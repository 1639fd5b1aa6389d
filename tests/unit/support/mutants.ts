/** Copies of a sound file or record with a few things wrong. */
import fc from 'fast-check';

const BYTES = fc.oneof(
  fc.uint8Array({ minLength: 1, maxLength: 4 }),
  fc.constantFrom(
    ...['\0', '\xff\xff\xff\xff', '\n', '"', '<', '\\', '9999999999'].map((text) =>
      Buffer.from(text, 'latin1'),
    ),
  ),
);

/** In a file of blocks, bytes are only overwritten or cut off, and most often near a block's start. */
export function mutantsOf(sound: Uint8Array, block?: number): fc.Arbitrary<Buffer> {
  const anywhere = fc.noBias(fc.nat(sound.length));
  const nearStart = fc.tuple(anywhere, fc.nat(24)).map(([at, offset]) => at - (at % (block ?? 1)) + offset);
  const change = fc.record({ at: fc.oneof(anywhere, nearStart), bytes: BYTES, removed: fc.nat(12) });
  const length = fc
    .option(anywhere, { nil: undefined, freq: 2 })
    .map((cut) => (cut && cut % 2 ? cut : undefined));
  return fc
    .tuple(fc.array(change, { minLength: 1, maxLength: 8 }), length)
    .map(([changes, end]) =>
      changes
        .reduce(
          (file, { at, bytes, removed }) =>
            Buffer.concat([
              file.subarray(0, at),
              bytes,
              file.subarray(at + (block ? bytes.length : removed)),
            ]),
          Buffer.from(sound),
        )
        .subarray(0, end),
    );
}

type Path = string[];

function leavesOf(value: unknown, path: Path = []): [Path, unknown][] {
  if (typeof value !== 'object' || value === null) return [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]));
}

const NUMBERS = [0, -1, 0.5, 1e-300, 1e-6, 1e4, 1e9, -1e9, 1e300, -1e300];
const MARKUP = `"'><script>1</script>`;
const TEXTS = ['', 'constructor', '__proto__', 'Mia', MARKUP, '\ud800\u202e', 'a'.repeat(300)];

/** Each value of a record in turn is replaced by each awkward one of its type. */
export function* withAwkwardValues<Record>(sound: Record): Generator<[string, Record]> {
  for (const [path, leaf] of leavesOf(sound)) {
    for (const value of typeof leaf === 'number' ? NUMBERS : typeof leaf === 'boolean' ? [!leaf] : TEXTS) {
      const mutant = structuredClone(sound);
      const owner = path
        .slice(0, -1)
        .reduce((outer, key) => Reflect.get(outer, key) as object, mutant as object);
      Reflect.set(owner, path.at(-1) ?? '', value);
      yield [`${path.join('.')} = ${JSON.stringify(value).slice(0, 30)}`, mutant];
    }
  }
}
