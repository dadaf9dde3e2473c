import { botoService } from "../../tools/services/botocore";

/**
 * Codes that AWS sends and its service models lack. The models of EC2 and S3 name hardly any, and no model has the
 * errors that are common to a whole API. To add one, find it in one of these two sources, and not in our own code.
 */
const unmodelled: Record<string, string[]>[] = [
  // In a recorded reply of that API: see docs/recordings.md.
  {
    ec2: ["InvalidLaunchTemplateId.NotFound"],
    s3: [
      "NoSuchBucketPolicy",
      "NoSuchConfiguration",
      "NoSuchLifecycleConfiguration",
      "NoSuchPublicAccessBlockConfiguration",
      "NoSuchTagSet",
      "NoSuchWebsiteConfiguration",
      "ObjectLockConfigurationNotFoundError",
      "OwnershipControlsNotFoundError",
      "ReplicationConfigurationNotFoundError",
      "ServerSideEncryptionConfigurationNotFoundError",
    ],
    s3control: ["NoSuchAccessPointPolicy"],
    sagemaker: ["ValidationException"],
  },
  // Among the strings of the provider's executable, version 6.25.0.
  {
    ec2: [
      "InvalidAMIID.NotFound",
      "InvalidLaunchTemplateId.VersionNotFound",
      "InvalidPlacementGroup.Unknown",
      "InvalidRouteTableID.NotFound",
      "InvalidSpotDatafeed.NotFound",
    ],
    s3: ["MetadataConfigurationNotFound", "NoSuchCORSConfiguration"],
  },
];

/** Whether this API is known to send the error, by its name in the SDK or its code on the wire. */
export function sendsError(api: string, code: string): boolean {
  if (unmodelled.some((source) => source[api]?.includes(code))) return true;
  return Object.entries(botoService(api).shapes).some(
    ([name, { exception, error }]) => exception && (name === code || error?.code === code),
  );
}
