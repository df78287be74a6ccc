import Foundation
import Testing

@testable import Web

@Test func aServedScriptLosesItsCommentLinesAndNothingElse() {
  let source = """
    /**
     * Multiplies.
     */
    const area = width
      * height;
      // A reason.
    /** @type {string} */ const url = "https://example.org/**/";
    """
  let served = """



    const area = width
      * height;

     const url = "https://example.org/**/";
    """
  #expect(Data(source.utf8).withoutCommentLines == Data(served.utf8))
}

@Test func trainIsServedAsTwoFilesAndPagesKeepTheirModules() {
  let sources = [
    "scripts/train/main.js": """
    import {
      shared as borrowed,
    } from "../common/shared.js";
    export async function open() {
      await import("./screens/rare.js");
    }
    """,
    "scripts/train/screens/rare.js": "export const RARE = new URL('a.svg', import.meta.url);",
    "scripts/common/shared.js": "export class shared {}",
  ]
  let files = TrainScripts(joining: sources.mapValues { Data($0.utf8) }, loader: Data()).files
    .mapValues { String(decoding: $0, as: UTF8.self) }
  let first = """
    const MODULES = {
    "scripts/common/shared.js": (function ({ use, later }) {
    class shared {}
    return { shared };
    }),
    "scripts/train/main.js": (async function ({ use, later }) {
    const {  shared: borrowed,} = use("scripts/common/shared.js");
    async function open() {
      await later("scripts/train/screens/rare.js");
    }
    return { open };
    }),
    };

    """
  let rest = """
    export default {
    "scripts/train/screens/rare.js": (function ({ use, later }) {
    const RARE = new URL('a.svg', new URL("../../scripts/train/screens/rare.js", import.meta.url));
    return { RARE };
    }),
    };

    """
  #expect(
    files == [
      "scripts/train/main.js": first, "scripts/train/rest.js": rest,
      "scripts/common/shared.js": "export class shared {}",
    ])
}
