/** In folded code, the topics of one area share a file until one of them is large enough for its own. */
const areas: Readonly<Record<string, readonly string[]>> = {
  security: ["iam", "single-sign-on", "keys", "certificates", "parameters", "directories", "cognito", "waf"],
  network: ["address-pools", "network", "security-groups", "endpoints", "connectivity", "service-discovery"],
  data: ["buckets", "messaging", "databases", "file-systems", "data-processing", "delivery-streams"],
  services: ["compute", "containers", "functions", "workflows", "apis", "build-pipelines", "events", "scaling"],
  traffic: ["load-balancers", "cdn", "dns"],
  operations: ["logs", "operations", "threat-detection", "compliance", "cost-management"],
};

const areaByTopic = new Map(Object.entries(areas).flatMap(([area, topics]) => topics.map((topic) => [topic, area])));

export function areaOf(topic: string): string | undefined {
  return areaByTopic.get(topic);
}

/** A role or a log group exists for what uses it, so a reader looks for it there. */
export const supportingTopics: ReadonlySet<string> = new Set(["iam", "logs"]);

/** The topic of a VPC's own parts, which repeat by zone and so read better as loops than as constructs. */
export const networkTopic = "network";

/** The topics after this one hold what triggers, scales, watches or names a service, and not the service itself. */
export const lastServiceTopic = "build-pipelines";
