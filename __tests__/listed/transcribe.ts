import { defineSeeds } from "../rig/seeds";

export default defineSeeds({
  seeds: [
    {
      call: "transcribe CreateVocabulary",
      input: { VocabularyName: "products", LanguageCode: "en-GB", Phrases: ["widget"] },
      type: "aws_transcribe_vocabulary",
      holds: { language_code: "en-GB" },
    },
    {
      call: "transcribe CreateMedicalVocabulary",
      input: { VocabularyName: "drugs", LanguageCode: "en-US", VocabularyFileUri: "s3://words/drugs.txt" },
      type: "aws_transcribe_medical_vocabulary",
      holds: { vocabulary_name: "drugs", language_code: "en-US" },
    },
  ],
});
