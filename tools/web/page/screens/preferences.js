// The theme, and whether there is sound.

import { button, icon, update } from "../dom.js";
import { onClick } from "../messages.js";
import { remember, settings } from "../store/settings.js";

export function setUpPreferences() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const usual = () => (system.matches ? "dark" : "light");

  function show() {
    const { theme, muted } = settings();
    document.documentElement.dataset.theme = theme ?? usual();
    update(button("theme"), { "aria-pressed": (theme ?? usual()) === "dark" });
    update(button("sound"), { "aria-pressed": !muted }).firstElementChild?.replaceWith(
      icon(muted ? "muted" : "sound"),
    );
  }

  onClick("theme", () => {
    const theme = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
    // Back at the system's own, it follows the system again.
    remember({ theme: theme === usual() ? null : theme });
    show();
  });
  onClick("sound", () => {
    remember({ muted: !settings().muted });
    show();
  });
  system.addEventListener("change", show);
  addEventListener("storage", show);
  show();
}
