import { defineService } from "../kit/service";

export const service = defineService({ topics: { s3vectors: { topic: "buckets", rank: 5 } } });
