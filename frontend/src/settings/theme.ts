import { stored } from "../ui/storage";

export type Theme = "system" | "light" | "dark";

const KEY = "storyscope.theme";
const root = document.documentElement.dataset;

export const shownTheme = (): Theme =>
  root.theme === "light" || root.theme === "dark" ? root.theme : "system";

export function restoreTheme(): void {
  root.theme = stored(() => localStorage.getItem(KEY)) ?? "system";
}

export function chooseTheme(theme: Theme): void {
  root.theme = theme;
  stored(() => localStorage.setItem(KEY, theme));
}
