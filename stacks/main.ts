import { App } from "cdktf";
import { addStacks } from "./lib/stacks";
import Global from "./stacks/111122223333-global/stack";
import UsEast1 from "./stacks/111122223333-us-east-1/stack";
import Prod from "./stacks/prod/stack";
import Shared from "./stacks/shared/stack";
import Staging from "./stacks/staging/stack";

const app = new App();

addStacks(app, {
  "111122223333-global": Global,
  "111122223333-us-east-1": UsEast1,
  prod: Prod,
  shared: Shared,
  staging: Staging,
});

app.synth();
