import { defineMends, edit } from "../mend";

const rememberTags = (kind: string) =>
  edit((_body, call) => call.state("transcribe tags").set(`${kind}/${call.params.VocabularyName}`, call.params.Tags));

// ListTagsForResource in the Amazon Transcribe API Reference gives the tags with which a vocabulary was created.
export default defineMends("transcribe", {
  CreateVocabulary: rememberTags("vocabulary"),
  CreateMedicalVocabulary: rememberTags("medical-vocabulary"),
  ListTagsForResource(call) {
    const { ResourceArn } = call.params;
    return call.answer({ ResourceArn, Tags: call.state("transcribe tags").get(ResourceArn.split(":").at(-1)) ?? [] });
  },
});
