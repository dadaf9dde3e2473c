import { defineMends, edit, type Call, type Handler, type Tree } from "../mend";

const made = (call: Call, kind: string) => call.state(`sagemaker ${kind} in ${call.region}`);

const remember = (kind: string): Handler =>
  edit((body, call) => {
    const name = call.params[`${kind}Name`];
    made(call, kind).set(name, { [`${kind}Name`]: name, [`${kind}Arn`]: body[`${kind}Arn`] });
    call.state("sagemaker tags").set(body[`${kind}Arn`], call.params.Tags ?? []);
  });

const listOf =
  (kind: string, member: string): Handler =>
  (call) =>
    call.answer({ [member]: [...made(call, kind).values()] });

// The operations of the same names in the Amazon SageMaker API Reference.
export default defineMends("sagemaker", {
  // A configuration that captures no data has no DataCaptureConfig.
  DescribeEndpointConfig: edit((body: Tree) => {
    if (!body.DataCaptureConfig?.DestinationS3Uri) delete body.DataCaptureConfig;
  }),
  // moto creates and describes these two kinds, but can list neither them nor their tags.
  CreateFeatureGroup: remember("FeatureGroup"),
  ListFeatureGroups: listOf("FeatureGroup", "FeatureGroupSummaries"),
  CreateNotebookInstanceLifecycleConfig: remember("NotebookInstanceLifecycleConfig"),
  ListNotebookInstanceLifecycleConfigs: listOf("NotebookInstanceLifecycleConfig", "NotebookInstanceLifecycleConfigs"),
  ListTags(call) {
    const Tags = call.state("sagemaker tags").get(call.params.ResourceArn);
    return Tags && call.answer({ Tags });
  },
});
