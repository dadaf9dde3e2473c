import { entriesOf, typesWith } from "../tables/facts";
import { services } from "../tables/services.generated";

/** A file of generated code, and the services whose resources go in it. */
export interface Topic {
  readonly name: string;
  readonly services: readonly string[];
  /** Types that start so come here, whatever their service. */
  readonly typePrefix?: string;
  /** Each VPC gets a file of its own. */
  readonly perVpc?: true;
}

/** In the order in which they usually refer to each other. A service that names none gets a file of its own, last. */
const order: readonly Omit<Topic, "services">[] = [
  { name: "iam" },
  { name: "single-sign-on" },
  { name: "keys" },
  { name: "logs" },
  { name: "certificates" },
  { name: "buckets" },
  { name: "parameters" },
  { name: "address-pools" },
  { name: "network", perVpc: true },
  { name: "security-groups", perVpc: true },
  { name: "endpoints", perVpc: true },
  { name: "connectivity" },
  { name: "directories" },
  { name: "service-discovery" },
  { name: "messaging" },
  { name: "cognito" },
  { name: "databases" },
  { name: "file-systems" },
  { name: "data-processing" },
  { name: "delivery-streams" },
  { name: "waf" },
  { name: "load-balancers", perVpc: true },
  { name: "compute" },
  { name: "containers" },
  { name: "functions" },
  { name: "workflows" },
  { name: "apis" },
  { name: "build-pipelines" },
  { name: "events", typePrefix: "aws_cloudwatch_event_" },
  { name: "scaling" },
  { name: "operations" },
  { name: "cdn" },
  { name: "dns" },
  { name: "threat-detection" },
  { name: "compliance" },
  { name: "cost-management" },
];

const placed = services
  .flatMap(({ topics = {} }) => Object.entries(topics))
  .sort(([, a], [, b]) => (a.rank ?? 0) - (b.rank ?? 0));

export const topics: readonly Topic[] = order.map((one) => ({
  ...one,
  services: placed.filter(([, { topic }]) => topic === one.name).map(([service]) => service),
}));

export const vpcType = "aws_vpc";
export const subnetType = "aws_subnet";

/** Whatever links to one of these lives in the same VPC. */
export const vpcAnchors: readonly string[] = typesWith("vpcAnchor");

/** What the report's diagram of a VPC shows, in order, each with what it calls the type. */
export const diagramTypes: Readonly<Record<string, string>> = Object.fromEntries(
  entriesOf("diagram")
    .sort(([, a], [, b]) => a.rank - b.rank)
    .map(([type, { label }]) => [type, label]),
);
