/** The regions that the provider accepts, by partition. The first of each serves its global services. */
export const partitionRegions: Readonly<Record<string, readonly string[]>> = {
  aws: `us-east-1 us-east-2 us-west-1 us-west-2 af-south-1 ap-east-1 ap-east-2 ap-northeast-1 ap-northeast-2
    ap-northeast-3 ap-south-1 ap-south-2 ap-southeast-1 ap-southeast-2 ap-southeast-3 ap-southeast-4 ap-southeast-5
    ap-southeast-6 ap-southeast-7 ca-central-1 ca-west-1 eu-central-1 eu-central-2 eu-north-1 eu-south-1 eu-south-2
    eu-west-1 eu-west-2 eu-west-3 il-central-1 me-central-1 me-south-1 mx-central-1 sa-east-1`.split(/\s+/),
  "aws-us-gov": ["us-gov-west-1", "us-gov-east-1"],
  "aws-cn": ["cn-northwest-1", "cn-north-1"],
  "aws-eusc": ["eusc-de-east-1"],
};

const enabledByDefault =
  /^(us-|ca-central-1|eu-(west-|central-1|north-1)|ap-(northeast-|southeast-[12]$|south-1)|sa-east-1|cn-|eusc-)/;

/** Whether an account has to enable the region before it can use it, as with all that opened after March 2019. */
export function needsOptIn(region: string): boolean {
  return !enabledByDefault.test(region);
}

export function globalHome(partition: string): string {
  return partitionRegions[partition]?.[0] ?? "us-east-1";
}

export const knownRegions: readonly string[] = Object.values(partitionRegions).flat();

/** Whether a name has the form of a region's, as that of a region newer than the provider has. */
export function looksLikeRegion(name: string): boolean {
  return /^[a-z]{2,4}(-[a-z]{2,5})?-(central|north|south|(north|south)?(east|west))-[1-9]\d?$/.test(name);
}

/** GovCloud lacks these services, and the SDK would send their calls to the commercial partition, which refuses them. */
export function leavesPartition(serviceId: string, region: string): boolean {
  return region.startsWith("us-gov-") && ["Budgets", "CloudFront"].includes(serviceId);
}
