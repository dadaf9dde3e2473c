import type { Tag } from "@aws-sdk/client-ec2";
import { indexBy, optional, shared, tagMap, type Aws } from "../kit";
import { allVpcs } from "./listings";

const vpcsById = shared(async (aws) => indexBy(await allVpcs(aws), (vpc) => vpc.VpcId));

/** What AWS makes with a VPC rarely has a Name tag, so it is named after the VPC: "core default group". */
export async function defaultName(part: { VpcId?: string; Tags?: Tag[] }, role: string, aws: Aws): Promise<string> {
  const own = tagMap(part.Tags).Name;
  if (own) return own;
  const vpc = (await optional(aws, vpcsById(aws), "what comes with a VPC is named after the VPC's id"))?.get(
    part.VpcId,
  );
  const vpcName = tagMap(vpc?.Tags).Name || (vpc?.IsDefault ? "default vpc" : part.VpcId);
  return vpcName ? `${vpcName} ${role}` : role;
}
