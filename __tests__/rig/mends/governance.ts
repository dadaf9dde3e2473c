import { defineMends, edit, type Call, type Handler, type Tree } from "../mend";

/** Gaps in the security and governance services. Each mend follows the action of its name in that service's API Reference. */

/** A setting that one action stores and another returns, for the object that `keyOf` names. */
function setting(name: string, keyOf: (params: Tree) => string, reply: (stored: Tree, params: Tree) => Tree) {
  const put: Handler = (call) => {
    call.state(name).set(keyOf(call.params), call.params);
    return call.answer();
  };
  const get: Handler = (call) => {
    const body = reply(call.state(name).get(keyOf(call.params)), call.params);
    return body ? call.answer(body) : call.fail("ResourceNotFoundException");
  };
  return { put, get };
}

/** Keeps the input and the reply of a create call, for the reads that moto lacks. */
const remember = (name: string, idOf: (made: Tree) => string): Handler =>
  edit((body, call) => {
    const made = { ...call.params, ...body };
    call.state(`${name} in ${call.region}`).set(idOf(made), made);
  });
const remembered = (call: Call, name: string) => call.state(`${name} in ${call.region}`);

const vaultOf = ({ backupVaultName }: Tree) => backupVaultName;
const withVaultName = (stored: Tree) => stored && { ...stored, BackupVaultName: stored.backupVaultName };
const vaultPolicy = setting("vault policies", vaultOf, withVaultName);
const vaultNotifications = setting("vault notifications", vaultOf, withVaultName);

export const backup = defineMends("backup", {
  PutBackupVaultAccessPolicy: vaultPolicy.put,
  GetBackupVaultAccessPolicy: vaultPolicy.get,
  PutBackupVaultNotifications: vaultNotifications.put,
  GetBackupVaultNotifications: vaultNotifications.get,
});

const poolOf = ({ UserPoolId }: Tree) => UserPoolId;
const customization = setting("hosted pages", poolOf, (stored) => ({
  UICustomization: stored ? { ClientId: "ALL", CreationDate: 1, LastModifiedDate: 1, ...stored } : {},
}));
const risks = setting("risks", poolOf, (stored, { UserPoolId }) => ({ RiskConfiguration: stored ?? { UserPoolId } }));
const poolRoles = setting(
  "pool roles",
  ({ IdentityPoolId }) => IdentityPoolId,
  (stored, params) => stored ?? params,
);

export const cognito = [
  defineMends("cognito-idp", {
    // moto returns a pool's deletion protection only if the pool was made with the setting.
    DescribeUserPool: edit((body) => void (body.UserPool.DeletionProtection ??= "INACTIVE")),
    SetUICustomization: customization.put,
    GetUICustomization: customization.get,
    SetRiskConfiguration: risks.put,
    DescribeRiskConfiguration: risks.get,
    DescribeManagedLoginBrandingByClient: (call) => call.fail("ResourceNotFoundException"),
  }),
  defineMends("cognito-identity", { SetIdentityPoolRoles: poolRoles.put, GetIdentityPoolRoles: poolRoles.get }),
];

export const config = defineMends("config", {
  PutRemediationConfigurations(call) {
    for (const one of call.params.RemediationConfigurations)
      remembered(call, "remediations").set(one.ConfigRuleName, one);
    return call.answer({ FailedBatches: [] });
  },
  DescribeRemediationConfigurations: (call) =>
    call.answer({
      RemediationConfigurations: call.params.ConfigRuleNames.flatMap(
        (name: string) => remembered(call, "remediations").get(name) ?? [],
      ),
    }),
});

export const costExplorer = defineMends("ce", {
  CreateCostCategoryDefinition: remember("cost categories", ({ CostCategoryArn }) => CostCategoryArn),
  ListCostCategoryDefinitions: (call) =>
    call.answer({
      CostCategoryReferences: [...remembered(call, "cost categories").values()].map(({ CostCategoryArn, Name }) => ({
        CostCategoryArn,
        Name,
      })),
    }),
});

export const guardDuty = defineMends("guardduty", {
  CreateFilter: remember("finding filters", ({ name }) => name),
  ListFilters: (call) => call.answer({ filterNames: [...remembered(call, "finding filters").keys()] }),
});

const boundary = setting(
  "boundaries",
  ({ PermissionSetArn }) => PermissionSetArn,
  (stored) => stored && { PermissionsBoundary: stored.PermissionsBoundary },
);

export const identityCenter = defineMends("sso-admin", {
  PutPermissionsBoundaryToPermissionSet: boundary.put,
  GetPermissionsBoundaryForPermissionSet: boundary.get,
  ListTagsForResource: (call) => call.answer({ Tags: [] }),
  // moto cannot make these, so it has none.
  ListApplications: (call) => call.answer({ Applications: [] }),
  DescribeInstanceAccessControlAttributeConfiguration: (call) => call.fail("ResourceNotFoundException"),
  ListTrustedTokenIssuers: (call) => call.answer({ TrustedTokenIssuers: [] }),
});

export const securityHub = defineMends("securityhub", {
  // moto writes this refusal as XML, where the protocol has JSON.
  async DescribeHub(call, next) {
    const reply = await next();
    const message = "Account is not subscribed to AWS Security Hub";
    return reply.bytes.includes(message) ? call.fail("InvalidAccessException", message, 401) : reply;
  },
  ListEnabledProductsForImport: (call) => call.answer({ ProductSubscriptions: [] }),
});

/** moto leaves the zone out of these times, and may part the day from the hour with a space. */
function withIsoTimes(object: Tree, ...names: string[]): Tree {
  for (const name of names) object[name] = `${object[name].slice(0, 19).replace(" ", "T")}Z`;
  return object;
}

export const appRegistry = defineMends("servicecatalog-appregistry", {
  ListTagsForResource: (call) => call.answer({ tags: {} }),
  ListApplications: edit(({ applications }) => {
    for (const one of applications) withIsoTimes(one, "creationTime", "lastUpdateTime");
  }),
  CreateApplication: remember("applications", ({ application }) => application.id),
  GetApplication: (call) =>
    call.answer(
      withIsoTimes(
        remembered(call, "applications").get(call.params.application)?.application,
        "creationTime",
        "lastUpdateTime",
      ),
    ),
});

// Macie is off until it is enabled, where moto starts with it on.
export const macie = defineMends("macie2", {
  EnableMacie: remember("macie", () => "session"),
  async GetMacieSession(call, next) {
    if (remembered(call, "macie").size === 0) return call.fail("AccessDeniedException", "Macie is not enabled.", 403);
    const reply = await next();
    if (reply.ok) withIsoTimes(reply.body, "createdAt", "updatedAt");
    return reply;
  },
});

// moto cannot make analyzers, so it has none.
export const accessAnalyzer = defineMends("accessanalyzer", {
  ListAnalyzers: (call) => call.answer({ analyzers: [] }),
});

export const signer = defineMends("signer", {
  PutSigningProfile: remember("signing profiles", ({ profileName }) => profileName),
  ListSigningProfiles: (call) => call.answer({ profiles: [...remembered(call, "signing profiles").values()] }),
});

export const systemsManager = defineMends("ssm", {
  ListTagsForResource: (call) =>
    call.params.ResourceType === "PatchBaseline"
      ? call.answer({ TagList: remembered(call, "patch baselines").get(call.params.ResourceId)?.Tags ?? [] })
      : undefined,
  // moto finds nothing when it is asked for a target by its id.
  async DescribeMaintenanceWindowTargets(call, next) {
    const ids = call.params.Filters?.find(({ Key }: Tree) => Key === "WindowTargetId")?.Values;
    if (ids) delete call.params.Filters;
    const reply = await next();
    if (ids && reply.ok)
      reply.body.Targets = reply.body.Targets.filter(({ WindowTargetId }: Tree) => ids.includes(WindowTargetId));
    return reply;
  },
  RegisterTaskWithMaintenanceWindow: remember("window tasks", ({ WindowTaskId }) => WindowTaskId),
  GetMaintenanceWindowTask: (call) => call.answer(remembered(call, "window tasks").get(call.params.WindowTaskId)),
  CreatePatchBaseline: remember("patch baselines", ({ BaselineId }) => BaselineId),
  GetPatchBaseline: (call) =>
    call.answer({
      ApprovalRules: { PatchRules: [] },
      GlobalFilters: { PatchFilters: [] },
      ApprovedPatchesComplianceLevel: "UNSPECIFIED",
      RejectedPatchesAction: "ALLOW_AS_DEPENDENCY",
      ...remembered(call, "patch baselines").get(call.params.BaselineId),
    }),
});

// AWS gives the state of every kind of scan.
export const inspector = defineMends("inspector2", {
  BatchGetAccountStatus: edit(({ accounts }) => {
    for (const { resourceState } of accounts) resourceState.codeRepository ??= { status: "DISABLED" };
  }),
});

export const resourceAccess = defineMends("ram", {
  ListResourceSharePermissions: (call) => call.answer({ permissions: [] }),
});
