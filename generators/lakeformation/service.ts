import { defineService } from "../kit/service";

export const service = defineService({ topics: { lakeformation: { topic: "data-processing", rank: 3 } } });
