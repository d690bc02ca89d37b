"""Options, ways to give a program, the environment and exit statuses."""
import signal
import subprocess

from support import ISPY, Case

ARGUMENTS = "import sys; print(__name__, sys.argv)"
SAME_1000 = "print(int('1000') is int('1000'))"


class Programs(Case):
    def test_file_gets_the_rest_of_the_line(self):
        self.write("a.py", ARGUMENTS)
        self.assertEqual(self.output("a.py", "-c", "é"), "__main__ ['a.py', '-c', 'é']\n")
        self.assertEqual(self.output("--", "a.py"), "__main__ ['a.py']\n")

    def test_command_ends_the_options(self):
        self.assertEqual(self.output("-Bc", ARGUMENTS, "-q"), "__main__ ['-c', '-q']\n")

    def test_standard_input(self):
        self.assertEqual(self.output(stdin=ARGUMENTS), "__main__ ['']\n")
        self.assertEqual(self.output("-", "x", stdin=ARGUMENTS), "__main__ ['-', 'x']\n")

    def test_module(self):
        path = self.write("tool.py", ARGUMENTS)
        self.assertEqual(self.output("-m", "tool", "-x"), f"__main__ ['{path}', '-x']\n")

    def test_package_as_module(self):
        self.write("kit/__init__.py", "size = 3")
        self.write("kit/__main__.py", "from . import size; print(size, __package__)")
        self.assertEqual(self.output("-m", "kit"), "3 kit\n")

    def test_imports_beside_the_real_script(self):
        self.write("real/helper.py", "value = 7")
        script = self.write("real/main.py", "import helper; print(helper.value, __file__)")
        (self.folder / "link.py").symlink_to(script)
        self.assertEqual(self.output("link.py"), f"7 {self.folder}/link.py\n")

    def test_a_traceback_has_the_whole_path(self):
        path = self.write("a.py", "1 / 0")
        self.assertIn(f'File "{path}", line 1', self.ispy("a.py").stderr)

    def test_shebang(self):
        script = self.write("tool", f"#!{ISPY} -O\nprint(__debug__)")
        script.chmod(0o755)
        self.assertEqual(subprocess.check_output([script]), b"False\n")


class Options(Case):
    def test_version_and_help(self):
        self.assertRegex(self.output("-V"), r"^ispy \d+\.\d+\.\d+\n$")
        self.assertIn("--compare", self.output("-h"))

    def test_optimize(self):
        self.assertEqual(self.output("-O", "-c", "assert False; print(__debug__)"), "False\n")

    def test_unbuffered(self):
        def merged(*options, **env):
            program = "import sys; print(1); print(2, file=sys.stderr); print(3)"
            return subprocess.check_output([ISPY, *options, "-c", program], env=env, text=True,
                                           stderr=subprocess.STDOUT).split()

        self.assertEqual(merged("-u"), ["1", "2", "3"])
        self.assertEqual(merged(PYTHONUNBUFFERED="1"), ["1", "2", "3"])
        self.assertEqual(merged("-E", PYTHONUNBUFFERED="1"), ["2", "1", "3"])

    def test_python_path(self):
        self.write("lib/extra.py", "print('found')")
        env = {"PYTHONPATH": "nowhere:lib"}
        self.assertEqual(self.output("-c", "import extra", env=env), "found\n")
        self.assertIn("ModuleNotFoundError", self.ispy("-E", "-c", "import extra", env=env).stderr)

    def test_hash_seed(self):
        one, again, two = (self.output("-c", "print(hash('spam'))", env={"PYTHONHASHSEED": seed})
                           for seed in "112")
        self.assertEqual(one, again)
        self.assertNotEqual(one, two)

    def test_models(self):
        self.assertEqual(self.output("-c", SAME_1000), "False\n")
        self.assertEqual(self.output("--model=3.15", "-c", SAME_1000), "True\n")
        self.assertRegex(self.output("--model", "list"), r"(?s)textbook.*3\.15.*small_max")

    def test_small_ints_override_the_model_in_either_order(self):
        for options in (["-X", "small_ints=0:999", "--model", "3.15"],
                        ["--model", "3.15", "-Xsmall_ints=0:999"]):
            self.assertEqual(self.output(*options, "-c", SAME_1000), "False\n")
        self.assertEqual(self.output("-X", "small_ints=1000:1000", "-c", SAME_1000), "True\n")


class Statuses(Case):
    def test_uncaught_exception(self):
        done = self.ispy("-c", "1 / 0")
        self.assertEqual(done.returncode, 1)
        self.assertTrue(done.stderr.endswith("ZeroDivisionError: division by zero\n"), done.stderr)

    def test_exit(self):
        for argument, status in [("", 0), ("None", 0), ("7", 7), ("257", 1), ("'why'", 1)]:
            done = self.ispy("-c", f"import sys; sys.exit({argument})")
            self.assertEqual(done.returncode, status)
        self.assertEqual(done.stderr, "why\n")

    def test_interrupt(self):
        self.assertEqual(self.ispy("-c", "raise KeyboardInterrupt").returncode, -signal.SIGINT)

    def test_missing_module(self):
        done = self.ispy("-m", "nowhere")
        self.assertEqual(done.returncode, 1)
        self.assertIn("No module named", done.stderr)

    def test_bad_usage(self):
        self.write("a.py", "")
        for arguments in (["-Z"], ["--nonsense"], ["-c"], ["missing.py"], ["--model", "4"],
                          ["-X", "fast"], ["-X", "small_ints=5"], ["-X", "small_ints=9:1"],
                          ["-X", "small_ints=0:99999999999999999999"], ["--compare"],
                          ["--trace", "page.html"], ["--trace", "no/page.html", "a.py"]):
            done = self.ispy(*arguments)
            self.assertEqual((done.returncode, done.stdout), (2, ""), arguments)
            self.assertIn("ispy: ", done.stderr)


class PipedPrompt(Case):
    def typed(self, text, *options):
        return self.ispy(*options, "-q", "-i", stdin=text)

    def test_prompts_go_to_stderr(self):
        done = self.typed("if 1:\n    6 * 7\n\n_ + 1\n")
        self.assertEqual((done.stdout, done.stderr), ("42\n43\n", ">>> ... ... >>> >>> \n"))

    def test_errors_return_to_the_prompt(self):
        done = self.typed("x = 1\n1 / 0\n)\nx\n")
        self.assertEqual((done.returncode, done.stdout), (0, "1\n"))
        self.assertRegex(done.stderr, r"(?s)ZeroDivisionError.*SyntaxError")

    def test_continued_lines(self):
        text = "(1 +\n\n2)\n'''a\n\nb'''\n3 + \\\n4\n# note\n\n@id\ndef f(): pass\n\n5\n"
        self.assertEqual(self.typed(text).stdout, "3\n'a\\n\\nb'\n7\n5\n")

    def test_end_of_input_closes_a_block(self):
        self.assertEqual(self.typed("for i in 1, 2:\n    i").stdout, "1\n2\n")

    def test_input_reads_the_next_line(self):
        self.assertEqual(self.typed("x = input()\nhello\nx\n").stdout, "'hello'\n")

    def test_exit(self):
        done = self.typed("exit(3)\nprint('not reached')\n")
        self.assertEqual((done.returncode, done.stdout), (3, ""))

    def test_bare_exit_and_help(self):
        done = self.typed("help\nhelp('nothing')\nhelp('len')\nexit\nprint('not reached')\n")
        self.assertRegex(done.stdout, r"(?s)why\(a, b\).*No built-in.*len\(.*container.\n$")

    def test_the_last_exception_is_kept(self):
        done = self.typed("1 / 0\nimport sys\nsys.last_exc is sys.last_value, sys.last_type\n")
        self.assertEqual(done.stdout, "(True, <class 'ZeroDivisionError'>)\n")

    def test_piped_input_is_never_split(self):
        self.assertEqual(self.typed("a = 5000; b = 5000; a is b\n", "--model", "3.14").stdout,
                         "True\n")

    def test_after_a_program(self):
        done = self.ispy("-i", "-c", "x = 5; raise SystemExit(9)", stdin="x\n")
        self.assertEqual((done.returncode, done.stdout), (0, "5\n"))

    def test_banner_names_the_model(self):
        self.assertRegex(self.ispy("--model", "3.8", "-i").stderr, r"(?s)3\.8.*why")
