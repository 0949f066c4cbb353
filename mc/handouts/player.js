// Starts each player of a file. Its data is in the element after it.
import { followTheme, openMenus } from "../parts/browser/dom.js";
import { showPlayer } from "../parts/player/player.js";

const root = document.querySelector(".mc");
const { signal } = new AbortController();
followTheme(root);
openMenus(root, signal);
for (const slot of root.querySelectorAll("[data-player]")) {
  showPlayer(slot, JSON.parse(slot.nextElementSibling.textContent), signal);
}
