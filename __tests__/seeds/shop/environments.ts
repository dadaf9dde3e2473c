import { CloudWatch, type PutMetricAlarmInput } from "@aws-sdk/client-cloudwatch";
import type { Account } from "../../rig";
import { pairs } from "../load-balancers";

export const domain = "shop.example.com";

export const environments = [
  { name: "prod", net: "10.20", host: domain, databaseClass: "db.m7g.large", tasks: 3, logDays: 90, release: "4.2.0" },
  {
    ...{ name: "staging", net: "10.10", host: `staging.${domain}` },
    ...{ databaseClass: "db.t4g.micro", tasks: 1, logDays: 14, release: "4.3.0" },
  },
] as const;

export type Environment = (typeof environments)[number];

export const services = [
  { name: "billing", priority: 10, memory: "1024" },
  { name: "orders", priority: 20, memory: "1024" },
  { name: "shipping", priority: 30, memory: "2048" },
] as const;

export interface Shared {
  zoneId: string;
  images: Record<string, string>;
  onCall: string;
}

export const tagsFor = (Environment: string) => ({ Project: "shop", Environment, CostCenter: "4711" });

/** An alarm that pages when a metric's maximum passes its threshold. */
export async function addAlarm(
  account: Account,
  { name }: Environment,
  { onCall }: Shared,
  label: string,
  metric: Partial<PutMetricAlarmInput>,
) {
  await account.client(CloudWatch).putMetricAlarm({
    AlarmName: `shop-${name}-${label}`,
    ...{ Statistic: "Maximum", Period: 300, EvaluationPeriods: 2, ComparisonOperator: "GreaterThanThreshold" },
    ...{ AlarmActions: [onCall], Tags: pairs(tagsFor(name)), ...metric },
  });
}
