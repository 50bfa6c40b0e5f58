import { expect, test } from "vitest";

import type { Hass } from "../../core/hass";
import { candidates, search, suggestions } from "./entity-search";
import { notifiers } from "./notifiers";

function house(names: Record<string, string | number>): Hass["states"] {
  const rows = Object.entries(names).map(([id, name]) => [
    id,
    { attributes: { friendly_name: name } },
  ]);
  return Object.fromEntries(rows) as Hass["states"];
}

const STATES = house({
  "sensor.clock": "Hall clock",
  "lock.front": "Haustür",
  "lock.shed": 7,
  "alarm_control_panel.home": "Alarm",
  "camera.door": "Door camera",
});

function find(query: string, chosen: string[] = []): string[] {
  return search(candidates(STATES, [], true), query, chosen, true).map(({ id }) => id);
}

test("finds by name and id, in any order of words and without accents", () => {
  expect(find("HAUSTUR")).toEqual(["lock.front"]);
  expect(find("camera door")).toEqual(["camera.door"]);
  expect(find("lock")).toEqual(["lock.*", "lock.front", "lock.shed", "sensor.clock"]);
});

test("leaves out what is chosen, by itself or by its domain", () => {
  expect(find("lock.", ["lock.front"])).toEqual(["lock.*", "lock.shed"]);
  expect(find("lock.", ["lock.*"])).toEqual([]);
  expect(suggestions(STATES, ["lock.*"])).toEqual(["alarm_control_panel.home"]);
});

test("offers a domain that the house lacks only where patterns are allowed", () => {
  const cameras = candidates(STATES, ["camera"], false);
  expect(find("valve.*")).toEqual(["valve.*"]);
  expect(search(cameras, "valve.*", [], false)).toEqual([]);
  expect(search(cameras, "", [], false).map(({ name }) => name)).toEqual(["Door camera"]);
});

test("lists notifiers with phones first, and tells namesakes apart", () => {
  const services = { notify: { send_message: {}, family: {}, mobile_app_pixel_9: {} } };
  const states = house({ "notify.chat": "Family", "light.hall": "Hall" });

  expect(notifiers({ services: services as unknown as Hass["services"], states })).toEqual([
    { value: "notify.mobile_app_pixel_9", label: "Pixel 9 (companion app)" },
    { value: "notify.chat", label: "Family (notify.chat)" },
    { value: "notify.family", label: "Family (notify.family)" },
  ]);
});
