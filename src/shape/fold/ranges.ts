interface Range {
  readonly start: number;
  readonly bits: number;
}

/** An IPv4 range in the one spelling that arithmetic on it gives back. */
export function rangeOf(text: string): Range | undefined {
  const numbers = /^(\d{1,3})\.(\d{1,3})\.(\d{1,3})\.(\d{1,3})\/(\d\d?)$/.exec(text)?.slice(1) ?? [];
  if (numbers.some((number) => Number(number) > 255 || String(Number(number)) !== number)) return undefined;
  const bits = Number(numbers.pop());
  const start = numbers.reduce((sum, octet) => sum * 256 + Number(octet), 0);
  return bits <= 32 && start % 2 ** (32 - bits) === 0 ? { start, bits } : undefined;
}

/** The arguments that make `cidrsubnet` give each of `parts` from its own of `wholes`, if the same do for all. */
export function subnetOf(wholes: readonly string[], parts: readonly string[]): [number, number] | undefined {
  const found = parts.map((text, n): [number, number] | undefined => {
    const [whole, part] = [rangeOf(wholes[n] ?? ""), rangeOf(text)];
    if (!whole || !part || part.bits <= whole.bits) return undefined;
    const newBits = part.bits - whole.bits;
    const position = (part.start - whole.start) / 2 ** (32 - part.bits);
    return position >= 0 && position < 2 ** newBits ? [newBits, position] : undefined;
  });
  const [first] = found;
  return found.every((one) => one && one[0] === first?.[0] && one[1] === first[1]) ? first : undefined;
}
