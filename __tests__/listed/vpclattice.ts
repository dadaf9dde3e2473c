import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "vpc-lattice CreateServiceNetwork",
      input: { name: "shop", authType: "AWS_IAM" },
      as: "network",
      type: "aws_vpclattice_service_network",
      holds: { auth_type: "AWS_IAM" },
    },
    {
      call: "vpc-lattice CreateService",
      input: { name: "orders", authType: "AWS_IAM" },
      as: "service",
      type: "aws_vpclattice_service",
      holds: { name: "orders" },
    },
    {
      call: "vpc-lattice CreateAccessLogSubscription",
      input: { resourceIdentifier: "{{network.id}}", destinationArn: "arn:aws:s3:::lattice-logs" },
      type: "aws_vpclattice_access_log_subscription",
      holds: { destination_arn: "arn:aws:s3:::lattice-logs" },
    },
    {
      call: "vpc-lattice PutAuthPolicy",
      input: {
        resourceIdentifier: "{{service.arn}}",
        policy:
          '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"AWS": "arn:aws:iam::210987654321:root"}, "Action": "vpc-lattice-svcs:Invoke", "Resource": "*"}]}',
      },
      type: "aws_vpclattice_auth_policy",
      plans: { resource_identifier: "{{service.arn}}" },
    },
    {
      call: "vpc-lattice PutResourcePolicy",
      input: {
        resourceArn: "{{network.arn}}",
        policy:
          '{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"AWS": "arn:aws:iam::210987654321:root"}, "Action": "vpc-lattice:GetServiceNetwork", "Resource": "*"}]}',
      },
      type: "aws_vpclattice_resource_policy",
      plans: { resource_arn: "{{network.arn}}" },
    },
  ],
});
