import type { Sentence } from "../api/types";

export function Highlighted({ sentence }: { sentence: Sentence }) {
  return (
    <>{sentence.parts.map(({ text, match }, index) => (match ? <mark key={index}>{text}</mark> : text))}</>
  );
}
