"""--compare: one table of what differs between models, and between a script and the prompt."""
import os
import subprocess

from support import ISPY, Case


class Compare(Case):
    def compare(self, source, **options):
        self.write("lesson.py", source)
        return self.output("--compare", "lesson.py", **options)

    def test_groups_the_models_that_agree(self):
        table = self.compare("a = 1000\nb = 1000\nprint('always')\nprint(a is b)\n")
        self.assertNotIn("always", table)
        self.assertRegex(table, r"line 4: print\(a is b\)\n"
                                r" +True +False +textbook 2\.7 .* 3\.14\n +True +True +3\.15\n")

    def test_blocks_with_blank_lines_are_typed_whole(self):
        self.assertIn("No differences", self.compare("def f():\n    x = 1\n\n    print(x)\nf()\n"))

    def test_split_input(self):
        table = self.compare("a = 5000; b = 5000; print(a is b)\n")
        self.assertRegex(table, r"True +True +textbook .*\n +True +False +(3\.13 )?3\.14 3\.15\n")

    def test_addresses_are_not_differences(self):
        source = "a = []\nprint(id(a), hex(id(a)), id(1), object(), 5000000)\n"
        self.assertIn("No differences", self.compare(source))

    def test_which_ids_match_is_a_difference(self):
        table = self.compare("a = 5000\nb = 5000\nprint(id(a))\nprint(id(b))\n")
        self.assertRegex(table, r"line 4: .*\n +<id 3> +<id 4> +every model\n")

    def test_only_the_turns_of_a_loop_that_differ(self):
        table = self.compare("for n in '1', '1000':\n    print(n, int(n) is int(n))\n")
        self.assertRegex(table, r"output 2 of 2\n +1000 False .*\n +1000 True .*3\.15\n")
        self.assertNotIn("output 1", table)

    def test_chance_is_not_put_down_to_a_model(self):
        self.assertIn("from run to run", self.compare("import random\nprint(random.random())\n"))

    def test_sets_of_strings_keep_their_order(self):
        self.assertIn("No differences", self.compare("print(set('abcdefghijk'))\n"))

    def test_errors_are_shown(self):
        self.assertRegex(self.compare("x = 0\n1 / x\n"), r"line 2: 1 / x\n.*ZeroDivisionError")
        self.assertIn("SyntaxError", self.compare("x = (\n"))

    def test_files_cannot_change(self):
        for change in ["open('new', 'w')", "open('kept', 'a')", "open('kept', 'r+')",
                       "os.remove('kept')", "os.rename('kept', 'new')", "os.mkdir('new')",
                       "os.replace('lesson.py', 'kept')"]:
            kept = self.write("kept", "safe")
            self.assertIn("may not change files", self.compare(f"import os\n{change}\n"), change)
            self.assertEqual(sorted(os.listdir(self.folder)), ["kept", "lesson.py"])
            self.assertEqual(kept.read_text(), "safe")
        self.assertIn("No differences", self.compare("print(open('kept').read())\n"))

    def test_every_run_gets_the_same_input(self):
        source = "import sys\nprint(input(), int(input()) is int('300'), len(sys.stdin.read()))\n"
        table = self.compare(source, stdin="hi\n300\n" + "x" * 200000)
        self.assertRegex(table, r"(hi False 200000 +){2}textbook.*\n +(hi True 200000 +){2}3\.15")

    def test_an_input_that_stays_open_does_not_block(self):
        self.write("lesson.py", "print(1)\n")
        with subprocess.Popen([ISPY, "--compare", "lesson.py"], cwd=self.folder,
                              stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) as process:
            self.assertEqual(process.wait(60), 0)
