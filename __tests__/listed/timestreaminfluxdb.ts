import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "timestream-influxdb CreateDbInstance",
      input: {
        name: "metrics",
        password: "seededPassword1",
        dbInstanceType: "db.influx.medium",
        dbStorageType: "InfluxIOIncludedT1",
        deploymentType: "SINGLE_AZ",
        allocatedStorage: 40,
        vpcSubnetIds: ["subnet-0123456789abcdef0"],
        vpcSecurityGroupIds: ["sg-0123456789abcdef0"],
      },
      type: "aws_timestreaminfluxdb_db_instance",
      holds: { name: "metrics", allocated_storage: 40 },
    },
  ],
});
