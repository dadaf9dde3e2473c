import { unlessAbsent, type Aws } from "./kit/aws";

type Offer = (region: string) => boolean;

const only =
  (regions: string): Offer =>
  (region) =>
    regions.split(/\s+/).includes(region);
const allBut =
  (regions: string): Offer =>
  (region) =>
    !only(regions)(region);

/** Where AWS publishes an endpoint, for the services that some regions lack. */
const offers = {
  appsync: allBut("ap-east-2 ap-southeast-6 mx-central-1 us-gov-east-1 us-gov-west-1"),
  cloud9: allBut(`ap-east-2 ap-south-2 ap-southeast-3 ap-southeast-4 ap-southeast-5 ap-southeast-6
    ap-southeast-7 ca-west-1 eu-central-2 eu-south-2 me-central-1 mx-central-1 cn-north-1
    cn-northwest-1 us-gov-east-1 us-gov-west-1`),
  cloudhsm: allBut("ap-east-2 ap-southeast-4 cn-north-1 cn-northwest-1"),
  codebuild: allBut("ap-east-2 ca-west-1 mx-central-1"),
  codecommit: allBut(`ap-east-2 ap-southeast-4 ap-southeast-5 ap-southeast-6 ap-southeast-7 ca-west-1
    eu-central-2 eu-south-2 mx-central-1`),
  codepipeline: allBut("ap-east-2 ap-southeast-7 ca-west-1 mx-central-1"),
  cognito: allBut("cn-north-1 cn-northwest-1"),
  datapipeline: only("ap-northeast-1 ap-southeast-2 eu-west-1 us-east-1 us-west-2"),
  devicefarm: only("us-west-2"),
  elastic_beanstalk: allBut("ap-east-2 mx-central-1"),
  iot: allBut(`af-south-1 ap-east-2 ap-northeast-3 ap-south-2 ap-southeast-3 ap-southeast-4
    ap-southeast-6 ap-southeast-7 ca-west-1 eu-central-2 mx-central-1`),
  media_package: only(`ap-northeast-1 ap-northeast-2 ap-northeast-3 ap-south-1 ap-southeast-1 ap-southeast-2
    ap-southeast-4 ca-central-1 eu-central-1 eu-north-1 eu-west-1 eu-west-2 eu-west-3
    sa-east-1 us-east-1 us-east-2 us-west-1 us-west-2`),
  // AWS has closed the service.
  media_store: only(""),
  medialive: allBut(`af-south-1 ap-east-1 ap-east-2 ap-southeast-3 ap-southeast-6 ap-southeast-7 ca-west-1
    eu-central-2 eu-south-1 eu-south-2 il-central-1 me-south-1 mx-central-1 us-west-1
    cn-north-1 cn-northwest-1 us-gov-east-1 us-gov-west-1`),
  // AWS has closed the service.
  qldb: only(""),
  servicecatalog: allBut("ap-east-2 ap-southeast-5 ap-southeast-7 mx-central-1"),
  ses: allBut(`ap-east-1 ap-east-2 ap-southeast-4 ap-southeast-6 ap-southeast-7 eu-south-2 mx-central-1
    cn-north-1 cn-northwest-1`),
  waf_regional: allBut("ap-east-2 ap-southeast-5 ap-southeast-6 ap-southeast-7 ca-west-1 mx-central-1"),
  workspaces: allBut(`ap-east-1 ap-east-2 ap-northeast-3 ap-south-2 ap-southeast-3 ap-southeast-4
    ap-southeast-6 ap-southeast-7 ca-west-1 eu-central-2 eu-north-1 eu-south-1 eu-south-2
    me-central-1 me-south-1 mx-central-1 us-west-1 cn-north-1`),
};

/**
 * A host that does not resolve means no objects, but only where AWS publishes none: anywhere else it is a fault of the
 * network. The call is made all the same, since AWS adds regions.
 */
export function whereOffered<Reply>(
  aws: Aws,
  service: keyof typeof offers,
  call: Promise<Reply>,
): Promise<Reply | undefined> {
  return offers[service](aws.region) ? call : unlessAbsent(call, "ENOTFOUND");
}
