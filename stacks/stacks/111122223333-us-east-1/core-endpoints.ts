import type { RouteTable } from "@cdktf/provider-aws/lib/route-table";
import type { SecurityGroup } from "@cdktf/provider-aws/lib/security-group";
import type { Construct } from "constructs";
import { NetworkInterface } from "../../aws/network-interface";
import type { Subnet } from "../../aws/subnet";
import type { Vpc } from "../../aws/vpc";
import { VpcEndpoint } from "../../aws/vpc-endpoint";

interface Dependencies {
  coreApp: SecurityGroup;
  corePrivate: RouteTable;
  corePrivateA: Subnet;
  coreVpc: Vpc;
}

export function coreEndpoints(scope: Construct, { coreApp, corePrivate, corePrivateA, coreVpc }: Dependencies) {
  new VpcEndpoint(scope, "endpoint_ecr_api", {
    vpcId: coreVpc.id,
    vpcEndpointType: "Interface",
    serviceName: "com.amazonaws.us-east-1.ecr.api",
    subnetIds: [corePrivateA.id],
    securityGroupIds: [coreApp.id],
    privateDnsEnabled: true,
  });

  new VpcEndpoint(scope, "endpoint_s3", {
    vpcId: coreVpc.id,
    serviceName: "com.amazonaws.us-east-1.s3",
    routeTableIds: [corePrivate.id],
    policy: JSON.stringify({
      Version: "2012-10-17",
      Statement: [
        {
          Effect: "Allow",
          Principal: "*",
          Action: "s3:*",
          Resource: "*",
          Condition: { StringEquals: { "aws:ResourceAccount": "111122223333" } },
        },
      ],
    }),
  });

  new NetworkInterface(scope, "licence_server", {
    subnetId: corePrivateA.id,
    description: "Fixed addresses of the licence server",
    securityGroups: [coreApp.id],
    privateIpList: ["10.40.10.90", "10.40.10.21", "10.40.10.20"],
    privateIpListEnabled: true,
    tags: { Name: "licence-server" },
    lifecycle: {
      // Import leaves this switch unset. Remove this line before you edit the list of addresses.
      ignoreChanges: ["private_ip_list_enabled"],
    },
  });
}
