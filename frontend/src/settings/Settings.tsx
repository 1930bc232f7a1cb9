import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Menu } from "../ui/Menu";
import { Segmented } from "../ui/Segmented";
import { chooseTheme, shownTheme, type Theme } from "./theme";

function ThemeSwitch() {
  const [theme, setTheme] = useState(shownTheme);
  function choose(chosen: Theme) {
    chooseTheme(chosen);
    setTheme(chosen);
  }
  return (
    <div class="theme-switch">
      Theme
      <Segmented<Theme>
        label="Theme"
        options={[
          ["system", "System"],
          ["light", "Light"],
          ["dark", "Dark"],
        ]}
        chosen={theme}
        onChoose={choose}
      />
    </div>
  );
}

/** What belongs to this browser rather than to a story. `help` gives the page's own choices. */
export function Settings({ help }: { help?(close: () => void): ComponentChildren }) {
  const name = help ? "Theme and help" : "Theme";
  const face = (
    <svg viewBox="0 0 16 16" width={16} height={16} aria-hidden="true">
      <path d="M2.5 8h0M8 8h0M13.5 8h0" />
    </svg>
  );
  return (
    <Menu name={name} title={name} look="tool aside settings" face={face}>
      {(close) => (
        <>
          <ThemeSwitch />
          {help?.(close)}
        </>
      )}
    </Menu>
  );
}
