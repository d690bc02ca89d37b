"""--trace: the run itself, and the page in headless Chromium."""
import html
import json
import os
import re
import shutil
import subprocess

from support import Case

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
         "--disable-background-networking", "--disable-component-update", "--window-size=1280,720",
         *(["--no-sandbox"] if os.geteuid() == 0 else [])]

# Presses each key in turn, and notes what the page shows after it.
PROBE = """<script>
const texts = selector => [...document.querySelectorAll(selector)].map(found => found.textContent);
const seen = KEYS.map(key => {
  document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
  return {position: texts("#position")[0], line: texts(".current"), source: texts("#source li"),
          names: texts(".frame .slot"), values: texts(".value"), counts: texts(".count"),
          constants: texts(".pool .slot"), interned: texts(".chip"), slots: texts(".cell.drawn"),
          arrows: texts(".from-frame").length, output: texts("#output")[0],
          why: texts("#explanations")[0], capped: texts("#capped:not([hidden])")};
});
document.body.replaceChildren(`SEEN ${JSON.stringify(seen)} SEEN`);
</script>"""


class Run(Case):
    def test_the_program_sees_no_difference(self):
        self.write("a.py", "import sys\nn = int('5000')\nold = id(n)\nitems = [n, 'text', 2.5]\n"
                           "print(sys.getrefcount(n), sys.getrefcount(items), sys.getrefcount(7))\n"
                           "del items, n\nm = int('6000')\nprint(id(m) == old)\n")
        self.assertEqual(self.output("--trace", "a.html", "a.py"), self.output("a.py"))

    def test_no_user_code_runs(self):
        self.write("a.py", "class Loud:\n    __repr__ = __str__ = __len__ = print\n"
                           "loud = Loud()\nheld = {loud: [loud]}\npass\n")
        self.assertEqual(self.output("--trace", "a.html", "a.py"), "")

    def test_each_sort_of_holder_is_recorded(self):
        self.write("a.py", "def outer(captured):\n    def inner():\n        return captured\n"
                           "    return inner\nclass Point:\n    def move(self): pass\n"
                           "point = Point()\npoint.across = {1.5}\nmethod = point.move\n"
                           "table = {'key': (outer(2), b'bytes')}\npass\n")
        self.output("--trace", "a.html", "a.py")
        end = (self.folder / "a.html").read_text().rpartition("trace.steps.push")[2]
        for label in "captured", "across", "item", "__self__", "'key'", "[1]":
            self.assertIn(f'["{label}","0x', end)

    def test_the_page_needs_nothing_else(self):
        self.write("a.py", "import sys\nsys.exit(3)\n")
        self.assertEqual(self.ispy("--trace", "a.html", "a.py").returncode, 3)
        self.assertNotRegex((self.folder / "a.html").read_text(), r"src=|href=|url\(|@import")

    def test_a_program_is_never_taken_for_the_page(self):
        first = self.write("a.py", "pass")
        self.write("b.py", "pass")
        self.assertEqual(self.ispy("--trace", "a.py", "b.py").returncode, 2)
        self.assertEqual(first.read_text(), "pass")

    def test_a_full_disk_is_reported(self):
        self.write("a.py", "pass")
        self.assertEqual(self.ispy("--trace", "/dev/full", "a.py").returncode, 1)


class Page(Case):
    def after_keys(self, source, *keys):
        if not CHROMIUM:
            self.skipTest("chromium is not installed")
        self.write("a.py", source)
        self.ispy("--trace", "a.html", "a.py")
        probe = PROBE.replace("KEYS", json.dumps(keys))
        page = self.write("probed.html", (self.folder / "a.html").read_bytes() + probe.encode())
        dom = subprocess.run([CHROMIUM, *FLAGS, f"--user-data-dir={self.folder}/profile",
                              "--dump-dom", page.as_uri()], capture_output=True, text=True).stdout
        return json.loads(html.unescape(re.search(r"SEEN (.*) SEEN", dom)[1]))

    def test_stepping_by_keyboard(self):
        source = "a = int('5000')\nb = a\nprint(a is b)\nword = 'spam'\n"
        start, second, third, why, end, back = self.after_keys(
            source, "Home", "ArrowRight", " ", "e", "End", "ArrowLeft")
        self.assertEqual((start["line"], start["names"]), (["a = int('5000')"], []))
        self.assertEqual((second["values"], second["counts"]), (["5000"], ["1"]))
        self.assertEqual((third["names"], third["counts"], third["arrows"]), (["a", "b"], ["2"], 2))
        self.assertEqual((third["slots"], third["output"]), (["5000"], ""))
        self.assertIn("[alias]", why["why"])
        self.assertEqual((end["position"], end["output"]), ("Step 5 of 5", "True\n"))
        self.assertIn("'spam'", end["constants"])
        self.assertIn("'spam'", end["interned"])
        self.assertEqual((back["position"], back["capped"]), ("Step 4 of 5", []))

    def test_text_stays_text(self):
        markup = "</script><!--<script><b id=output>&amp; 字\\"
        source = f"x = {markup!r}\nprint(x)\n"
        end, = self.after_keys(source, "End")
        self.assertEqual((end["source"], end["output"]), (source.splitlines(), markup + "\n"))

    def test_a_long_run_is_capped(self):
        end, = self.after_keys("for i in range(5000):\n    pass\nprint('done')\n", "End")
        self.assertIn("first 1000 steps", end["capped"][0])
        self.assertEqual((end["values"], end["output"]), (["4999"], "done\n"))

    def test_a_cycle_and_an_error(self):
        end, = self.after_keys("a = []\na.append(a)\n1 / 0\n", "End")
        self.assertEqual((end["values"], end["counts"]), (["list"], ["2"]))
        self.assertIn("ZeroDivisionError", end["output"])
