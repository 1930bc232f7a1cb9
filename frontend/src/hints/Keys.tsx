import { signal } from "@preact/signals";
import { Modal } from "../ui/Modal";

const KEYS = {
  Graph: {
    Arrows: "The nearest term that way. On an edge, its end that way",
    "Shift + arrows": "The term’s edges, one by one",
    "Page Down, Page Up": "Every term in turn",
    Enter: "Track the term, or select the edge",
    M: "The term’s menu",
    "+, −": "Zoom",
    Escape: "Deselect",
  },
  "Window and its ends": {
    Arrows: "A day. With Shift, a week",
    "Page Up, Page Down": "Its own length",
    "Home, End": "The story’s first or last day",
  },
  Elsewhere: {
    Arrows: "The next tab, breakpoint, row of the table or choice in a menu",
    Escape: "Close the menu, dialog or reader",
  },
};

export const keysOpen = signal(false);

export function Keys() {
  if (!keysOpen.value) return null;
  return (
    <Modal title="Keyboard" open onClose={() => (keysOpen.value = false)}>
      {Object.entries(KEYS).map(([place, keys]) => (
        <table key={place} class="keys">
          <caption class="kicker">{place}</caption>
          <tbody>
            {Object.entries(keys).map(([key, effect]) => (
              <tr key={key}>
                <th scope="row">{key}</th>
                <td>{effect}</td>
              </tr>
            ))}
          </tbody>
        </table>
      ))}
    </Modal>
  );
}
