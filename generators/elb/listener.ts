import {
  DescribeListenerAttributesCommand,
  ElasticLoadBalancingV2Client,
  paginateDescribeListeners,
  type Listener,
} from "@aws-sdk/client-elastic-load-balancing-v2";
import type { LbListenerConfig } from "@cdktf/provider-aws/lib/lb-listener";
import { SERVICE_PERMISSIONS } from "../ecs/listings";
import { bool, checked, defineGenerator, int, listAll, unless, type Draft } from "../kit";
import { actionDrafts, actionIgnores, actionLinks, actionNotes, readActions } from "./actions";
import { attributeMap } from "./attributes";
import { loadBalancer } from "./load-balancer";
import { readTags, withTagBatch } from "./tags";

type ListenerDraft = Draft<LbListenerConfig, "aws_lb_listener">;

export const listener = defineGenerator({
  type: "aws_lb_listener",
  service: "alb",
  permissions: [
    "elasticloadbalancing:DescribeListeners",
    "elasticloadbalancing:DescribeListenerAttributes",
    "elasticloadbalancing:DescribeTags",
    ...SERVICE_PERMISSIONS,
  ],
  parents: [loadBalancer],
  async list(aws, { LoadBalancerArn }) {
    const client = aws.client(ElasticLoadBalancingV2Client);
    const input = { LoadBalancerArn, PageSize: 400 };
    const all = await listAll(client, paginateDescribeListeners, input, (page) => page.Listeners);
    return withTagBatch(all, ({ ListenerArn }) => ListenerArn);
  },
  importId: ({ ListenerArn }) => ListenerArn,
  async read(listed, aws) {
    const client = aws.client(ElasticLoadBalancingV2Client);
    const [reply, actions, tags] = await Promise.all([
      // AWS refuses this call for a TLS listener.
      listed.Protocol === "TLS"
        ? undefined
        : client.send(new DescribeListenerAttributesCommand({ ListenerArn: listed.ListenerArn })),
      readActions(aws, listed.DefaultActions),
      readTags(aws, listed.tagBatch),
    ]);
    return { ...listed, attributes: attributeMap(reply?.Attributes), actions, tags };
  },
  identify: (live) => ({ suffix: listenerLabel(live), exposes: { arn: live.ListenerArn } }),
  config({ attributes, ...live }): ListenerDraft {
    const request = (header: string): string | undefined => attributes[`routing.http.request.${header}.header_name`];
    const response = (header: string): string | undefined => attributes[`routing.http.response.${header}.header_value`];
    return {
      loadBalancerArn: live.LoadBalancerArn,
      port: live.Port,
      protocol: checked(live.Protocol),
      sslPolicy: live.SslPolicy,
      certificateArn: live.Certificates?.[0]?.CertificateArn,
      alpnPolicy: checked(live.AlpnPolicy?.[0]),
      mutualAuthentication: mutualAuthentication(live),
      defaultAction: actionDrafts(live.actions, "default_action"),
      tcpIdleTimeoutSeconds: unless(int(attributes["tcp.idle_timeout.seconds"]), 350),
      routingHttpRequestXAmznMtlsClientcertHeaderName: request("x_amzn_mtls_clientcert"),
      routingHttpRequestXAmznMtlsClientcertIssuerHeaderName: request("x_amzn_mtls_clientcert_issuer"),
      routingHttpRequestXAmznMtlsClientcertLeafHeaderName: request("x_amzn_mtls_clientcert_leaf"),
      routingHttpRequestXAmznMtlsClientcertSerialNumberHeaderName: request("x_amzn_mtls_clientcert_serial_number"),
      routingHttpRequestXAmznMtlsClientcertSubjectHeaderName: request("x_amzn_mtls_clientcert_subject"),
      routingHttpRequestXAmznMtlsClientcertValidityHeaderName: request("x_amzn_mtls_clientcert_validity"),
      routingHttpRequestXAmznTlsCipherSuiteHeaderName: request("x_amzn_tls_cipher_suite"),
      routingHttpRequestXAmznTlsVersionHeaderName: request("x_amzn_tls_version"),
      routingHttpResponseAccessControlAllowCredentialsHeaderValue: response("access_control_allow_credentials"),
      routingHttpResponseAccessControlAllowHeadersHeaderValue: response("access_control_allow_headers"),
      routingHttpResponseAccessControlAllowMethodsHeaderValue: response("access_control_allow_methods"),
      routingHttpResponseAccessControlAllowOriginHeaderValue: response("access_control_allow_origin"),
      routingHttpResponseAccessControlExposeHeadersHeaderValue: response("access_control_expose_headers"),
      routingHttpResponseAccessControlMaxAgeHeaderValue: response("access_control_max_age"),
      routingHttpResponseContentSecurityPolicyHeaderValue: response("content_security_policy"),
      routingHttpResponseStrictTransportSecurityHeaderValue: response("strict_transport_security"),
      routingHttpResponseXContentTypeOptionsHeaderValue: response("x_content_type_options"),
      routingHttpResponseXFrameOptionsHeaderValue: response("x_frame_options"),
      routingHttpResponseServerEnabled: unless(bool(attributes["routing.http.response.server.enabled"]), true),
      tags: live.tags,
    };
  },
  links: { loadBalancerArn: "aws_lb", certificateArn: "aws_acm_certificate", ...actionLinks("defaultAction") },
  ignore: ({ actions }) => actionIgnores(actions, "default_action"),
  crashesWithout: ["DefaultActions.ForwardConfig.TargetGroups.TargetGroupArn"],
  notes: ({ actions }) => actionNotes(actions),
  sameAs: ["aws_alb_listener"],
  arn: { kind: "elasticloadbalancing:listener", id: "{arn}" },
  terraformer: "alb",
  cloudFormation: "AWS::ElasticLoadBalancingV2::Listener",
});

/** The listener of a gateway load balancer has neither a protocol nor a port. */
function listenerLabel({ Protocol, Port }: Listener): string | undefined {
  if (!Protocol) return undefined;
  const isUsual = (Protocol === "HTTP" && Port === 80) || (Protocol === "HTTPS" && Port === 443);
  return (isUsual || !Port ? Protocol : `${Protocol}-${Port}`).toLowerCase();
}

function mutualAuthentication({ MutualAuthentication: live }: Listener): ListenerDraft["mutualAuthentication"] {
  if (!live || live.Mode === "off") return undefined;
  const verifying = live.Mode === "verify" ? live : undefined;
  return {
    mode: checked(live.Mode),
    trustStoreArn: verifying?.TrustStoreArn,
    ignoreClientCertificateExpiry: verifying?.IgnoreClientCertificateExpiry,
    advertiseTrustStoreCaNames: checked(unless(verifying?.AdvertiseTrustStoreCaNames, "off")),
  };
}
