import { type Call, child, defineMends, edit, type Handler, list, type Tree } from "../mend";

const none = () => ({ Quantity: 0 });

function fillBehavior(behavior: Tree) {
  const readOnly = { Quantity: 2, Items: { Method: ["HEAD", "GET"] } };
  behavior.AllowedMethods ??= { ...readOnly };
  child(behavior, "AllowedMethods").CachedMethods ??= readOnly;
  behavior.TrustedSigners ??= { Enabled: false, ...none() };
  behavior.TrustedKeyGroups ??= { Enabled: false, ...none() };
  behavior.LambdaFunctionAssociations ??= none();
  behavior.FunctionAssociations ??= none();
  behavior.GrpcConfig ??= { Enabled: false };
  behavior.Compress ??= false;
  behavior.SmoothStreaming ??= false;
  behavior.FieldLevelEncryptionId ??= "";
  if (!behavior.ForwardedValues) return;
  behavior.DefaultTTL ??= 86400;
  behavior.MaxTTL ??= 31536000;
  child(behavior, "ForwardedValues").Headers ??= none();
  child(behavior, "ForwardedValues").QueryStringCacheKeys ??= none();
}

function fillOrigin(origin: Tree) {
  origin.OriginPath ??= "";
  origin.CustomHeaders ??= none();
  origin.ConnectionAttempts ??= 3;
  origin.ConnectionTimeout ??= 10;
  origin.OriginShield ??= { Enabled: false };
  origin.OriginAccessControlId ??= "";
  for (const kind of ["CustomOriginConfig", "VpcOriginConfig"].filter((name) => origin[name])) {
    child(origin, kind).OriginReadTimeout ??= 30;
    child(origin, kind).OriginKeepaliveTimeout ??= 5;
  }
}

/** A config as CloudFront returns it: what was sent, with the documented defaults for the rest. */
function withDefaults(sent: Tree): Tree {
  const config: Tree = {
    Aliases: none(),
    DefaultRootObject: "",
    OriginGroups: none(),
    CacheBehaviors: none(),
    CustomErrorResponses: none(),
    Logging: { Enabled: false, IncludeCookies: false, Bucket: "", Prefix: "" },
    PriceClass: "PriceClass_All",
    ViewerCertificate: { CloudFrontDefaultCertificate: true, SSLSupportMethod: "vip", MinimumProtocolVersion: "TLSv1" },
    Restrictions: { GeoRestriction: { RestrictionType: "none", ...none() } },
    WebACLId: "",
    HttpVersion: "http2",
    IsIPV6Enabled: true,
    ContinuousDeploymentPolicyId: "",
    Staging: false,
    ...structuredClone(sent),
  };
  list(config, "Origins", "Items", "Origin").forEach(fillOrigin);
  [child(config, "DefaultCacheBehavior"), ...list(config, "CacheBehaviors", "Items", "CacheBehavior")].forEach(
    fillBehavior,
  );
  return config;
}

const configs = (call: Call) => call.state("cloudfront configs");

/** moto keeps only part of a config. It gets a plain one, and the real one is kept here. */
const keepConfig: Handler = async (call, next) => {
  const sent = call.action === "CreateDistributionWithTags" ? child(call.params, "DistributionConfig") : call.params;
  const { Id, ...config } = withDefaults(sent);
  delete sent.CacheBehaviors;
  delete sent.OriginGroups;
  sent.DefaultCacheBehavior = { TargetOriginId: "origin", ViewerProtocolPolicy: "allow-all" };
  sent.Origins = {
    Quantity: 1,
    Items: {
      Origin: { Id: "origin", DomainName: "plain.s3.amazonaws.com", S3OriginConfig: { OriginAccessIdentity: "" } },
    },
  };
  const reply = await next();
  if (!reply.ok) return;
  configs(call).set(String(Id ?? reply.body.Id), config);
  reply.body.DistributionConfig = config;
};

/** moto has none of the three kinds of policy. */
function policyActions(kind: string): Record<string, Handler> {
  const policies = (call: Call) => call.state(`cloudfront ${kind}`);
  const tagged = (call: Call, policy: Tree) => {
    const reply = call.answer(policy, kind);
    reply.headers.etag = "E1";
    return reply;
  };
  return {
    [`Create${kind}`](call) {
      const Id = crypto.randomUUID();
      const policy = { Id, LastModifiedTime: "2025-01-01T00:00:00Z", [`${kind}Config`]: call.input };
      policies(call).set(Id, policy);
      return tagged(call, policy);
    },
    [`Get${kind}`](call) {
      const policy = policies(call).get(String(call.params.Id));
      return policy ? tagged(call, policy) : call.fail(`NoSuch${kind}`, undefined, 404);
    },
    [`List${kind.replace(/y$/, "ies")}`](call) {
      const items = [...policies(call).values()].map((policy) => ({ Type: "custom", [kind]: policy }));
      return call.answer(
        { MaxItems: 100, Quantity: items.length, Items: { [`${kind}Summary`]: items } },
        `${kind}List`,
      );
    },
  };
}

export default defineMends("cloudfront", {
  CreateDistribution: keepConfig,
  CreateDistributionWithTags: keepConfig,
  UpdateDistribution: keepConfig,
  GetDistribution: edit((body, call) => {
    body.DistributionConfig = configs(call).get(String(body.Id)) ?? body.DistributionConfig;
  }),
  GetDistributionConfig: edit((body, call) => {
    const config = configs(call).get(String(call.params.Id));
    if (config) Object.assign(body, Object.fromEntries(Object.keys(body).map((name) => [name, undefined])), config);
  }),
  ...policyActions("CachePolicy"),
  ...policyActions("OriginRequestPolicy"),
  ...policyActions("ResponseHeadersPolicy"),
});
