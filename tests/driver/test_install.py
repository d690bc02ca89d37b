"""make install, make uninstall and make demo, with the binary under test."""
import subprocess

from support import ISPY, ROOT, SANITIZED, Case


class Install(Case):
    def make(self, *arguments):
        return subprocess.check_output(["make", "-s", "-C", ROOT, f"ISPY={ISPY}", "-o", ISPY,
                                        *arguments], text=True)

    def installed(self):
        return sorted(str(path.relative_to(self.folder))
                      for path in self.folder.rglob("*") if path.is_file())

    def test_install_and_uninstall(self):
        places = f"DESTDIR={self.folder}/a b", "PREFIX=/opt"
        self.make("install", *places)
        self.assertEqual(self.installed(), ["a b/opt/bin/ispy", "a b/opt/share/man/man1/ispy.1"])
        binary = self.folder / "a b/opt/bin/ispy"
        program = "import json; print(json.dumps(1))"
        self.assertEqual(subprocess.check_output([binary, "-c", program], cwd="/"), b"1\n")
        if not SANITIZED:
            self.assertLess(binary.stat().st_size, 3_000_000)
        self.make("uninstall", *places)
        self.assertEqual(self.installed(), [])

    def test_demo(self):
        self.assertRegex(self.make("demo"), r"1000 is 1000: True +1000 is 1000: False +<- differs")
