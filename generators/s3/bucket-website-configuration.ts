import { GetBucketWebsiteCommand } from "@aws-sdk/client-s3";
import type { S3BucketWebsiteConfigurationConfig } from "@cdktf/provider-aws/lib/s3-bucket-website-configuration";
import { defineGenerator, keep, waive, type Draft } from "../kit";
import { bucket } from "./bucket";
import { ownBucket, setting } from "./setting";

export const bucketWebsite = defineGenerator({
  type: "aws_s3_bucket_website_configuration",
  service: "s3",
  permissions: ["s3:GetBucketWebsite"],
  parents: [bucket],
  list: (aws, parent) =>
    setting(aws, parent, (s3, input) => s3.send(new GetBucketWebsiteCommand(input)), "NoSuchWebsiteConfiguration"),
  importId: ({ bucket }) => bucket,
  config: ({
    bucket,
    RedirectAllRequestsTo: redirect,
    ...site
  }): Draft<S3BucketWebsiteConfigurationConfig, "aws_s3_bucket_website_configuration"> => ({
    bucket,
    expectedBucketOwner: ownBucket,
    indexDocument: site.IndexDocument && { suffix: site.IndexDocument.Suffix },
    errorDocument: site.ErrorDocument && { key: site.ErrorDocument.Key },
    redirectAllRequestsTo: redirect && { hostName: redirect.HostName, protocol: redirect.Protocol },
    routingRule: site.RoutingRules?.map(({ Condition, Redirect }) => ({
      condition: {
        keyPrefixEquals: Condition?.KeyPrefixEquals,
        httpErrorCodeReturnedEquals: Condition?.HttpErrorCodeReturnedEquals,
      },
      redirect: {
        protocol: Redirect?.Protocol,
        hostName: Redirect?.HostName,
        httpRedirectCode: Redirect?.HttpRedirectCode,
        replaceKeyPrefixWith: keep(Redirect?.ReplaceKeyPrefixWith),
        replaceKeyWith: Redirect?.ReplaceKeyWith,
      },
    })),
    routingRules: waive("conflicts with routingRule, which is typed"),
  }),
  links: { bucket: "aws_s3_bucket" },
  // A state's id may also hold the expected owner.
  stateId: "{id|before ,}",
});
