import { defineService } from "../kit/service";

export const service = defineService({ topics: { docdbelastic: { topic: "databases", rank: 7 } } });
