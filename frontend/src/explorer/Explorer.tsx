import { CurationDialog } from "../curation/CurationDialog";
import { GraphPanel } from "../graph/GraphPanel";
import { Reader } from "../reader/Reader";
import { ScopeBar } from "../scope/ScopeBar";
import { RemovalToast } from "../sources/RemovalToast";
import { TermMenu } from "../terms/TermMenu";
import { Toast } from "../terms/Toast";
import { TimeSlider } from "../time-slider/TimeSlider";
import { TimelinePanel } from "../timeline/TimelinePanel";
import { Evidence } from "./Evidence";
import { Masthead } from "./Masthead";

export function Explorer() {
  return (
    <>
      <Masthead />
      <ScopeBar editable />
      <main class="explorer">
        <TimelinePanel />
        <GraphPanel />
        <Evidence />
        <Reader />
        <TimeSlider />
      </main>
      <TermMenu />
      <Toast />
      <RemovalToast />
      <CurationDialog />
    </>
  );
}
