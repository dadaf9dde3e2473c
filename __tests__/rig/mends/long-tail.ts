import { defineMends, edit, type Handler, list, type Tree } from "../mend";

/** Small gaps in the services whose types the provider reads. */

const empty =
  (body: Tree = {}): Handler =>
  (call) =>
    call.answer(body);

/** moto writes these times as text, where the protocol has seconds. */
function timesInSeconds(...names: string[]): Handler {
  const convert = (node: Tree): void => {
    for (const [key, value] of Object.entries(node ?? {})) {
      if (typeof value === "object") convert(value);
      else if (typeof value === "string" && names.includes(key)) node[key] = Date.parse(value) / 1000;
    }
  };
  return edit(convert);
}

export const times = [
  defineMends("codedeploy", { "*": timesInSeconds("createTime") }, "codedeploy GetApplication"),
  defineMends("codepipeline", { "*": timesInSeconds("created", "updated") }, "codepipeline GetPipeline"),
];

/** moto cannot make these, so it has none. */
export const absent = [
  defineMends("apigateway", { GetDocumentationParts: empty({ item: [] }) }),
  defineMends("apigatewayv2", { GetRouteResponses: empty({ items: [] }) }),
  defineMends("budgets", { ListTagsForResource: empty() }),
  defineMends("elasticbeanstalk", {
    ListTagsForResource: (call) => (call.params.ResourceArn.includes(":application/") ? call.answer() : undefined),
  }),
  defineMends("iot", { ListTagsForResource: empty() }),
  defineMends("swf", { ListTagsForResource: empty() }),
];

export const kafka = defineMends("kafka", {
  ListClusters: edit((body) => body.clusterInfoList.forEach((cluster: Tree) => (cluster.creationTime += "Z"))),
  DescribeCluster: edit(({ clusterInfo }) => {
    clusterInfo.creationTime += "Z";
    // moto fills in the word "string" for a configuration that was never given.
    const { configurationArn, kafkaVersion } = clusterInfo.currentBrokerSoftwareInfo;
    if (configurationArn === "string") clusterInfo.currentBrokerSoftwareInfo = { kafkaVersion };
  }),
  GetBootstrapBrokers: empty(),
});

export const models = defineMends("apigatewayv2", {
  CreateModel: edit((body, call) => call.state(`models of ${call.path.split("/")[3]}`).set(body.modelId, body)),
  GetModels: (call) => call.answer({ items: [...call.state(`models of ${call.path.split("/")[3]}`).values()] }),
});

export const emr = defineMends("elasticmapreduce", {
  CreateSecurityConfiguration: edit(({ Name }, call) => call.state("EMR security").set(Name, { Name })),
  ListSecurityConfigurations: (call) =>
    call.answer({ SecurityConfigurations: [...call.state("EMR security").values()] }),
  GetAutoTerminationPolicy: empty(),
});

export const identityStore = defineMends("identitystore", {
  CreateGroupMembership: edit((body, call) =>
    call.state("memberships").set(body.MembershipId, { ...call.params, ...body }),
  ),
  DescribeGroupMembership: (call) => call.answer(call.state("memberships").get(call.params.MembershipId)),
});

export const redshift = defineMends("redshift", {
  DescribeClusters: edit((body) => {
    for (const cluster of list(body, "Clusters", "Cluster")) {
      cluster.AvailabilityZoneRelocationStatus ??= "disabled";
      cluster.MultiAZ = "Disabled";
    }
  }),
});

export const webAclAssociations = defineMends("wafv2", {
  AssociateWebACL: edit((_body, call) => call.state("web ACL associations").set(call.params.ResourceArn, call.params)),
  ListResourcesForWebACL(call) {
    const service = { API_GATEWAY: "apigateway", APPLICATION_LOAD_BALANCER: "elasticloadbalancing" }[
      String(call.params.ResourceType)
    ];
    const found = [...call.state("web ACL associations").values()].filter(
      ({ WebACLArn, ResourceArn }) => WebACLArn === call.params.WebACLArn && ResourceArn.split(":")[2] === service,
    );
    return call.answer({ ResourceArns: found.map(({ ResourceArn }) => ResourceArn) });
  },
});

/** moto knows no DocumentDB engine, so it holds such a database as Aurora. */
function holdAsAurora(identifier: string): Handler {
  return (call) => {
    if (call.params.Engine !== "docdb") return;
    call.state("DocumentDB").set(call.params[identifier], {});
    call.params.Engine = "aurora-postgresql";
  };
}

function restoreEngine(kind: string): Handler {
  return edit((body, call) => {
    for (const database of list(body, `${kind}s`, kind)) {
      if (call.state("DocumentDB").has(database[`${kind}Identifier`])) database.Engine = "docdb";
    }
  });
}

export const documentDb = defineMends("rds", {
  CreateDBCluster: holdAsAurora("DBClusterIdentifier"),
  CreateDBInstance: holdAsAurora("DBInstanceIdentifier"),
  DescribeDBClusters: restoreEngine("DBCluster"),
  DescribeDBInstances: restoreEngine("DBInstance"),
});
