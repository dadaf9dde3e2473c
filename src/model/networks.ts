import * as z from "zod";

const isIPv4 = (address: string): boolean => z.regexes.ipv4.test(address);
const isIPv6 = (address: string): boolean => address.includes(":") && URL.canParse(`http://[${address}]`);

/** A CIDR block as EC2 stores it: without host bits, and for IPv6 in its shortest form. Nothing, if it is no block. */
export function canonicalNetwork(text: string): string | undefined {
  const [, address = "", length] = /^([\da-f.:]+)\/(\d{1,3})$/i.exec(text) ?? [];
  const prefix = Number(length);
  if (isIPv4(address) && prefix <= 32)
    return `${masked(address.split(".").map(Number), 8, prefix).join(".")}/${prefix}`;
  if (!isIPv6(address) || prefix > 128) return undefined;
  const [head = [], tail = []] = shortest(address)
    .split("::")
    .map((half) => half.split(":").map((group) => parseInt(group || "0", 16)));
  const groups = [...head, ...Array.from({ length: 8 - head.length - tail.length }, () => 0), ...tail];
  const digits = masked(groups, 16, prefix).map((group) => group.toString(16));
  return `${shortest(digits.join(":"))}/${prefix}`;
}

/** Whether a text is a CIDR block whose address is not that of its network, such as 10.0.0.7/24. */
export function hasHostBits(text: string): boolean {
  const [address = ""] = text.split("/", 1);
  const [network] = canonicalNetwork(text)?.split("/") ?? [];
  return network !== undefined && network !== (isIPv6(address) ? shortest(address) : address);
}

/** How many blocks with so many host bits a range holds. */
export function blocksWithin(range: string, hostBits: number): number {
  return Math.floor(2 ** ((range.includes(":") ? 128 : 32) - Number(range.split("/")[1]) - hostBits));
}

function masked(groups: readonly number[], width: number, prefix: number): number[] {
  return groups.map((group, n) => {
    const hostBits = Math.min(width, Math.max(0, (n + 1) * width - prefix));
    return (group >> hostBits) << hostBits;
  });
}

function shortest(address: string): string {
  return new URL(`http://[${address}]`).hostname.slice(1, -1);
}
