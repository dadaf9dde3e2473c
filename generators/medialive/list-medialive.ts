import {
  MediaLiveClient,
  paginateListChannels,
  paginateListInputs,
  paginateListInputSecurityGroups,
} from "@aws-sdk/client-medialive";
import { defineListing, listAll } from "../kit";
import { goneIf } from "../ownership/gone";

const deleted = ["DELETING", "DELETED"];

export const channel = defineListing({
  type: "aws_medialive_channel",
  service: "medialive",
  permissions: ["medialive:ListChannels"],
  list: (aws) =>
    listAll(aws.client(MediaLiveClient), paginateListChannels, { MaxResults: 1000 }, (page) => page.Channels),
  importId: ({ Id }) => Id,
  owner: ({ State }) => goneIf(State, ...deleted),
  identify: ({ Name, Tags }) => ({ name: Name, tags: Tags }),
  terraformer: "medialive",
});

export const input = defineListing({
  type: "aws_medialive_input",
  service: "medialive",
  permissions: ["medialive:ListInputs"],
  list: (aws) => listAll(aws.client(MediaLiveClient), paginateListInputs, { MaxResults: 1000 }, (page) => page.Inputs),
  importId: ({ Id }) => Id,
  owner: ({ State }) => goneIf(State, ...deleted),
  identify: ({ Name, Tags }) => ({ name: Name, tags: Tags }),
  terraformer: "medialive",
});

export const inputSecurityGroup = defineListing({
  type: "aws_medialive_input_security_group",
  service: "medialive",
  permissions: ["medialive:ListInputSecurityGroups"],
  list: (aws) =>
    listAll(
      aws.client(MediaLiveClient),
      paginateListInputSecurityGroups,
      { MaxResults: 1000 },
      (page) => page.InputSecurityGroups,
    ),
  importId: ({ Id }) => Id,
  owner: ({ State }) => goneIf(State, ...deleted),
  identify: ({ Tags }) => ({ tags: Tags }),
  terraformer: "medialive",
});
