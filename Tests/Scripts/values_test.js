import assert from "node:assert/strict";
import { formatDecimal, parseDecimal } from "scripts/common/decimal.js";
import { formatClock } from "scripts/device/clock.js";
import { newId } from "scripts/device/id.js";
import { localDate, momentOf, wallTime } from "scripts/train/session/calendar.js";
import { formatTotal } from "scripts/train/ui/wording.js";
import { seededRandom } from "./fixtures.js";

Deno.test("numbers are read with either decimal mark, and nothing else is a number", () => {
  const numbers = { "65,5": 65.5, "80.5": 80.5, "33,": 33, ",5": 0.5, " 22.75 ": 22.75, "0": 0 };
  for (const [text, value] of Object.entries(numbers)) assert.equal(parseDecimal(text), value);
  for (const text of ["", ".", "-5", "1e3", "1,000.5", "0x10", "5 kg", "Infinity"]) {
    assert.equal(parseDecimal(text), undefined, text);
  }
});

Deno.test("numbers are written without the noise of binary fractions", () => {
  const written = [0.1 + 0.2, 100, 22.75].map((value) => formatDecimal(value));
  assert.deepEqual(written, ["0.3", "100", "22.75"]);
});

Deno.test("totals are rounded, and grouped in thousands", () => {
  const written = [0, 999.4, 999.5, 1_234_567].map((kilograms) => formatTotal(kilograms, "kg"));
  assert.deepEqual(written, ["0 kg", "999 kg", "1,000 kg", "1,234,567 kg"]);
  assert.equal(formatTotal(1000, "lb", 1), "2,204.6 lb");
});

Deno.test("a clock shows hours only when it has some", () => {
  assert.deepEqual([0, 65, 3599, 3665].map(formatClock), ["0:00", "1:05", "59:59", "1:01:05"]);
});

Deno.test("ids are lower-case random UUIDs", () => {
  assert.match(newId(), /^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/);
});

Deno.test("five to one in the morning is filed under its own date", () => {
  const session = { startedAt: "2025-12-17T23:55:00Z", timeZone: "Europe/Berlin" };
  assert.equal(localDate(session), "2025-12-18");
});

Deno.test("times either side of a clock change are the right moments", () => {
  assert.equal(momentOf("2026-03-29T00:30", "Europe/London"), Date.parse("2026-03-29T00:30Z"));
  assert.equal(momentOf("2026-03-29T02:30", "Europe/London"), Date.parse("2026-03-29T01:30Z"));
});

Deno.test("any time that a zone's clocks have shown can be typed back in", () => {
  const random = seededRandom(1);
  for (const zone of ["America/New_York", "Australia/Lord_Howe", "Asia/Kathmandu"]) {
    for (let trial = 0; trial < 3000; trial++) {
      const wall = wallTime(Date.UTC(2025) + random() * 365 * 86_400_000, zone);
      assert.equal(wallTime(momentOf(wall, zone), zone), wall, zone);
    }
  }
});
