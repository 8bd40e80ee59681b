// The gallery, whose shelves follow its filters.

import { need } from "./dom.js";
import { follow } from "./instant.js";

follow(need("#filters", HTMLFormElement));
