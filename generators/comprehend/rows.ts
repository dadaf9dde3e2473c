import { beingDeleted, defineListed, ownedBy, unsupported, type Row } from "../kit";

const comprehend = { service: "comprehend", api: "comprehend" };

const rules: Row["rules"] = [
  { when: { field: "Status", equals: "DELETING" }, verdict: beingDeleted("its Status says so") },
  { when: { present: "FlywheelArn" }, verdict: ownedBy("a Comprehend flywheel", "it has a FlywheelArn") },
  {
    when: { present: "SourceModelArn" },
    verdict: unsupported("it is a copy of another model, and the provider can only train one"),
  },
];

export const documentClassifier = defineListed({
  type: "aws_comprehend_document_classifier",
  ...comprehend,
  operation: "ListDocumentClassifiers",
  items: "DocumentClassifierPropertiesList",
  id: "{DocumentClassifierArn}",
  name: "{DocumentClassifierArn|after /}",
  exposes: { arn: "{DocumentClassifierArn}" },
  holdsData: true,
  rules,
});

export const entityRecognizer = defineListed({
  type: "aws_comprehend_entity_recognizer",
  ...comprehend,
  operation: "ListEntityRecognizers",
  items: "EntityRecognizerPropertiesList",
  id: "{EntityRecognizerArn}",
  name: "{EntityRecognizerArn|after /}",
  exposes: { arn: "{EntityRecognizerArn}" },
  holdsData: true,
  rules,
});
