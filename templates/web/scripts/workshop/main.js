// The server draws every page and checks everything. These scripts send what is typed, dropped and dragged.

import { useSecretsInTheLink } from "../secret.js";
import { listenForSheets } from "../sheets.js";
import { listenForActions } from "./actions.js";
import { setUpTheEasel } from "./board/easel.js";
import { followChanges } from "./booklet.js";
import { listenForDownloads } from "./downloads.js";
import { listenForFields } from "./fields.js";
import { listenForFocus } from "./focus.js";
import { keepUpToDate, send } from "./line.js";
import { listenForTranslating } from "./translate.js";
import { listenForUploads } from "./uploads.js";

listenForSheets();
listenForFields();
listenForActions();
listenForUploads();
listenForDownloads();
listenForFocus();
listenForTranslating();
followChanges();
setUpTheEasel();
useSecretsInTheLink(["key", "pass"], (deed) => send(() => ({ do: deed })));
if (document.querySelector(".bench")) keepUpToDate();
document.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
