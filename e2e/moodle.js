// A SCORM 1.2 API with the habits of Moodle's. The player's page has the student's record in it.
// biome-ignore lint/correctness/noUnusedVariables: the page that `courses.py` writes calls it.
function moodleApi(record, faults) {
  const number = (text) => /^-?\d{0,3}(\.\d*)?$/.test(text) && text >= 0 && text <= 100;
  const among =
    (...words) =>
    (text) =>
      words.includes(text);
  const writable = {
    "cmi.core.lesson_status": among("passed", "completed", "failed", "incomplete", "browsed"),
    "cmi.core.score.raw": number,
    "cmi.core.score.min": number,
    "cmi.core.score.max": number,
    "cmi.core.exit": among("time-out", "suspend", "logout", ""),
    "cmi.core.session_time": (text) => /^\d{2,4}:\d\d:\d\d(\.\d\d?)?$/.test(text),
    "cmi.suspend_data": (text) => text.length <= 4096,
    "cmi.interactions.n.id": (text) => /^[!-~]{0,255}$/.test(text),
    "cmi.interactions.n.type": among("true-false", "choice", "fill-in", "performance", "numeric"),
    "cmi.interactions.n.student_response": (text) => text.length <= 255,
    "cmi.interactions.n.result": (text) =>
      among("correct", "wrong", "neutral")(text) || number(text),
  };
  const [STATUS, COUNT] = ["cmi.core.lesson_status", "cmi.interactions._count"];
  const sent = { ...record };
  let values,
    error,
    isRunning = false;
  addEventListener("beforeunload", () => (window.mod_scorm_useBeaconAPI = true));
  document.addEventListener(
    "visibilitychange",
    () => (window.mod_scorm_useBeaconAPI = document.hidden),
  );

  function fail(code, answer = "false") {
    error = code;
    return answer;
  }

  // It counts a value as sent before it sends it, and sends only what has changed.
  function store() {
    const changes = Object.entries(values).filter(([name, value]) => sent[name] !== value);
    Object.assign(sent, values);
    const body = JSON.stringify(Object.fromEntries(changes));
    const request = new XMLHttpRequest();
    try {
      if (window.mod_scorm_useBeaconAPI) throw new Error("such a page does not wait for an answer");
      request.open("POST", "store", false);
      request.send(body);
    } catch {
      return String(navigator.sendBeacon("store", body)); // True even offline.
    }
    return request.status === 200 ? "true" : fail("101");
  }

  const running =
    (act) =>
    (...args) => {
      if (!isRunning) return fail("301");
      error = "0";
      return act(...args);
    };
  return {
    LMSInitialize() {
      if (values && sent[COUNT] > record[COUNT])
        throw new TypeError("cmi.interactions_0 is undefined");
      if (isRunning) return fail("101");
      [isRunning, error, values] = [true, "0", { ...sent }];
      values[STATUS] ||= "not attempted";
      return "true";
    },
    LMSGetValue: running((name) =>
      faults.unreadable === name ? fail("101", "") : (values[name] ?? ""),
    ),
    LMSSetValue: running((name, text) => {
      const index = /interactions\.(\d+)/.exec(name)?.[1];
      if (index > values[COUNT]) return fail("201");
      if (!writable[name.replace(/\.\d+\./, ".n.")]?.(text)) return fail("405");
      if (Number(index) === Number(values[COUNT])) values[COUNT]++;
      values[name] = name.includes(".score.") ? Number(text) : text; // With or without credit.
      return "true";
    }),
    LMSCommit: running(store),
    LMSFinish: running(() => {
      isRunning = false;
      const [score, mastery] = [
        values["cmi.core.score.raw"],
        values["cmi.student_data.mastery_score"],
      ];
      if (values[STATUS] === "not attempted") values[STATUS] = "completed";
      if (values["cmi.core.credit"] === "credit" && mastery && score !== undefined) {
        values[STATUS] = score >= mastery ? "passed" : "failed";
      }
      return store();
    }),
    LMSGetLastError() {
      if (error === undefined) throw new ReferenceError("errorCode is not defined");
      return error;
    },
  };
}
