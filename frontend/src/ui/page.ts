import { type ComponentChild, render } from "preact";

/** The JSON that the server put into the page. */
export const embedded = <T>(): T => JSON.parse(document.getElementById("data")?.textContent ?? "null");

export const mount = (page: ComponentChild) => render(page, document.getElementById("page") ?? document.body);
