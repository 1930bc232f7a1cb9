import { type ComponentChild, render } from "preact";
import { keepFocus } from "./focus";

/** The JSON that the server put into the page. */
export const embedded = <T>(): T => JSON.parse(document.getElementById("data")?.textContent ?? "null");

export function mount(page: ComponentChild): void {
  keepFocus();
  render(page, document.getElementById("page") ?? document.body);
}
