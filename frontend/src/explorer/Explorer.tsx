import { CurationDialog } from "../curation/CurationDialog";
import { GraphPanel } from "../graph/GraphPanel";
import { Hints } from "../hints/Hints";
import { Keys } from "../hints/Keys";
import { Reader } from "../reader/Reader";
import { ScopeBar } from "../scope/ScopeBar";
import { RemovalToast } from "../sources/RemovalToast";
import { TermMenu } from "../terms/TermMenu";
import { Toast } from "../terms/Toast";
import { TimeSlider } from "../time-slider/TimeSlider";
import { TimelinePanel } from "../timeline/TimelinePanel";
import { Announcer } from "./Announcer";
import { Evidence } from "./Evidence";
import { Masthead } from "./Masthead";

export function Explorer() {
  return (
    <>
      <Masthead />
      <ScopeBar editable />
      <Hints />
      <main class="explorer">
        <GraphPanel />
        <TimeSlider />
        <Evidence />
        <Reader />
        <TimelinePanel />
        <Announcer />
      </main>
      <TermMenu />
      <Toast />
      <RemovalToast />
      <CurationDialog />
      <Keys />
    </>
  );
}
