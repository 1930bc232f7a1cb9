import { focusPart } from "./focus";

interface Props {
  /** The id of a part of the page. */
  to: string;
  children: string;
  look?: string;
}

/** A link within the page. It leaves the address alone, as that holds the view. */
export function Skip({ to, children, look = "skip" }: Props) {
  function go(event: Event) {
    event.preventDefault();
    focusPart(document.getElementById(to));
  }
  return (
    <a class={look} href={`#${to}`} onClick={go}>
      {children}
    </a>
  );
}
