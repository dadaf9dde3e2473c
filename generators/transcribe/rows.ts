import { defineListed } from "../kit";

const transcribe = { service: "transcribe", api: "transcribe" };

export const languageModel = defineListed({
  type: "aws_transcribe_language_model",
  ...transcribe,
  operation: "ListLanguageModels",
  items: "Models",
  id: "{ModelName}",
  name: "{ModelName}",
  exposes: { model_name: "{ModelName}" },
});

export const vocabulary = defineListed({
  type: "aws_transcribe_vocabulary",
  ...transcribe,
  operation: "ListVocabularies",
  items: "Vocabularies",
  id: "{VocabularyName}",
  name: "{VocabularyName}",
  exposes: { vocabulary_name: "{VocabularyName}" },
});

export const medicalVocabulary = defineListed({
  type: "aws_transcribe_medical_vocabulary",
  ...transcribe,
  operation: "ListMedicalVocabularies",
  items: "Vocabularies",
  noneOn: [{ name: "BadRequestException", message: /(not|n't) (currently )?supported/i }],
  id: "{VocabularyName}",
  name: "{VocabularyName}",
  exposes: { vocabulary_name: "{VocabularyName}" },
});

export const vocabularyFilter = defineListed({
  type: "aws_transcribe_vocabulary_filter",
  ...transcribe,
  operation: "ListVocabularyFilters",
  items: "VocabularyFilters",
  id: "{VocabularyFilterName}",
  name: "{VocabularyFilterName}",
  exposes: { vocabulary_filter_name: "{VocabularyFilterName}" },
});
