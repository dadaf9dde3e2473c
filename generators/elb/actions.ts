import type {
  Action,
  AuthenticateCognitoActionConfig,
  AuthenticateOidcActionConfig,
} from "@aws-sdk/client-elastic-load-balancing-v2";
import type { LbListenerRuleConfig } from "@cdktf/provider-aws/lib/lb-listener-rule";
import { checked, keep, leftToOthers, unless, type Aws, type BlockOf, type Draft } from "../kit";
import { trafficShifters } from "./target-owners";

/** The actions of listeners and of rules, which differ only in the name of their block. */

type Block = "default_action" | "action";
type ActionDraft = BlockOf<Draft<LbListenerRuleConfig, "aws_lb_listener_rule">["action"]>;
type SessionDraft = Omit<BlockOf<ActionDraft["authenticateCognito"]>, `userPool${string}`>;

interface LiveAction extends Action {
  /** The service whose deployments rewrite this action. */
  readonly shiftedBy: string | undefined;
}

const SECRET_PLACEHOLDER = "REPLACE_ME";
const SECRET_WARNING =
  "AWS never returns the client secret: replace this placeholder and stop ignoring it before you change or re-create these actions";

/** In the order that they run, which is the order that the provider stores. */
export async function readActions(aws: Aws, actions: readonly Action[] = []): Promise<LiveAction[]> {
  const shifters = actions.some(({ Type }) => Type === "forward") ? await trafficShifters(aws) : undefined;
  return actions
    .map((action) => ({
      ...action,
      shiftedBy: groupsOf(action)
        .map((arn) => shifters?.get(arn))
        .find(Boolean),
    }))
    .sort((a, b) => (a.Order ?? 0) - (b.Order ?? 0));
}

function groupsOf({ ForwardConfig, TargetGroupArn }: Action): string[] {
  return TargetGroupArn
    ? [TargetGroupArn]
    : (ForwardConfig?.TargetGroups ?? []).flatMap((group) => group.TargetGroupArn ?? []);
}

/**
 * A forward to one target group has two spellings, and an import stores both. Later reads keep both only for a
 * listener's first action; elsewhere one is written and the other ignored. A `forward` block always has a weight, so it
 * cannot stand for a target group that has none.
 */
function spelling({ TargetGroupArn, ForwardConfig }: Action, index: number, block: Block): "arn" | "forward" | "both" {
  if (!TargetGroupArn) return "forward";
  if (ForwardConfig?.TargetGroups?.[0]?.Weight === undefined) return "arn";
  return block === "default_action" && index === 0 ? "both" : "forward";
}

export function actionDrafts(actions: readonly Action[], block: Block): ActionDraft[] {
  return actions.map((action, index) => {
    const { RedirectConfig: redirect, FixedResponseConfig: fixed, JwtValidationConfig: jwt } = action;
    const { AuthenticateCognitoConfig: cognito, AuthenticateOidcConfig: oidc } = action;
    const form = spelling(action, index, block);
    return {
      type: checked(action.Type),
      // The provider numbers actions by their place in the list.
      order: unless(action.Order || undefined, index + 1),
      targetGroupArn: form === "forward" ? undefined : action.TargetGroupArn,
      forward: form === "arn" ? undefined : forward(action),
      redirect: redirect && {
        statusCode: checked(redirect.StatusCode),
        protocol: checked(redirect.Protocol),
        host: redirect.Host,
        port: redirect.Port,
        path: redirect.Path,
        query: redirect.Query,
      },
      fixedResponse: fixed && {
        statusCode: fixed.StatusCode,
        contentType: checked(fixed.ContentType),
        messageBody: fixed.MessageBody,
      },
      authenticateCognito: cognito && {
        userPoolArn: cognito.UserPoolArn,
        userPoolClientId: cognito.UserPoolClientId,
        userPoolDomain: cognito.UserPoolDomain,
        ...session(cognito),
      },
      authenticateOidc: oidc && {
        issuer: oidc.Issuer,
        authorizationEndpoint: oidc.AuthorizationEndpoint,
        tokenEndpoint: oidc.TokenEndpoint,
        userInfoEndpoint: oidc.UserInfoEndpoint,
        clientId: oidc.ClientId,
        clientSecret: SECRET_PLACEHOLDER,
        ...session(oidc),
      },
      jwtValidation: jwt && {
        issuer: jwt.Issuer,
        jwksEndpoint: jwt.JwksEndpoint,
        additionalClaim: jwt.AdditionalClaims?.map(({ Name, Format, Values }) => ({
          name: Name,
          format: checked(Format),
          values: Values,
        })),
      },
    };
  });
}

function forward({ TargetGroupArn: only, ForwardConfig }: Action): ActionDraft["forward"] {
  const { DurationSeconds, Enabled } = ForwardConfig?.TargetGroupStickinessConfig ?? {};
  return {
    targetGroup: ForwardConfig?.TargetGroups?.map(({ TargetGroupArn, Weight }) => ({
      arn: TargetGroupArn,
      weight: only ? Weight : keep(Weight),
    })),
    // Stickiness that was never on has no duration, which the block requires.
    stickiness: DurationSeconds ? { enabled: keep(Enabled), duration: DurationSeconds } : undefined,
  };
}

function session(config: AuthenticateCognitoActionConfig | AuthenticateOidcActionConfig): SessionDraft {
  return {
    scope: unless(config.Scope, "openid"),
    sessionCookieName: unless(config.SessionCookieName, "AWSELBAuthSessionCookie"),
    sessionTimeout: unless(config.SessionTimeout, 604_800),
    onUnauthenticatedRequest: checked(unless(config.OnUnauthenticatedRequest, "authenticate")),
    authenticationRequestExtraParams: config.AuthenticationRequestExtraParams,
  };
}

export function actionIgnores(actions: readonly LiveAction[], block: Block): Record<string, string> {
  const ignores: Record<string, string> = {};
  const twice = "an import stores the target group in two spellings; stop ignoring this one when you change the group";
  actions.forEach((action, index) => {
    const at = `${block}[${index}]`;
    const form = spelling(action, index, block);
    if (action.AuthenticateOidcConfig) ignores[`${at}.authenticate_oidc[0].client_secret`] = SECRET_WARNING;
    if (action.shiftedBy) {
      const reason = leftToOthers(`${action.shiftedBy} moves traffic at each deployment`);
      ignores[`${at}.forward`] = ignores[`${at}.target_group_arn`] = reason;
    } else if (action.TargetGroupArn && action.ForwardConfig && form !== "both") {
      ignores[`${at}.${form === "arn" ? "forward" : "target_group_arn"}`] = twice;
    }
    const stickiness = action.ForwardConfig?.TargetGroupStickinessConfig;
    if (stickiness?.Enabled && !stickiness.DurationSeconds && !(`${at}.forward` in ignores)) {
      ignores[`${at}.forward[0].stickiness`] =
        "it is on, but the provider demands a duration and this kind of load balancer has none";
    }
  });
  return ignores;
}

export function actionNotes(actions: readonly Action[]): string[] {
  return actions.some((action) => action.AuthenticateOidcConfig)
    ? [`It signs users in with OIDC. ${SECRET_WARNING}.`]
    : [];
}

export function actionLinks(property: string): Record<string, string> {
  return {
    [`${property}.targetGroupArn`]: "aws_lb_target_group",
    [`${property}.forward.targetGroup.arn`]: "aws_lb_target_group",
    [`${property}.authenticateCognito.userPoolArn`]: "aws_cognito_user_pool",
    [`${property}.authenticateCognito.userPoolClientId`]: "aws_cognito_user_pool_client",
    [`${property}.authenticateCognito.userPoolDomain`]: "aws_cognito_user_pool_domain",
  };
}
