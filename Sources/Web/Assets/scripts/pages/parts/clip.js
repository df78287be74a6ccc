/** Lets an admin choose the clip of a built-in exercise. */

import { chooseVideo } from "../../technique/video-choice.js";
import { aloud, server } from "../calls.js";
import { refresh } from "../refresh.js";

/** @param {HTMLElement} button */
export function enhance(button) {
  const { name = "", route = "" } = button.dataset;
  button.onclick = async () => {
    const videoId = await chooseVideo(server, { name });
    if (videoId && await aloud("PUT", route, { videoId })) await refresh();
  };
}
