import { signal } from "@preact/signals";
import { storyPage } from "../api/client";
import { Modal } from "../ui/Modal";
import { story } from "../view/store";
import { Sources } from "./Sources";

export const sourcesOpen = signal(false);

export function SourcesDialog() {
  if (!sourcesOpen.value) return null;
  return (
    <Modal title={`Sources of ${story.value.name}`} open onClose={() => (sourcesOpen.value = false)}>
      <Sources
        story={{ ...story.value, ...story.value.whole }}
        pageOf={(name) => storyPage(name) + location.search}
      />
    </Modal>
  );
}
