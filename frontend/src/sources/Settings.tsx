import { useState } from "preact/hooks";
import { request, storyApi } from "../api/client";
import type { Story, StorySummary } from "../api/types";
import { LanguageSelect } from "../importing/LanguageSelect";
import { NameField } from "../importing/NameField";
import { Notes } from "../importing/Notes";
import { afterChanges } from "../live/changes";
import { moveMarks } from "../live/marks";
import { Confirm } from "../ui/Confirm";
import { plural } from "../ui/numbers";
import { useAnswer } from "../ui/use-answer";
import { runJob } from "../work/jobs";
import { useWork } from "../work/use-work";
import { Section } from "./Section";

export interface Props {
  story: StorySummary;
  /** The address of this page for a story of another name. */
  pageOf(name: string): string;
}

/** Never settles, so that nothing asks after the story under a name that is gone. */
function leaveFor(url: string) {
  location.replace(url);
  return new Promise<never>(() => {});
}

export function Settings({ story: { name, language, articles }, pageOf }: Props) {
  const [typed, setTyped] = useState(name);
  const [chosen, setChosen] = useState(language);
  const details = useAnswer<Story>(articles > 0 ? afterChanges(storyApi(name)) : null);
  const { status, run } = useWork();

  function rename(event: Event) {
    event.preventDefault();
    void run("Renaming", async () => {
      const renamed = await request<{ name: string }>(storyApi(name), "PATCH", { new_name: typed });
      moveMarks(name, renamed.name);
      return leaveFor(pageOf(renamed.name));
    });
  }
  const changeLanguage = () =>
    run("Starting", (tell) =>
      runJob(tell, storyApi(name, "/language", { wait: "false" }), "PUT", { language: chosen }),
    );
  const destroy = () =>
    run("Deleting", async () => {
      await request(storyApi(name), "DELETE");
      moveMarks(name, null);
      return leaveFor("/");
    });

  return (
    <Section title="Language and name" status={status}>
      <div class="fields">
        <LanguageSelect chosen={chosen} onChoose={setChosen} />
        <button type="button" class="button" disabled={chosen === language} onClick={changeLanguage}>
          Change language
        </button>
      </div>
      <Notes notes={details.data.value?.language_missing ?? []} />
      <form class="fields" onSubmit={rename}>
        <NameField name={typed} onName={setTyped} />
        <button type="submit" class="button" disabled={typed.trim() === name}>
          Rename
        </button>
      </form>
      <Confirm
        action="Delete this story…"
        question={`Delete “${name}” with its ${plural(articles, "article")}, feeds and edits? This cannot be undone.`}
        agree="Delete for good"
        onAgree={destroy}
      />
    </Section>
  );
}
