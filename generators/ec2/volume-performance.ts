import type { Volume } from "@aws-sdk/client-ec2";
import { unless } from "../kit";

/** AWS reports IOPS for types that take none, and gp3's baseline as if it were provisioned. */
export function volumePerformance({ VolumeType, Iops, Throughput }: Volume): {
  iops: number | undefined;
  throughput: number | undefined;
} {
  if (VolumeType === "gp3") return { iops: unless(Iops, 3000), throughput: unless(Throughput, 125) };
  return { iops: VolumeType?.startsWith("io") ? Iops : undefined, throughput: undefined };
}
