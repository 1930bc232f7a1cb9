/** A key handler that makes an SVG element act like a button. */
export const onActivate = (act: (event: Event) => void) => (event: KeyboardEvent) => {
  if (event.key !== "Enter" && event.key !== " ") return;
  event.preventDefault();
  act(event);
};
