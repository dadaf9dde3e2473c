import { EC2Client, paginateDescribeInstances, paginateDescribeVolumes } from "@aws-sdk/client-ec2";
import { indexBy, listAll, shared } from "../kit";

export const allInstances = shared((aws) =>
  listAll(aws.client(EC2Client), paginateDescribeInstances, { MaxResults: 1000 }, (page) =>
    page.Reservations?.flatMap((reservation) => reservation.Instances ?? []),
  ),
);

export const instancesById = shared(async (aws) => indexBy(await allInstances(aws), (instance) => instance.InstanceId));

export const allVolumes = shared((aws) =>
  listAll(aws.client(EC2Client), paginateDescribeVolumes, { MaxResults: 500 }, (page) => page.Volumes),
);

export const volumesById = shared(async (aws) => indexBy(await allVolumes(aws), (volume) => volume.VolumeId));
