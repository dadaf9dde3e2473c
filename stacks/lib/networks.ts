/** Terraform's cidrsubnet for IPv4, worked out here: cidrSubnet("10.1.0.0/16", 8, 2) is "10.1.2.0/24". */
export function cidrSubnet(range: string, newBits: number, rangeNumber: number): string {
  const [address = "", length] = range.split("/");
  const bits = Number(length) + newBits;
  if (!/^(\d+\.){3}\d+$/.test(address) || !(bits <= 32) || rangeNumber >= 2 ** newBits) {
    throw new Error(`${range} is no IPv4 range with room for range ${rangeNumber} of ${newBits} more bits.`);
  }
  const start = address.split(".").reduce((sum, octet) => sum * 256 + Number(octet), 0);
  const first = start + rangeNumber * 2 ** (32 - bits);
  return `${[24, 16, 8, 0].map((shift) => (first >>> shift) & 255).join(".")}/${bits}`;
}
