"""Odd paths, locales and text files, and imports that cannot work."""
import os

from support import Case

ASCII_LOCALE = {"LC_ALL": "C", "LANG": "C"}


class Paths(Case):
    def test_odd_script_names(self):
        for name in "a b.py", "é/中文.py", "e\u0301.py", "no_suffix", "'\"$.py", "\udcff/\udcfe.py":
            script = self.write(name, "import beside\nprint(open(__file__).read(6))\n1 / 0\n")
            script.with_name("beside.py").touch()
            done = self.ispy(name)
            self.assertEqual(done.stdout, "import\n", name)
            self.assertIn("    1 / 0\n", done.stderr)

    def test_undecodable_argument(self):
        self.assertEqual(self.output("-c", "import os, sys; print(os.fsencode(sys.argv[1]))",
                                     os.fsdecode(b"\xff")), "b'\\xff'\n")

    def test_deleted_current_folder(self):
        self.assertEqual(self.output("-c", "import os; os.mkdir('a'); os.chdir('a')\n"
                                     "os.rmdir('../a'); import json; print(json.dumps(1))"), "1\n")

    def test_ascii_locale(self):
        program = "open('é', 'w').write(input()); print(open('é').read().upper())"
        self.assertEqual(self.output("-c", program, stdin="ñ€\n", env=ASCII_LOCALE), "Ñ€\n")


class TextFiles(Case):
    def complaint(self, data):
        self.write("data", data)
        return self.ispy("-c", "for line in open('data'): pass").stderr

    def test_long_pipe_is_read_whole(self):
        program = "import sys; print(sys.stdin.read() == 'abc\\n' * 100_000)"
        self.assertEqual(self.output("-c", program, stdin="abc\n" * 100_000), "True\n")

    def test_other_encoding_is_placed(self):
        self.assertIn("line 2 of 'data' is not utf-8 text", self.complaint(b"a\ncaf\xe9\n"))

    def test_utf16_is_named(self):
        self.assertIn("use encoding='utf-16'", self.complaint("a\n".encode("utf-16")))


class Imports(Case):
    def last_line(self, *arguments):
        return self.ispy(*arguments).stderr.splitlines()[-1]

    def test_standard_modules_that_are_left_out(self):
        for name in "threading", "asyncio", "tkinter", "xml.dom":
            self.assertRegex(self.last_line("-c", f"import {name}"),
                             "^ModuleNotFoundError: .*ispy leaves this standard module out")

    def test_extension_module(self):
        self.write("fast.so", "")
        self.assertRegex(self.last_line("-c", "import fast"), "^ImportError: .*C extension")

    def test_script_that_hides_a_standard_module(self):
        self.write("random.py", "import random\nrandom.randint(1, 6)\n")
        self.assertIn("consider renaming", self.last_line("random.py"))

    def test_hidden_module_does_not_break_the_library(self):
        self.write("types.py", "1 / 0")
        self.assertEqual(self.output("-c", "import os; print('A' in os.environ)"), "False\n")


class Comparing(Case):
    def test_os_changes_nothing(self):
        self.write("keep/file", "text")
        calls = ["remove(f)", "unlink(f)", "rename(f, 'b')", "replace(f, 'b')", "mkdir('b')",
                 "makedirs('b/c')", "rmdir('keep')", "link(f, 'b')", "symlink(f, 'b')",
                 "truncate(f, 0)", "chmod(f, 0)", "utime(f)", "system('touch b')",
                 "open('b', os.O_CREAT)", "open(f, os.O_TRUNC)", "open(f, os.O_WRONLY)"]
        self.write("a.py", f"import os\nf = 'keep/file'\nfor call in {calls!r}:\n"
                           "    try:\n        eval('os.' + call)\n"
                           "    except PermissionError:\n        pass\n")
        before = (self.folder / "keep/file").stat()
        self.output("--compare", "a.py")
        self.assertEqual((self.folder / "keep/file").stat(), before)
        self.assertEqual(sorted(os.listdir(self.folder)), ["a.py", "keep"])
