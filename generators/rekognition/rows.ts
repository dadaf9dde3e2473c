import { beingDeleted, defineListed, type ErrorMatch } from "../kit";

const rekognition = { service: "rekognition", api: "rekognition" };

/** Where a region lacks the feature, the denial has no text. A denial by IAM always has one. */
const notInRegion: ErrorMatch[] = [{ name: "AccessDeniedException", message: /^(UnknownError)?$/ }];

export const collection = defineListed({
  type: "aws_rekognition_collection",
  ...rekognition,
  operation: "ListCollections",
  items: "CollectionIds",
  id: "{item}",
  name: "{item}",
  exposes: { collection_id: "{item}", arn: "arn:{partition}:rekognition:{region}:{account}:collection/{item}" },
  holdsData: true,
});

export const project = defineListed({
  type: "aws_rekognition_project",
  ...rekognition,
  operation: "DescribeProjects",
  input: { Features: ["CUSTOM_LABELS", "CONTENT_MODERATION"] },
  items: "ProjectDescriptions",
  noneOn: notInRegion,
  id: "{ProjectArn|after /|before /}",
  name: "{ProjectArn|after /|before /}",
  exposes: { arn: "{ProjectArn}" },
  holdsData: true,
  rules: [{ when: { field: "Status", equals: "DELETING" }, verdict: beingDeleted("its Status says so") }],
});

export const streamProcessor = defineListed({
  type: "aws_rekognition_stream_processor",
  ...rekognition,
  operation: "ListStreamProcessors",
  items: "StreamProcessors",
  noneOn: notInRegion,
  id: "{Name}",
  name: "{Name}",
  exposes: { name: "{Name}" },
});
