import { defineService } from "../kit/service";

export const service = defineService({ topics: { opensearchserverless: { topic: "databases", rank: 16 } } });
