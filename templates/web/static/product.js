// A product's page, whose previews, findings and downloads follow its form.

import { need } from "./dom.js";
import { leadTo, showDrawnSeed } from "./fields.js";
import { follow } from "./instant.js";
import { followTrial } from "./thorough.js";

follow(need("#settings", HTMLFormElement), {
  shown() {
    showDrawnSeed();
    followTrial();
  },
  missed: () => leadTo(document.querySelector(".field:not([hidden]):has(.fault)")),
});
followTrial();
