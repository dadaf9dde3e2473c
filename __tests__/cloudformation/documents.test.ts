import { convert, saved } from "./support";

test("a property that the provider takes as JSON stays an object or a list, as it was written", async () => {
  const { code } = await convert(
    saved(`
Resources:
  Job:
    Type: AWS::Batch::JobDefinition
    Properties: { Type: container, ContainerProperties: { Image: busybox } }
  Task:
    Type: AWS::ECS::TaskDefinition
    Properties: { ContainerDefinitions: [{ Name: web, Image: nginx }] }
`),
  );
  expect(code).toMatch(/containerProperties: JSON.stringify\(\{\s*image: "busybox"/);
  expect(code).toMatch(/containerDefinitions: JSON.stringify\(\[/);
});
