import type { Call, Handler, Tree } from "../rig";

/** What AWS answers, in the names of the wire, for objects that moto cannot hold. The scan and the provider both read it. */

type Answer = Tree | ((call: Call) => Tree);

const laterPage = "page-2";

/** For the scan the objects are on the second page, so a listing that does not page finds none. */
function paged(token: string, answer: Answer): Answer {
  return (call) => {
    const isScan = String(call.headers["user-agent"]).includes("aws-sdk-js");
    if (isScan && !JSON.stringify(call.params).includes(laterPage)) return { [token]: laterPage };
    return typeof answer === "function" ? answer(call) : answer;
  };
}

const uri = { FieldToMatch: { Type: "URI" }, TextTransformation: "LOWERCASE" };
const classicWaf: Record<string, Tree> = {
  ByteMatchSet: { ByteMatchTuples: [{ ...uri, PositionalConstraint: "STARTS_WITH", TargetString: btoa("/admin") }] },
  GeoMatchSet: { GeoMatchConstraints: [{ Type: "Country", Value: "AQ" }] },
  IPSet: { IPSetDescriptors: [{ Type: "IPV4", Value: "192.0.2.0/24" }] },
  RateBasedRule: { MetricName: "flood", RateKey: "IP", RateLimit: 2000, MatchPredicates: [] },
  RegexMatchSet: { RegexMatchTuples: [{ ...uri, RegexPatternSetId: "RegexPatternSet-1" }] },
  RegexPatternSet: { RegexPatternStrings: ["^/old/"] },
  Rule: { MetricName: "offices", Predicates: [{ Type: "IPMatch", Negated: false, DataId: "IPSet-1" }] },
  RuleGroup: { MetricName: "basics" },
  SizeConstraintSet: { SizeConstraints: [{ ...uri, ComparisonOperator: "GT", Size: 4096 }] },
  SqlInjectionMatchSet: { SqlInjectionMatchTuples: [uri] },
  WebACL: { MetricName: "front", DefaultAction: { Type: "BLOCK" }, Rules: [] },
  XssMatchSet: { XssMatchTuples: [uri] },
};

function wafAnswers(service: string, account: string): Record<string, Answer> {
  const answers: Record<string, Answer> = {
    ListTagsForResource: { TagInfoForResource: { TagList: [] } },
    ListActivatedRulesInRuleGroup: { ActivatedRules: [] },
    GetLoggingConfiguration: {},
  };
  for (const [kind, settings] of Object.entries(classicWaf)) {
    const member = kind === "RateBasedRule" ? "Rule" : kind;
    const summary = { [`${member}Id`]: `${kind}-1`, Name: `${service} ${kind}` };
    const arn = kind === "WebACL" && { WebACLArn: `arn:aws:${service}::${account}:webacl/WebACL-1` };
    answers[`List${kind}s`] = paged("NextMarker", { [`${member}s`]: [summary] });
    answers[`Get${kind}`] = { [member]: { ...summary, ...settings, ...arn } };
  }
  return answers;
}

function answersFor(account: string): Record<string, Record<string, Answer>> {
  const arn = (service: string, resource: string) => `arn:aws:${service}:us-east-1:${account}:${resource}`;
  const analyzer = {
    name: "outsiders",
    arn: arn("access-analyzer", "analyzer/outsiders"),
    type: "ACCOUNT",
    status: "ACTIVE",
    tags: { team: "security" },
  };
  const part = { id: "doc001", location: { type: "API" }, properties: '{"description":"For partners"}' };
  const project = { name: "mobile-app", arn: arn("devicefarm", "project:4fa784c7"), defaultJobTimeoutMinutes: 45 };
  const publicRepository = {
    repositoryName: "widgets",
    registryId: account,
    repositoryArn: `arn:aws:ecr-public::${account}:repository/widgets`,
  };
  const sampling = {
    ResourceARN: "*",
    Host: "*",
    HTTPMethod: "*",
    ServiceName: "*",
    ServiceType: "*",
    URLPath: "*",
    Version: 1,
    ReservoirSize: 1,
  };
  const gateway = {
    directConnectGatewayId: "dxgw-1",
    directConnectGatewayName: "backbone",
    amazonSideAsn: 64600,
    ownerAccount: account,
    directConnectGatewayState: "available",
  };
  const link = {
    ownerAccount: account,
    connectionId: "dxcon-1",
    addressFamily: "ipv4",
    asn: 65010,
    amazonSideAsn: 64600,
    virtualInterfaceState: "available",
    authKey: "seeded-secret-value",
  };
  const interfaces = [
    {
      ...link,
      virtualInterfaceId: "dxvif-private",
      virtualInterfaceName: "to-vpc",
      virtualInterfaceType: "private",
      vlan: 101,
      mtu: 1500,
      directConnectGatewayId: "dxgw-1",
    },
    {
      ...link,
      virtualInterfaceId: "dxvif-public",
      virtualInterfaceName: "to-s3",
      virtualInterfaceType: "public",
      vlan: 102,
      amazonAddress: "192.0.2.1/30",
      customerAddress: "192.0.2.2/30",
      routeFilterPrefixes: [{ cidr: "192.0.2.0/24" }],
    },
  ];
  const repository = {
    repositoryName: "storefront",
    repositoryId: "r-1",
    Arn: arn("codecommit", "storefront"),
    repositoryDescription: "The shop",
  };
  const webhook = {
    arn: arn("codepipeline", "webhook:on-push"),
    url: "https://hooks.example/1",
    definition: {
      name: "on-push",
      targetPipeline: "storefront-release",
      targetAction: "Fetch",
      authentication: "IP",
      authenticationConfiguration: { AllowedIPRange: "192.0.2.0/24" },
      filters: [{ jsonPath: "$.ref", matchEquals: "refs/heads/main" }],
    },
  };
  const inputGroup = {
    id: "7001",
    arn: arn("medialive", "inputSecurityGroup:7001"),
    state: "IDLE",
    whitelistRules: [{ cidr: "192.0.2.0/24" }],
  };
  const input = {
    id: "7002",
    arn: arn("medialive", "input:7002"),
    name: "studio",
    type: "URL_PULL",
    state: "DETACHED",
    sources: [{ url: "https://studio.example/a.m3u8", username: "studio", passwordParam: "/studio/login" }],
  };
  const channel = {
    id: "live-shopping",
    arn: arn("mediapackage", "channels/1"),
    description: "Live shopping",
    hlsIngest: { ingestEndpoints: [{ password: "seeded-secret-value" }] },
  };
  const environment = {
    EnvironmentId: "e-abcdefghij",
    EnvironmentName: "returns-live",
    ApplicationName: "returns-portal",
    EnvironmentArn: arn("elasticbeanstalk", "environment/returns-portal/returns-live"),
    SolutionStackName: "64bit Amazon Linux 2023 v6.4.0 running Node.js 20",
    Status: "Ready",
    Tier: { Name: "WebServer" },
  };
  const broadcast = {
    id: "7004",
    arn: arn("medialive", "channel:7004"),
    name: "broadcast",
    state: "IDLE",
    channelClass: "SINGLE_PIPELINE",
    inputSpecification: { codec: "AVC", resolution: "HD", maximumBitrate: "MAX_20_MBPS" },
    inputAttachments: [{ inputId: "7002", inputAttachmentName: "studio" }],
    destinations: [{ id: "archive", settings: [{ url: "s3://clips/archive" }] }],
    encoderSettings: {
      timecodeConfig: { source: "EMBEDDED" },
      outputGroups: [
        {
          outputGroupSettings: { archiveGroupSettings: { destination: { destinationRefId: "archive" } } },
          outputs: [
            {
              outputName: "main",
              outputSettings: { archiveOutputSettings: { nameModifier: "_1", extension: "m2ts" } },
            },
          ],
        },
      ],
    },
  };
  const routeResponse = { routeResponseId: "resp01", routeResponseKey: "$default" };
  return {
    waf: wafAnswers("waf", account),
    "waf-regional": wafAnswers("waf-regional", account),
    accessanalyzer: {
      ListAnalyzers: paged("nextToken", {
        analyzers: [analyzer, { name: "_AccessAnalyzerForSecurityHubV2", managedBy: "securityhub.amazonaws.com" }],
      }),
      GetAnalyzer: { analyzer },
    },
    apigateway: { GetDocumentationParts: paged("position", { item: [part] }), GetDocumentationPart: part },
    cloud9: { ListEnvironments: paged("nextToken", { environmentIds: ["env1"] }) },
    cloudhsmv2: {
      DescribeClusters: paged("NextToken", {
        Clusters: [
          {
            ClusterId: "cluster-abcdefghijk",
            State: "ACTIVE",
            HsmType: "hsm1.medium",
            SubnetMapping: { "us-east-1a": "subnet-0123456789abcdef0" },
            Hsms: [
              {
                HsmId: "hsm-abcdefghijk",
                ClusterId: "cluster-abcdefghijk",
                State: "ACTIVE",
                AvailabilityZone: "us-east-1a",
                SubnetId: "subnet-0123456789abcdef0",
                EniIp: "10.90.0.9",
              },
            ],
          },
        ],
      }),
      ListTags: { TagList: [] },
    },
    codecommit: {
      ListRepositories: paged("nextToken", { repositories: [repository] }),
      GetRepository: { repositoryMetadata: repository },
      ListTagsForResource: {},
      ListApprovalRuleTemplates: paged("nextToken", { approvalRuleTemplateNames: ["two-eyes"] }),
      GetApprovalRuleTemplate: {
        approvalRuleTemplate: {
          approvalRuleTemplateName: "two-eyes",
          approvalRuleTemplateDescription: "Two approvals",
          approvalRuleTemplateContent: '{"Version":"2018-11-08"}',
          creationDate: 1e9,
          lastModifiedDate: 1e9,
        },
      },
    },
    codepipeline: { ListWebhooks: paged("NextToken", { webhooks: [webhook] }) },
    devicefarm: {
      ListProjects: paged("nextToken", { projects: [project] }),
      GetProject: { project },
      ListTagsForResource: {},
    },
    directconnect: {
      DescribeDirectConnectGateways: paged("nextToken", { directConnectGateways: [gateway] }),
      DescribeVirtualInterfaces: paged("nextToken", ({ params }) => ({
        virtualInterfaces: interfaces.filter(({ virtualInterfaceId: id }) => id === (params.virtualInterfaceId ?? id)),
      })),
      DescribeConnections: paged("nextToken", {
        connections: [
          {
            connectionId: "dxcon-1",
            connectionName: "head-office-line",
            connectionState: "available",
            ownerAccount: account,
            region: "us-east-1",
            location: "EqDC2",
            bandwidth: "1Gbps",
          },
        ],
      }),
      DescribeTags: ({ params }) => ({ resourceTags: [{ resourceArn: params.resourceArns[0], tags: [] }] }),
    },
    "ecr-public": {
      DescribeRepositories: paged("nextToken", { repositories: [publicRepository] }),
      GetRepositoryCatalogData: { catalogData: { description: "Shop widgets" } },
      ListTagsForResource: {},
    },
    elasticbeanstalk: {
      DescribeEnvironments: paged("NextToken", { Environments: { member: [environment] } }),
      DescribeEnvironmentResources: { EnvironmentResources: { EnvironmentName: "returns-live" } },
      DescribeConfigurationSettings: { ConfigurationSettings: { member: [{ EnvironmentName: "returns-live" }] } },
      ListTagsForResource: {},
    },
    medialive: {
      ListChannels: paged("nextToken", { channels: [broadcast] }),
      DescribeChannel: broadcast,
      ListInputSecurityGroups: paged("nextToken", { inputSecurityGroups: [inputGroup] }),
      DescribeInputSecurityGroup: inputGroup,
      ListInputs: paged("nextToken", { inputs: [input, { id: "7003", state: "DELETED" }] }),
      DescribeInput: input,
      ListTagsForResource: {},
    },
    mediapackage: { ListChannels: paged("nextToken", { channels: [channel] }), DescribeChannel: channel },
    redshift: {
      DescribeEventSubscriptions: paged("Marker", {
        EventSubscriptionsList: {
          EventSubscription: [
            {
              CustSubscriptionId: "warehouse-errors",
              SnsTopicArn: arn("sns", "pager"),
              Severity: "ERROR",
              Enabled: "true",
              Status: "active",
            },
          ],
        },
      }),
      DescribeSnapshotSchedules: paged("Marker", {
        SnapshotSchedules: {
          SnapshotSchedule: [
            {
              ScheduleIdentifier: "twice-daily",
              ScheduleDefinitions: { ScheduleDefinition: ["rate(12 hours)"] },
              AssociatedClusters: {
                ClusterAssociatedToSchedule: [{ ClusterIdentifier: "warehouse", ScheduleAssociationState: "ACTIVE" }],
              },
            },
          ],
        },
      }),
    },
    securityhub: {
      ListMembers: paged("NextToken", { Members: [{ AccountId: "210987654321", MemberStatus: "Enabled" }] }),
      GetMembers: { Members: [{ AccountId: "210987654321", Email: "staging@shop.example", MemberStatus: "Enabled" }] },
      GetEnabledStandards: paged("NextToken", {
        StandardsSubscriptions: [
          {
            StandardsSubscriptionArn: arn("securityhub", "subscription/pci-dss/v/3.2.1"),
            StandardsArn: "arn:aws:securityhub:us-east-1::standards/pci-dss/v/3.2.1",
            StandardsStatus: "READY",
          },
        ],
      }),
    },
    workspaces: {
      DescribeIpGroups: paged("NextToken", {
        Result: [{ groupId: "wsipg-1", groupName: "head-office-desks", userRules: [{ ipRule: "192.0.2.0/24" }] }],
      }),
      DescribeWorkspaceDirectories: paged("NextToken", {
        Directories: [
          {
            DirectoryId: "d-9067000001",
            DirectoryName: "corp.shop.example",
            State: "REGISTERED",
            WorkspaceType: "PERSONAL",
            ipGroupIds: ["wsipg-1"],
          },
        ],
      }),
      DescribeWorkspaces: paged("NextToken", {
        Workspaces: [
          {
            WorkspaceId: "ws-000000001",
            DirectoryId: "d-9067000001",
            UserName: "support-1",
            BundleId: "wsb-bh8rsxt14",
            State: "AVAILABLE",
          },
        ],
      }),
      DescribeTags: { TagList: [] },
    },
    xray: {
      GetSamplingRules: paged("NextToken", {
        SamplingRuleRecords: [
          {
            SamplingRule: {
              ...sampling,
              RuleName: "checkout-traces",
              RuleARN: arn("xray", "sampling-rule/checkout-traces"),
              Priority: 10,
              FixedRate: 0.5,
            },
          },
          { SamplingRule: { ...sampling, RuleName: "Default", Priority: 10_000, FixedRate: 0.05 } },
        ],
      }),
      ListTagsForResource: {},
    },
    apigatewayv2: {
      GetRouteResponses: paged("nextToken", { items: [routeResponse] }),
      GetRouteResponse: routeResponse,
    },
  };
}

export function cannedReplies(account: string): Handler {
  const answers = answersFor(account);
  return (call) => {
    const answer = answers[call.api]?.[call.action];
    return answer && call.answer(typeof answer === "function" ? answer(call) : answer);
  };
}
