export const MAX_NOTE_LENGTH = 2000;

/** The user's own words, never to be taken for a source's. */
export function Note({ text }: { text: string | null | undefined }) {
  return text ? (
    <div class="own-note">
      <strong>Your note</strong>
      <p dir="auto">{text}</p>
    </div>
  ) : null;
}
