import { restoreTheme } from "./settings/theme";

// Every page runs this before it is first painted, and again when another tab makes a choice.
restoreTheme();
addEventListener("storage", restoreTheme);
