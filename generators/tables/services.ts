import { rate, type CallLimits } from "../kit/service";
import minedApis from "./apis.json";
import { services } from "./services.generated";

export type { CallLimits, Rate } from "../kit/service";

/** By botocore's name for each API. `npm run catalog:services` writes the file. */
const apis: Readonly<Record<string, { readonly serviceId: string; readonly iamPrefix: string }>> = minedApis;
const iamPrefixes = new Map(Object.values(apis).map(({ serviceId, iamPrefix }) => [serviceId, iamPrefix]));

const iamNames = new Map(services.flatMap(({ actions = {} }) => Object.entries(actions)));
const limits = new Map(services.flatMap(({ limits = {} }) => Object.entries(limits)));

/** For a service that publishes no quota for its reads. */
const modest: CallLimits = { concurrency: 8, ...rate(15, 40) };

/** The IAM action that an operation needs, by the SDK's service id. */
export function iamAction(serviceId: string, operation: string): string {
  const prefix = iamPrefixes.get(serviceId) ?? serviceId.toLowerCase().replaceAll(" ", "");
  return iamNames.get(`${prefix}:${operation}`) ?? iamNames.get(`${prefix}:*`) ?? `${prefix}:${operation}`;
}

export function apiAction(api: string, operation: string): string {
  return iamAction(apis[api]?.serviceId ?? api, operation);
}

export function callLimits(serviceId: string): CallLimits {
  return limits.get(serviceId) ?? modest;
}

const limitsByPrefix = new Map([...limits].map(([serviceId, known]) => [iamPrefixes.get(serviceId), known]));

/** About how many calls a second an IAM action is allowed. APIs that share a prefix are not told apart. */
export function actionRate(action: string): number {
  const [prefix, operation = ""] = action.split(":");
  const known = limitsByPrefix.get(prefix) ?? modest;
  return (known.except?.[operation] ?? known).perSecond;
}
