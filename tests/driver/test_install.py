"""make install, uninstall, dist and demo, with the binary under test."""
import subprocess

from support import ISPY, ROOT, Case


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
        if ISPY == str(ROOT / "build/ispy"):  # and no instrumented build
            self.assertLess(binary.stat().st_size, 3_000_000)
        self.make("uninstall", *places)
        self.assertEqual(self.installed(), [])

    def test_the_archive_has_one_top_folder_and_working_links(self):
        self.make("dist", f"BUILD={self.folder}")
        archive, = self.folder.glob("ispy-*.tar.gz")
        subprocess.check_call(["tar", "-xzf", archive], cwd=self.folder)
        archive.unlink()
        top, = self.folder.iterdir()
        self.assertTrue((top / "Makefile").exists())
        self.assertEqual([path for path in top.rglob("*") if not path.exists()], [])

    def test_demo(self):
        self.assertRegex(self.make("demo"), r"1000 is 1000: True +1000 is 1000: False +<- differs")
