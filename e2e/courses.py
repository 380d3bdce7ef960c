"""Course sites that play a SCORM package: a stand-in for Moodle, and `scorm-again`."""

import json
from pathlib import Path

from e2e.hosting import Handler, Host
from tests.support import ROOT

STATUS = "cmi.core.lesson_status"
SCORE = "cmi.core.score.raw"
ENDED = ("passed", "failed", "completed")
REVIEW = {"cmi.core.credit": "no-credit", "cmi.core.lesson_mode": "review"}
APIS = {
    "moodle": (Path(__file__).parent / "moodle.js", "API = moodleApi(record, faults)"),
    "scorm-again": (
        ROOT / "node_modules/scorm-again/dist/scorm12.js",
        """API = new Scorm12API({ logLevel: 5 });
        delete record["cmi.interactions._count"];
        API.loadFromFlattenedJSON(record);
        const changes = {};
        API.on("LMSSetValue", (name, value) => (changes[name] = value));
        API.on("LMSCommit", () => navigator.sendBeacon("store", JSON.stringify(changes)));""",
    ),
}
PLAYER = """<!doctype html><title>Course</title><link rel="icon" href="data:,">
<script>{library}</script><script>const [record, faults] = {state}; {setup}</script>
<iframe width="700" height="600" src="index.html"></iframe>"""


class _Handler(Handler):
    def do_GET(self):
        site = self.server
        if self.path != "/player":
            return super().do_GET()
        library, setup = APIS[site.api]
        site.is_signed_out = False
        has_ended = site.api == "moodle" and site.record.get(STATUS) in ENDED
        state = json.dumps([site.record | site.launch | (REVIEW if has_ended else {}), site.faults])
        page = PLAYER.format(library=library.read_text("utf-8"), state=state, setup=setup)
        return self._answer(200, page)

    def do_HEAD(self):
        if not self.server.is_cut_off:
            super().do_HEAD()

    def do_POST(self):
        site = self.server
        changes = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if site.is_cut_off or (site.loses and site.loses(changes)):
            return
        if site.is_signed_out:
            self._answer(403, "")
        elif site.failures:
            site.failures -= 1
            self._answer(503, "")
        else:
            site.record.update({k: v for k, v in changes.items() if k not in site.launch})
            site.is_cut_off = site.grade == site.cut_off_at
            site.history.append(site.grade)
            self._answer(200, "")

    def _answer(self, status, text):
        self.send_response(status)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        # As Moodle's: never reused by a link, but the Back button may bring it back.
        self.send_header("Cache-Control", "private, max-age=0")
        self.end_headers()
        self.wfile.write(text.encode())


class CourseSite(Host):
    """`record` is the gradebook's, and `launch` what the site adds when it opens the package."""

    def __init__(self, folder, api):
        self.api = api
        self.record = {"cmi.interactions._count": 0}
        self.launch = {"cmi.core.credit": "credit", "cmi.core.lesson_mode": "normal"}
        self.launch["cmi.core.student_id"] = "an"
        self.loses = None  # Says which commits vanish on the way, while other requests arrive.
        self.faults = {}
        self.history = []
        self.failures = 0
        self.is_cut_off = False
        self.is_signed_out = False
        self.cut_off_at = None
        super().__init__(folder, (".wasm", ".mjs"), _Handler)

    def start_new_attempt(self):
        self.record = {"cmi.interactions._count": 0}

    @property
    def grade(self):
        """The status, and the score to the five decimals that Moodle's gradebook keeps."""
        score = self.record.get(SCORE)
        return self.record.get(STATUS), score if score is None else round(float(score), 5)
