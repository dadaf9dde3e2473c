import { defineService } from "../kit/service";

export const service = defineService({ topics: { athena: { topic: "data-processing", rank: 2 } } });
