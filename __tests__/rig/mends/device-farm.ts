import { defineMends } from "../mend";

// ListProjects in the AWS Device Farm API Reference. moto lacks the service, whose projects are the parents of rows.
export default defineMends("devicefarm", { ListProjects: (call) => call.answer({ projects: [] }) });
