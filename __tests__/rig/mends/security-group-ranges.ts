import { defineMends, type Handler } from "../mend";

/** IpRange's reference: AWS stores the canonical form of a range, so 100.68.0.18/18 becomes 100.68.0.0/18. */
const clearHostBits: Handler = ({ params }) => {
  for (const name of Object.keys(params).filter((key) => key.endsWith("CidrIp"))) {
    const [a, b, c, d, length] = String(params[name]).split(/[./]/).map(Number);
    const address = ((a! * 256 + b!) * 256 + c!) * 256 + d!;
    const network = address - (address % 2 ** (32 - length!));
    params[name] = `${[24, 16, 8, 0].map((shift) => (network >>> shift) & 255).join(".")}/${length}`;
  }
};

export default defineMends("ec2", {
  AuthorizeSecurityGroupIngress: clearHostBits,
  AuthorizeSecurityGroupEgress: clearHostBits,
  RevokeSecurityGroupIngress: clearHostBits,
  RevokeSecurityGroupEgress: clearHostBits,
});
