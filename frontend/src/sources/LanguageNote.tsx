import { story } from "../view/store";

/** What the analysis lacks in the story's language, if anything. */
export function LanguageNote() {
  const { language_name, language_missing } = story.value;
  if (language_missing.length === 0) return null;
  return (
    <>
      {" · "}
      <button type="button" class="link quiet language-note" popovertarget="language-limits">
        {language_name}, with limits
      </button>
      <div id="language-limits" class="popover" popover="auto">
        {language_missing.map((gap) => (
          <p key={gap}>{gap}</p>
        ))}
        <p class="quiet">If the language is wrong, change it under Manage, Sources.</p>
      </div>
    </>
  );
}
