"""The prompt as a person meets it, on a pseudo-terminal."""
import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import termios

from support import ISPY, Case

UP, LEFT, BACKSPACE, ESCAPE, CTRL_C, CTRL_D = "\x1b[A", "\x1b[D", "\x7f", "\x1b", "\x03", "\x04"
PATIENCE = 30
# Readline switches bracketed paste on just before it shows each prompt.
PROMPT = r"\x1b\[\?2004h(?:\x1b\[[\d;]*m)?(>>>|\.\.\.) (?:\x1b\[0m)? *$"


class Terminal:
    def __init__(self, folder, options, env):
        self.fd, child = pty.openpty()
        fcntl.ioctl(child, termios.TIOCSWINSZ, struct.pack("4H", 50, 200, 0, 0))
        self.process = subprocess.Popen(
            [ISPY, *options], stdin=child, stdout=child, stderr=child, cwd=folder, env=env,
            start_new_session=True, preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY))
        os.close(child)
        self.banner = self.send("")

    def close(self):
        """Leave as a user would, so that leaks are counted and coverage is written."""
        try:
            if self.process.poll() is None:
                status = self.leave("raise SystemExit\r")
                assert status == 0, f"exit status {status}"
        finally:
            self.process.kill()
            self.process.wait()
            os.close(self.fd)

    def send(self, keys, until=PROMPT):
        """Press the keys, and return what is shown up to the next match of `until`."""
        os.write(self.fd, keys.encode())
        shown = b""
        while not re.search(until, shown.decode(errors="replace")):
            if not select.select([self.fd], [], [], PATIENCE)[0]:
                raise AssertionError(f"no {until!r} in {shown!r}")
            shown += os.read(self.fd, 65536)
        return shown.decode()

    def enter(self, *lines):
        """Type each line, and return the output of the last without its echo."""
        for line in lines:
            shown = self.send(line + "\r")
        output = re.sub(PROMPT, "", shown).rpartition("\x1b[?2004l")[2]
        return output.replace("\r", "").strip("\n")

    def paste(self, text):
        return self.enter(f"\x1b[200~{text}\x1b[201~")

    def leave(self, keys):
        os.write(self.fd, keys.encode())
        return self.process.wait(PATIENCE)


class TerminalCase(Case):
    def start(self, *options, **env):
        home = {"HOME": str(self.folder), "TERM": "xterm", "LC_ALL": "C.UTF-8", "NO_COLOR": "1"}
        terminal = Terminal(self.folder, options, home | env)
        self.addCleanup(terminal.close)
        return terminal


class Typing(TerminalCase):
    def test_each_input_is_a_unit(self):
        terminal = self.start()
        self.assertRegex(terminal.banner, r"(?s)textbook.*why")
        self.assertEqual(terminal.enter("a = 1000", "b = 1000", "a is b"), "False")
        self.assertEqual(terminal.enter("not _"), "True")

    def test_split_input(self):
        for model, same in [("textbook", "True"), ("3.12", "True"), ("3.13", "False"),
                            ("3.14", "False"), ("3.15", "False")]:
            terminal = self.start("--model", model)
            self.assertEqual(terminal.enter("a = 5000; b = 5000; a is b"), same, model)
            self.assertEqual(terminal.enter("if 1: a = 5000; b = 5000; a is b", ""), "True", model)

    def test_an_error_ends_a_split_input(self):
        terminal = self.start("--model", "3.14")
        self.assertEqual(terminal.enter("a = 1; 1 / 0; a = 2", "a"), "1")
        self.assertEqual(terminal.enter("a = 3; )", "a"), "1")

    def test_auto_indent(self):
        terminal = self.start()
        terminal.enter("def sign(n):", "if n < 0:  # below", "n = 0", BACKSPACE + "else:",
                       "return 1", "return -1", "")
        self.assertEqual(terminal.enter("sign(-5), sign(5)"), "(-1, 1)")

    def test_indenting_by_hand(self):
        terminal = self.start()
        self.assertEqual(terminal.enter("for i in 1, 2:", "  j = i", "  j", ""), "1\n2")

    def test_no_indent_inside_a_string(self):
        self.assertEqual(self.start().enter("'''a:", "b'''"), r"'a:\nb'")

    def test_wide_characters(self):
        self.assertEqual(self.start().enter(f"'字符🐍'{LEFT}{BACKSPACE}串"), "'字符串'")

    def test_input_is_edited_too(self):
        terminal = self.start()
        terminal.send("name = input('Who' + '? ')\r", until=r"Who\? ")
        self.assertEqual(terminal.enter(f"Aa{LEFT}d", "name"), "'Ada'")

    def test_inputrc_and_vi_mode(self):
        self.write(".inputrc", "set editing-mode vi\n")
        self.assertEqual(self.start().enter(f"123{ESCAPE}0x"), "23")

    def test_help(self):
        terminal = self.start()
        self.assertIn("why(a, b)", terminal.enter("help"))
        terminal.enter("def f(a, *, b=2): 'Does it.'", "")
        self.assertEqual(terminal.enter("help(f)"), "f(a, *, b=2)\n    Does it.")
        self.assertEqual(terminal.enter("help = 5", "help"), "5")

    def test_explanations_switch_on_and_off(self):
        terminal = self.start()
        terminal.enter("import ispy", "a = b = []")
        self.assertIn("[alias]", terminal.enter("ispy.explain(True)", "a is b"))
        self.assertEqual(terminal.enter("ispy.explain(False)", "a is b"), "True")

    def test_colour(self):
        coloured = self.start(NO_COLOR="")
        self.assertRegex(coloured.banner, r"\x1b\[[\d;]+m>>>")
        self.assertRegex(coloured.enter("1 / 0"), r"\x1b\[[\d;]+m")
        self.assertNotIn("\x1b", self.start().enter("1 / 0"))


class Leaving(TerminalCase):
    def test_ways_out(self):
        for keys, status in [(CTRL_D, 0), ("exit\r", 0), ("quit\r", 0), ("exit(4)\r", 4)]:
            self.assertEqual(self.start().leave(keys), status)

    def test_end_of_input_closes_a_block(self):
        terminal = self.start()
        terminal.enter("if 1:", "6 * 7")
        self.assertIn("42", terminal.send(CTRL_D))

    def test_end_of_input_typed_ahead(self):
        self.assertEqual(self.start().leave(f"if 1: pass\r\r{CTRL_D}"), 0)

    def test_interrupt_drops_the_block(self):
        terminal = self.start()
        terminal.enter("x = 1", "if x:", "x = 2")
        terminal.send("half", until="half")
        self.assertIn("KeyboardInterrupt", terminal.send(CTRL_C))
        self.assertEqual(terminal.enter("x"), "1")

    def test_interrupt_stops_a_loop(self):
        terminal = self.start()
        terminal.enter("x = 0", "while True: x = x or print('run' + 'ning') or 1")
        terminal.send("\r", until="running")
        self.assertIn("KeyboardInterrupt", terminal.send(CTRL_C))
        self.assertEqual(terminal.enter("x > -1"), "True")


class Pasting(TerminalCase):
    def test_block_with_blank_lines(self):
        text = "class A:\n    x = 1\n\n    y = 2\ntry:\n    A.z\n\nexcept Exception:\n    A.y\nA.x"
        self.assertEqual(self.start().paste(text), "2\n1")

    def test_transcript(self):
        text = (">>> a = 1000\n>>> b = 1000\n>>> a is b\nFalse\n>>> 1 / 0\nTraceback:\n  ...\n"
                ">>> for i in 1, 2:\n...     i\n...\n1\n2\n# a remark\n>>> \n>>> 'end'\n'end'\n")
        self.assertRegex(self.start().paste(text), r"(?s)^False\n.*by zero\n1\n2\n'end'$")

    def test_transcript_a_line_at_a_time(self):
        self.assertEqual(self.start().enter(">>> for i in 1, 2:", "...     i", "..."), "1\n2")

    def test_indented_text(self):
        self.assertEqual(self.start().paste("    x = 1\n    if x:\n        x + 1\n    x"), "2\n1")

    def test_terminal_without_bracketed_paste(self):
        terminal = self.start()
        shown = terminal.send("def f():\r    x = 6\r\r    return x * 7\r\rf()\r", until=r"42\r\n")
        self.assertNotIn("Error", shown)


class History(TerminalCase):
    def test_blocks_come_back_whole_in_a_later_run(self):
        first = self.start()
        first.enter("for i in 1, 2:", "i * 10", "")
        first.leave(CTRL_D)
        self.assertEqual(self.start().enter(UP), "10\n20")
        self.assertTrue((self.folder / ".local/state/ispy/history").exists())

    def test_a_recalled_block_lines_up_and_can_grow(self):
        terminal = self.start()
        terminal.enter("for i in 1, 2:", "i * 10", "")
        self.assertIn("...     i * 10", terminal.send(UP, until=r"i \* 10"))
        self.assertEqual(terminal.enter(f"{ESCAPE}\r-i{ESCAPE}\r{BACKSPACE}i"), "10\n-1\n20\n-2\n2")

    def test_two_prompts_both_keep_theirs(self):
        state = {"XDG_STATE_HOME": str(self.folder / "state")}
        one, two = self.start(**state), self.start(**state)
        one.enter("1")
        two.enter("2")
        one.enter("3")
        self.assertEqual((two.leave(CTRL_D), one.leave(CTRL_D)), (0, 0))
        self.assertEqual((self.folder / "state/ispy/history").read_text(), "1\n2\n3\n")


class Completion(TerminalCase):
    def test_names_and_keywords(self):
        terminal = self.start()
        self.assertEqual(terminal.enter("velocity = [1]", "isinst\t(velo\t, list)"), "True")
        self.assertEqual(terminal.enter("(lamb\t: 3)()"), "3")

    def test_attributes(self):
        terminal = self.start()
        terminal.enter("class A: pass", "", "a = A()", "a.message = 'hi'")
        self.assertEqual(terminal.enter("a.mes\t.upp\t()"), "'HI'")
        self.assertEqual(terminal.enter("'hi'.capi\t()"), "'Hi'")

    def test_modules(self):
        self.write("lesson_one.py", "value = 3")
        terminal = self.start()
        self.assertEqual(terminal.enter("import itert\t", "itertools.__name__"), "'itertools'")
        self.assertEqual(terminal.enter("import lesson_\t", "from lesson_one import val\t",
                                        "value"), "3")

    def test_runs_no_user_code(self):
        terminal = self.start()
        terminal.paste("ran = []\nclass Spy:\n    size = property(ran.append)\n"
                       "    __dir__ = __getattr__ = lambda *args: ran.append(1)\nspy = Spy()")
        terminal.enter("# spy.si\t.re\t spy.other.x\t")
        self.assertEqual(terminal.enter("ran"), "[]")
