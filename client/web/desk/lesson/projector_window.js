/**
 * Shows the projector view, in a window of its own unless this is that window or the browser allows no other.
 * @param {import("../desk.js").Desk} desk @param {string} [stage] Without it, whatever the lesson calls for.
 */
export function openProjector(desk, stage) {
  const path = stage ? `projector/${stage}` : "projector";
  const projector =
    !desk.path.startsWith("projector") && open(`desk#/${path}`, "pairlez-projector", "popup,width=1280,height=720");
  return projector ? projector.focus() : desk.go(path);
}
