import {
  ElasticLoadBalancingV2Client,
  paginateDescribeListenerCertificates,
} from "@aws-sdk/client-elastic-load-balancing-v2";
import type { LbListenerCertificateConfig } from "@cdktf/provider-aws/lib/lb-listener-certificate";
import { defineGenerator, joinId, listAll, type Draft } from "../kit";
import { listener } from "./listener";

export const listenerCertificate = defineGenerator({
  type: "aws_lb_listener_certificate",
  service: "alb",
  permissions: ["elasticloadbalancing:DescribeListenerCertificates"],
  parents: [listener],
  async list(aws, { ListenerArn, Protocol }) {
    if (Protocol !== "HTTPS" && Protocol !== "TLS") return [];
    const client = aws.client(ElasticLoadBalancingV2Client);
    const input = { ListenerArn, PageSize: 400 };
    const all = await listAll(client, paginateDescribeListenerCertificates, input, (page) => page.Certificates);
    // The default certificate is an argument of the listener.
    return all.filter(({ IsDefault }) => !IsDefault).map(({ CertificateArn }) => ({ ListenerArn, CertificateArn }));
  },
  importId: ({ ListenerArn, CertificateArn }) => joinId("_", ListenerArn, CertificateArn),
  identify: ({ CertificateArn }) => ({ suffix: CertificateArn }),
  config: (live): Draft<LbListenerCertificateConfig, "aws_lb_listener_certificate"> => ({
    listenerArn: live.ListenerArn,
    certificateArn: live.CertificateArn,
  }),
  links: { listenerArn: "aws_lb_listener", certificateArn: "aws_acm_certificate" },
  sameAs: ["aws_alb_listener_certificate"],
  stateId: "{listener_arn}_{certificate_arn}",
  terraformer: "alb",
  cloudFormation: { type: "AWS::ElasticLoadBalancingV2::ListenerCertificate", otherId: true, parents: ["ListenerArn"] },
});
