import { defineService } from "../kit/service";

export const service = defineService({ retired: { qldb: "AWS closed QLDB in July 2025" } });
