/** @import { Reply } from "../device/server.js" */
import { apiAddress, memberId } from "./calls.js";

const UNREACHABLE = "The server cannot be reached, or the file cannot be read. Choose it again.";

/**
 * Posts a file whole, by XMLHttpRequest, as `fetch` does not tell how much has been sent.
 *
 * @param {string} path
 * @param {File} file
 * @param {Record<string, string>} query
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Reply>}
 */
export function sendFile(path, file, query, onProgress = () => {}) {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.open("POST", `${apiAddress(path)}?${new URLSearchParams(query)}`);
    request.setRequestHeader("KeepFit-Member", memberId);
    request.responseType = "json";
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onloadend = () => {
      const { status, response } = request;
      const ok = Boolean(response) && status < 300;
      resolve({ ok, status, body: response ?? { detail: UNREACHABLE } });
    };
    onProgress(0);
    request.send(file);
  });
}
