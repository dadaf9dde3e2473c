import type { Mix } from "../mix";
import { id } from "./ec2";
import { arn, nameOf, page, tagList, times, type Handlers } from "./kit";

/** The tagging API lists every tagged regional object again. */
export function tagging(mix: Mix): Handlers {
  const ec2 = (kind: string, prefix: string, count: number): string[] =>
    times(count, (n) => arn("ec2", `${kind}/${id(prefix, n)}`));
  const all = [
    ec2("vpc", "vpc", mix.vpcs),
    ec2("internet-gateway", "igw", mix.vpcs),
    ec2("subnet", "subnet", mix.subnets),
    ec2("route-table", "rtb", mix.routeTables),
    ec2("security-group", "sg", mix.securityGroups),
    ec2("instance", "i", mix.instances),
    times(mix.queues, (n) => arn("sqs", nameOf("jobs", n))),
    times(mix.topics, (n) => arn("sns", nameOf("events", n))),
    times(mix.buckets, (n) => `arn:aws:s3:::${nameOf("data", n)}`),
    times(mix.logGroups, (n) => arn("logs", `log-group:/aws/lambda/${nameOf("handler", n)}`)),
    times(mix.functions, (n) => arn("lambda", `function:${nameOf("handler", n)}`)),
  ].flatMap((arns) => arns.map((ResourceARN, n) => ({ ResourceARN, Tags: tagList(n) })));
  return {
    GetResources({ PaginationToken, ResourcesPerPage }) {
      const { items, next } = page(all, PaginationToken, ResourcesPerPage, 100);
      return { ResourceTagMappingList: items, PaginationToken: next ?? "" };
    },
  };
}
