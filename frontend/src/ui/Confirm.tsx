import { useState } from "preact/hooks";

interface Props {
  /** On the button that asks, and on the one that agrees. */
  action: string;
  agree: string;
  question: string;
  onAgree(): void;
}

/** A button that asks before it acts. */
export function Confirm({ action, agree, question, onAgree }: Props) {
  const [asking, setAsking] = useState(false);
  function go() {
    setAsking(false);
    onAgree();
  }
  // One button both asks and cancels, so the keyboard keeps its place.
  return (
    <div class={asking ? "confirm notice" : "confirm"}>
      {asking && <p role="alert">{question}</p>}
      <button key="ask" type="button" class="button" onClick={() => setAsking(!asking)}>
        {asking ? "Cancel" : action}
      </button>
      {asking && (
        <button type="button" class="button danger" onClick={go}>
          {agree}
        </button>
      )}
    </div>
  );
}
