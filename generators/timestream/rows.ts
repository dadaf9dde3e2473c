import { beingDeleted, defineListed, defineUnlisted, ownedBy, unsupported } from "../kit";

const influx = { service: "timestreaminfluxdb", api: "timestream-influxdb" };

export const cluster = defineListed({
  type: "aws_timestreaminfluxdb_db_cluster",
  ...influx,
  operation: "ListDbClusters",
  items: "items",
  id: "{id}",
  name: "{name}",
  exposes: { id: "{id}", arn: "{arn}" },
  holdsData: true,
  rules: [
    { when: { field: "status", equals: ["DELETING", "DELETED"] }, verdict: beingDeleted("its state says so") },
    {
      when: { not: { field: "engineType", prefix: "INFLUXDB_V3" } },
      verdict: unsupported(
        "the code of an InfluxDB 2 cluster needs its first user and bucket, which AWS never returns",
      ),
    },
  ],
});

export const instance = defineListed({
  type: "aws_timestreaminfluxdb_db_instance",
  ...influx,
  operation: "ListDbInstances",
  items: "items",
  detail: { operation: "GetDbInstance", input: { identifier: "{id}" } },
  id: "{id}",
  name: "{name}",
  exposes: { id: "{id}", arn: "{arn}" },
  holdsData: true,
  rules: [
    { when: { present: "detail.dbClusterId" }, verdict: ownedBy("its cluster", "it has a dbClusterId") },
    { when: { field: "status", equals: ["DELETING", "DELETED"] }, verdict: beingDeleted("its state says so") },
  ],
});

export const unlisted = defineUnlisted({
  aws_timestreamquery_scheduled_query:
    "Timestream's API is reached through endpoint discovery, which this tool does not do.",
  aws_timestreamwrite_database: "Timestream's API is reached through endpoint discovery, which this tool does not do.",
  aws_timestreamwrite_table: "Timestream's API is reached through endpoint discovery, which this tool does not do.",
});
