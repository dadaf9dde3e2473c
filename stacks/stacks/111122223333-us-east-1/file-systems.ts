import { EfsAccessPoint } from "@cdktf/provider-aws/lib/efs-access-point";
import { EfsFileSystemPolicy } from "@cdktf/provider-aws/lib/efs-file-system-policy";
import type { Construct } from "constructs";
import { EfsBackupPolicy } from "../../aws/efs-backup-policy";
import { EfsFileSystem } from "../../aws/efs-file-system";
import { EfsMountTarget } from "../../aws/efs-mount-target";
import type { Keys } from "./keys";
import type { NetworkResources } from "./network";
import type { SecurityGroups } from "./security-groups";

export function addFileSystems(
  scope: Construct,
  keys: Keys,
  network: NetworkResources,
  securityGroups: SecurityGroups,
) {
  const productMedia = new EfsFileSystem(scope, "product_media", {
    encrypted: true,
    kmsKeyId: keys.customerDataKey.arn,
    throughputMode: "elastic",
    lifecyclePolicy: [{ transitionToIa: "AFTER_30_DAYS" }, { transitionToPrimaryStorageClass: "AFTER_1_ACCESS" }],
    tags: { Name: "product-media" },
    lifecycle: { preventDestroy: true },
  });

  new EfsAccessPoint(scope, "thumbnails_access_point", {
    fileSystemId: productMedia.id,
    posixUser: { uid: 1000, gid: 1000, secondaryGids: [2000] },
    rootDirectory: { path: "/thumbnails", creationInfo: { ownerUid: 0, ownerGid: 1000, permissions: "0775" } },
    tags: { Name: "thumbnails" },
  });

  new EfsBackupPolicy(scope, "product_media_backup_policy", {
    fileSystemId: productMedia.id,
    backupPolicy: { status: "ENABLED" },
  });

  new EfsFileSystemPolicy(scope, "product_media_policy", {
    fileSystemId: productMedia.id,
    policy: JSON.stringify({
      Version: "2012-10-17",
      Statement: [
        {
          Effect: "Deny",
          Principal: { AWS: "*" },
          Action: "*",
          Resource: productMedia.arn,
          Condition: { Bool: { "aws:SecureTransport": "false" } },
        },
      ],
    }),
  });

  new EfsMountTarget(scope, "product_media_a", {
    fileSystemId: productMedia.id,
    subnetId: network.dataA.id,
    securityGroups: [securityGroups.dataStores.id],
    ipAddress: "10.60.0.20",
  });

  new EfsMountTarget(scope, "product_media_b", {
    fileSystemId: productMedia.id,
    subnetId: network.dataB.id,
    securityGroups: [securityGroups.dataStores.id],
    ipAddress: "10.60.1.20",
  });
}
