import os  # noqa: F401
from pathlib import Path, PurePath  # noqa: F401


def attempt(source):
    try:
        print(source, "->", repr(eval(source)))
    except (OSError, TypeError, ValueError, NotImplementedError) as error:
        print(source, "->", type(error).__name__, error)


for text in "", "/", "//a", "///a//b/./c/", "a/../b.tar.gz", ".profile", "a.":
    path = PurePath(text)
    print(repr(path), path.parts, [path.name, path.stem, path.suffix], path.suffixes, path.anchor,
          path.parent, list(path.parents), path.is_absolute())
p = PurePath("/usr/lib/x.tar.gz")
CASES = """p / "y"; "/a" / PurePath("b"); p / "/root"; p / 1; PurePath(1); p.with_name("n")
    p.with_stem("s"); p.with_suffix(""); p.with_suffix("x"); p.with_name("a/b"); bytes(p)
    PurePath().with_name("a"); p.relative_to("/usr"); p.relative_to("/etc"); os.fspath(p)
    p.relative_to("/etc", walk_up=True); p.relative_to("etc", walk_up=True); p.parents[1]
    p.is_relative_to("/usr"); p.match("lib/*.gz"); p.match("/*.gz"); p.full_match("/**/*.gz")
    sorted([p, PurePath("/usr-a"), PurePath("a")]); p >= p; {p: 1}[PurePath(str(p))]
    Path("/a b").as_uri(); Path("a/b").mkdir(); Path("a/b").mkdir(parents=True); Path("a").mkdir()
    Path("a/b/f.txt").write_text("é"); Path("a/b/f.txt").read_bytes(); Path("a/g.py").touch()
    Path("a/h").write_bytes(b"hi"); Path("a/h").read_text(); Path("a/h").write_text(1)
    Path("a/h").stat().st_size; Path("link").symlink_to("a"); Path("link").readlink()
    Path("link").is_symlink(); Path("link").is_dir(); Path("a/h").is_file(); Path("z").exists()
    Path("link/h").resolve() == Path.cwd() / "a/h"; Path("a").absolute().is_absolute()
    sorted(Path("a").iterdir()); sorted(Path().glob("*/*.py")); sorted(Path().rglob("*.txt"))
    sorted(Path("a").glob("**")); sorted(Path("a").glob("*/")); Path().glob("/a")
    [(top, sorted(folders), sorted(files)) for top, folders, files in Path().walk()]
    Path("a/h").rename("a/i"); Path("a/h").unlink(); Path("a/h").unlink(missing_ok=True)
    Path("a").rmdir(); Path("missing").read_text()"""
for source in CASES.replace("\n", ";").split(";"):
    attempt(source.strip())
