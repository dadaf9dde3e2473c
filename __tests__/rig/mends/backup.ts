import { randomUUID } from "node:crypto";
import { defineMends } from "../mend";

// moto has no selections. These follow CreateBackupSelection, GetBackupSelection and ListBackupSelections in the
// AWS Backup API Reference.
export default defineMends("backup", {
  CreateBackupSelection(call) {
    const ids = { BackupPlanId: call.params.backupPlanId, SelectionId: randomUUID() };
    call.state("backup selections").set(ids.SelectionId, { ...ids, BackupSelection: call.params.BackupSelection });
    return call.answer(ids);
  },
  GetBackupSelection(call) {
    const selection = call.state("backup selections").get(call.params.selectionId);
    return selection ? call.answer(selection) : call.fail("ResourceNotFoundException");
  },
  ListBackupSelections: (call) =>
    call.answer({
      BackupSelectionsList: [...call.state("backup selections").values()]
        .filter(({ BackupPlanId }) => BackupPlanId === call.params.backupPlanId)
        .map(({ BackupSelection: { SelectionName, IamRoleArn }, ...ids }) => ({ ...ids, SelectionName, IamRoleArn })),
    }),
});
