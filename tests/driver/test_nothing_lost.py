"""Output reaches its file, or the run says that it did not; and Ctrl-C always gets through."""
import re
import signal
import subprocess
import time

from support import ISPY, SANITIZED, Case


class Flushing(Case):
    def kept(self, program):
        self.ispy("-c", program)
        return (self.folder / "out").read_text()

    def test_at_the_last_reference(self):
        self.assertEqual(self.output("-c", "open('f', 'w').write('a'); print(open('f').read())"),
                         "a\n")

    def test_at_every_kind_of_end(self):
        for ending in "pass", "1 / 0", "exit(3)", "raise KeyboardInterrupt", "f.loop = f; del f":
            self.assertEqual(self.kept(f"f = open('out', 'w'); f.write('a'); {ending}"), "a")

    def test_in_a_dead_cycle(self):
        self.assertEqual(self.kept("import gc, os; a = [open('out', 'w')]; a.append(a)\n"
                                   "a[0].write('a'); del a; gc.collect(); os._exit(0)"), "a")

    def test_from_a_finalizer_at_exit(self):
        self.assertEqual(self.kept("f = open('out', 'w')\nclass A:\n"
                                   "    def __del__(self): f.write('last')\na = A()"), "last")

    def test_replaced_standard_output(self):
        self.assertEqual(self.kept("import sys; sys.stdout = open('out', 'w'); print(1)"), "1\n")

    def test_output_comes_before_the_traceback(self):
        done = subprocess.run([ISPY, "-c", "print('first'); 1 / 0"], stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT, text=True)
        self.assertRegex(done.stdout, "^first\nTraceback")


class Failures(Case):
    def test_full_standard_output(self):
        with open("/dev/full", "w") as full:
            done = subprocess.run([ISPY, "-c", "print(1)"], stdout=full, stderr=subprocess.PIPE,
                                  text=True)
        self.assertEqual(done.returncode, 120)
        self.assertEqual(done.stderr.count("No space left on device"), 1)

    def test_full_file(self):
        for program, status in (("with open('/dev/full', 'w') as f: f.write('a')", 1),
                                ("open('/dev/full', 'w').write('a')", 120),
                                ("f = open('/dev/full', 'w'); f.write('a')", 120)):
            done = self.ispy("-c", program)
            self.assertEqual(done.returncode, status, program)
            self.assertIn("No space left on device", done.stderr)

    def test_closed_pipe(self):
        with subprocess.Popen([ISPY, "-c", "while True: print(1)"], stdout=subprocess.PIPE,
                              stderr=subprocess.PIPE, text=True) as process:
            process.stdout.close()
            self.assertIn("BrokenPipeError", process.stderr.read())
        self.assertIn(process.returncode, (1, 120))

    def test_closed_standard_streams(self):
        done = subprocess.run(["sh", "-c", '"$0" -c "print(1); exit(7)" <&- >&- 2>&-', ISPY])
        self.assertEqual(done.returncode, 7)

    def test_full_memory_leaves_room_for_the_stack(self):
        if SANITIZED:
            self.skipTest("it needs a cap on memory")
        self.write("a.py", "import sys\nsys.setrecursionlimit(10 ** 9)\ndef f(): f()\nf()")
        done = subprocess.run(["sh", "-c", 'ulimit -v 100000; "$0" a.py', ISPY], cwd=self.folder,
                              capture_output=True, text=True)
        self.assertEqual((done.returncode, done.stderr.split()[-1]), (1, "MemoryError"))

    def test_broken_reporting(self):
        for sabotage in ("sys.stderr.close()", "del sys.stderr", "sys.excepthook = None",
                         "del sys.excepthook", "sys.excepthook = lambda *a: [][0]"):
            done = self.ispy("-c", f"import sys; {sabotage}; 1 / 0")
            self.assertEqual(done.returncode, 1, sabotage)
            self.assertIn("ZeroDivisionError", done.stderr)

    def test_hook_that_passes_an_ignored_error_on(self):
        done = self.ispy("-c", "import sys\n"
                         "sys.unraisablehook = lambda details: sys.__unraisablehook__(details)\n"
                         "class A:\n    def __del__(self): 1 / 0\nA()")
        self.assertRegex(done.stderr, "(?s)^Exception ignored .*ZeroDivisionError")

    def test_hook_that_exits(self):
        done = self.ispy("-c", "import sys; sys.excepthook = lambda *a: sys.exit(4); 1 / 0")
        self.assertEqual((done.returncode, done.stderr), (4, ""))

    def test_traceback_limit_keeps_the_innermost_calls(self):
        done = self.ispy("-c", "import sys; sys.tracebacklimit = 1; (lambda: 1 / 0)()")
        self.assertEqual(re.findall(r", in (.*)", done.stderr), ["<lambda>"])

    def test_error_in_a_finalizer(self):
        done = self.ispy("-c", "class A:\n    def __del__(self): 1 / 0\nA(); print('on')")
        self.assertEqual((done.returncode, done.stdout), (0, "on\n"))
        self.assertRegex(done.stderr, "(?s)^Exception ignored .*ZeroDivisionError")


class Interrupts(Case):
    def interrupt(self, work, setup="pass"):
        program = (f"import itertools, re, time\n{setup}\ntry:\n    print(flush=True)\n    {work}\n"
                   "except KeyboardInterrupt:\n    print('caught')")
        with subprocess.Popen([ISPY, "-c", program], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
                              text=True) as process:
            try:
                process.stdout.readline()
                time.sleep(0.03)
                process.send_signal(signal.SIGINT)
                process.wait(10)
            finally:
                process.kill()
            self.assertEqual(process.stdout.read(), "caught\n", work)

    def test_loops(self):
        for work in ("while True: pass", "for _ in itertools.count(): pass", "sum(range(10 ** 18))",
                     "all(itertools.repeat(1))", "1.5 in range(10 ** 18)", "max(iter(int, 1))",
                     "set(itertools.cycle('ab'))", "next(filter(None, itertools.repeat(0)))"):
            self.interrupt(work)

    def test_recursion(self):
        self.interrupt("f(99)", "def f(n): return n and f(n - 1) + f(n - 1)")

    def test_waiting(self):
        for work in "input()", "time.sleep(99)", "open(0).read()":
            self.interrupt(work)

    def test_sorting_and_comparing(self):
        setup = "a, b = [0] * 10 ** 5, [0.0] * 10 ** 5"
        self.interrupt("sorted([a, b] * 10 ** 6)", setup)
        self.interrupt("[a] * 10 ** 6 == [b] * 10 ** 6", setup)

    def test_regular_expression(self):
        self.interrupt("re.match(r'(a+)+\\1b', 'a' * 60 + 'cb')")
