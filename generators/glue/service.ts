import { defineService } from "../kit/service";

export const service = defineService({ topics: { glue: { topic: "data-processing", rank: 1 } } });
