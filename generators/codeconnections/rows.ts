import { defineListed, ownedBy, type Condition } from "../kit";

const codeConnections = { service: "codeconnections", api: "codeconnections" };

// The service was renamed. An object keeps the ARN that it was made with, which decides its type.
const formerName = /^arn:[\w-]+:codestar-connections:/;

const connectionKinds: Record<string, Condition> = {
  aws_codestarconnections_connection: { field: "ConnectionArn", pattern: formerName },
  aws_codeconnections_connection: { present: "ConnectionArn" },
};

export const connections = Object.keys(connectionKinds).map((type) =>
  defineListed({
    type,
    ...codeConnections,
    operation: "ListConnections",
    items: "Connections",
    where: connectionKinds,
    id: "{ConnectionArn}",
    name: "{ConnectionName}",
    exposes: { arn: "{ConnectionArn}" },
    rules: [
      {
        when: { field: "OwnerAccountId", differs: "{account}" },
        verdict: ownedBy("another account", "it is shared with this one"),
      },
    ],
  }),
);

const hostKinds: Record<string, Condition> = {
  aws_codestarconnections_host: { field: "HostArn", pattern: formerName },
  aws_codeconnections_host: { present: "HostArn" },
};

export const hosts = Object.keys(hostKinds).map((type) =>
  defineListed({
    type,
    ...codeConnections,
    operation: "ListHosts",
    items: "Hosts",
    where: hostKinds,
    id: "{HostArn}",
    name: "{Name}",
    exposes: { arn: "{HostArn}" },
    vpcId: "{VpcConfiguration.VpcId}",
  }),
);
