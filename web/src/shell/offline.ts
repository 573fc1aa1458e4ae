// Keeps a served page for use offline, and says when a new release has arrived.
import { notice } from "./notices";

export function keepOffline(): void {
  if (!import.meta.env.PROD || location.protocol === "file:" || !("serviceWorker" in navigator))
    return;
  const workers = navigator.serviceWorker;
  let installed = workers.controller !== null;
  // The open page needs no other file, so it plays on until the player chooses to reload.
  workers.addEventListener("controllerchange", () => {
    if (installed)
      notice.value = {
        text: "A new version is ready. Your game carries over.",
        action: { label: "Update", run: () => location.reload() },
      };
    installed = true;
  });
  const refresh = (): void => {
    // Offline, or where workers are refused, the page runs as it is.
    workers
      .register("./sw.js")
      .then((registration) => registration.update())
      .catch(() => undefined);
  };
  refresh();
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
}
