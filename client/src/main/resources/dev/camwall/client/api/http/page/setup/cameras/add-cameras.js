import { openDialog } from "../../kit/dialog.js";
import { t } from "../../kit/text.js";

/**
 * Opens the dialog that finds, tries and saves new cameras.
 * @returns {Promise<string[] | undefined>} the names that were saved
 */
export const addCameras = () => openDialog(t("adding.title"), () => "", "wide");
