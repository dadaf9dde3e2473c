import { defineService } from "../kit/service";

export const service = defineService({ topics: { fsx: { topic: "file-systems", rank: 2 } } });
