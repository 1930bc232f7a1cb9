import type { Fact, Sentence } from "../api/types";

export function Highlighted({ sentence }: { sentence: Sentence | Fact }) {
  if (!("parts" in sentence)) return sentence.text;
  return (
    <>{sentence.parts.map(({ text, match }, index) => (match ? <mark key={index}>{text}</mark> : text))}</>
  );
}
