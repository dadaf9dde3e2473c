import { isIPv6 } from "node:net";

interface Range {
  readonly start: bigint;
  readonly length: number;
}

const width = 128;
/** Terraform's `cidrsubnet` refuses to add more bits than this. */
const maxNewBits = 32;

function parse(text: string): Range | undefined {
  const [address = "", length] = text.split("/");
  if (!isIPv6(address) || /[.%]/.test(address) || !/^\d{1,2}$/.test(length ?? "")) return undefined;
  const [head = [], tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  return { start: BigInt(`0x${groups.map((group) => group.padStart(4, "0")).join("")}`), length: Number(length) };
}

/** What Terraform's `cidrsubnet` gives for an IPv6 range. */
export function subnetOf(outer: string, newBits: number, index: number): string | undefined {
  const range = parse(outer);
  const length = (range?.length ?? 0) + newBits;
  if (!range || newBits > maxNewBits || length > width || index >= 2 ** newBits) return undefined;
  const digits = (range.start + (BigInt(index) << BigInt(width - length))).toString(16).padStart(32, "0");
  // A URL's host is in the same shortest form that Terraform writes.
  return `${new URL(`http://[${digits.replace(/.{4}(?!$)/g, "$&:")}]`).hostname.slice(1, -1)}/${length}`;
}

/** The arguments for which `cidrsubnet` gives exactly `inner`, if there are any. */
export function subnetArguments(outer: string, inner: string): [newBits: number, index: number] | undefined {
  const [whole, part] = [parse(outer), parse(inner)];
  if (!whole || !part || part.length <= whole.length || part.start < whole.start) return undefined;
  const [newBits, index] = [
    part.length - whole.length,
    Number((part.start - whole.start) >> BigInt(width - part.length)),
  ];
  return subnetOf(outer, newBits, index) === inner ? [newBits, index] : undefined;
}
