import { DescribeRegionsCommand, EC2Client } from "@aws-sdk/client-ec2";
import type { Session } from "./session";

/** The regions that the account has enabled. It stands alone so that the large EC2 client loads only when needed. */
export async function describeRegions(session: Session, home: string): Promise<string[]> {
  const { Regions = [] } = await session.client(EC2Client, home).send(new DescribeRegionsCommand({}));
  return Regions.flatMap(({ RegionName }) => RegionName ?? []);
}
