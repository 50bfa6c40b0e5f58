/**
 * What every page of Home Assistant loads.
 *
 * Its app replaces `customElements` and `HTMLElement` as it starts, and in 2026.10 this module can
 * run first. What was defined before, or extends the old class, is lost: that includes Lit, which
 * the panel shares. So Lit is imported only once the app's own element is there.
 */
import { APP, listInPicker } from "./catalogue";

listInPicker();
void customElements.whenDefined(APP).then(() => import("./elements"));
