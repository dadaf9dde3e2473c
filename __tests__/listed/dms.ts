import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    { call: "ec2 CreateVpc", input: { CidrBlock: "10.63.0.0/16" }, as: "vpc" },
    {
      call: "ec2 CreateSubnet",
      input: { VpcId: "{{vpc.Vpc.VpcId}}", CidrBlock: "10.63.0.0/24", AvailabilityZone: "{{region}}a" },
      as: "a",
    },
    {
      call: "ec2 CreateSubnet",
      input: { VpcId: "{{vpc.Vpc.VpcId}}", CidrBlock: "10.63.1.0/24", AvailabilityZone: "{{region}}b" },
      as: "b",
    },
    {
      call: "dms CreateReplicationSubnetGroup",
      input: {
        ReplicationSubnetGroupIdentifier: "private",
        ReplicationSubnetGroupDescription: "Private",
        SubnetIds: ["{{a.Subnet.SubnetId}}", "{{b.Subnet.SubnetId}}"],
      },
      type: "aws_dms_replication_subnet_group",
      holds: { replication_subnet_group_description: "Private" },
    },
    {
      call: "dms CreateReplicationInstance",
      input: {
        ReplicationInstanceIdentifier: "mover",
        ReplicationInstanceClass: "dms.t3.small",
        AllocatedStorage: 20,
        ReplicationSubnetGroupIdentifier: "private",
      },
      as: "instance",
      type: "aws_dms_replication_instance",
      holds: { replication_instance_class: "dms.t3.small" },
    },
    {
      call: "dms CreateEndpoint",
      input: {
        EndpointIdentifier: "shop",
        EndpointType: "source",
        EngineName: "mysql",
        ServerName: "db.example.com",
        Port: 3306,
        Username: "reader",
      },
      as: "source",
      type: "aws_dms_endpoint",
      holds: { server_name: "db.example.com" },
    },
    {
      call: "dms CreateEndpoint",
      input: {
        EndpointIdentifier: "landing",
        EndpointType: "target",
        EngineName: "s3",
        S3Settings: { BucketName: "landing", ServiceAccessRoleArn: "{{role}}" },
      },
      as: "target",
      type: "aws_dms_s3_endpoint",
      holds: { bucket_name: "landing" },
    },
    {
      call: "dms CreateReplicationTask",
      input: {
        ReplicationTaskIdentifier: "copy",
        SourceEndpointArn: "{{source.Endpoint.EndpointArn}}",
        TargetEndpointArn: "{{target.Endpoint.EndpointArn}}",
        ReplicationInstanceArn: "{{instance.ReplicationInstance.ReplicationInstanceArn}}",
        MigrationType: "full-load",
        TableMappings: '{"rules":[]}',
      },
      type: "aws_dms_replication_task",
      holds: { migration_type: "full-load" },
    },
  ],
});
