"""The manual's examples are run, and its lists are held to the program's."""
import os
import re
import shlex
import subprocess

from support import BUILD, CORPUS, EMULATOR, PROGRAM, ROOT, Case

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", page.read_text(), re.M | re.S)


class Docs(Case):
    def script(self, name, command):
        self.write(name, f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n')
        (self.folder / name).chmod(0o755)

    def build_library_example(self):
        self.write("example.c", blocks(ROOT / "docs/library.md", "c")[0])
        compiler = shlex.split(f"{os.environ.get('CC', 'cc')} {os.environ.get('CFLAGS', '')}")
        subprocess.run([*compiler, "-Wall", "-Werror", f"-I{ROOT / 'rules'}", "example.c",
                        BUILD / "libalicepgn.a", "-o", "example.bin"], cwd=self.folder, check=True)
        self.script("example", [*EMULATOR, "./example.bin"])

    def test_examples_print_what_they_show(self):
        (self.folder / "corpus").symlink_to(CORPUS)
        self.script("bin/alicepgn", PROGRAM)
        self.build_library_example()
        path = {"PATH": f"{self.folder / 'bin'}:{os.environ['PATH']}"}
        for block in (block for page in PAGES for block in blocks(page, "console")):
            lines = block.splitlines()
            commands = "\n".join(line[2:] for line in lines if line.startswith("$ "))
            shown = "".join("(?:.*\n)*" if line == "..." else re.escape(line) + "\n"
                            for line in lines if not line.startswith("$ "))
            with self.subTest(commands):
                printed = self.call("-c", f"exec 2>&1\n{commands}", program=["sh"], env=path).out
                self.assertRegex(printed, rf"\A{shown}\Z")

    def test_the_config_example_is_accepted(self):
        self.write(".alicepgn.yaml", blocks(ROOT / "docs/commands.md", "yaml")[0])
        self.assertIn("1 invalid", self.out("check", text="e4+ *", code=1))

    def test_every_finding_is_listed(self):
        page = (ROOT / "docs/findings.md").read_text()
        self.assertEqual(re.findall(r"^\| `(\S+)` \| (error|warning|note) ", page, re.M),
                         re.findall(r"^(\S+) +(error|warning|note) ", self.out("explain"), re.M))

    def test_every_option_is_listed(self):
        commands = re.findall(r"^  ([a-z]+)  +[A-Z]", self.out("--help"), re.M)
        options = {option for command in commands
                   for option in re.findall(r"--[a-z-]+", self.out(command, "--help"))}
        page = (ROOT / "docs/commands.md").read_text()
        self.assertEqual(set(re.findall(r"--[a-z][a-z-]*", page)), options)
        for manual in ["1", "bash", "zsh", "fish"]:
            text = (BUILD / f"alicepgn.{manual}").read_text()
            text = text.replace("\\-", "-").replace("-l ", "--")
            self.assertEqual({option for option in options if option not in text}, set(), manual)

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for name, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text()):
                target = (page.parent / name if name else page).read_bytes().lower()
                self.assertTrue(not anchor or f"# {anchor.replace('-', ' ')}\n".encode() in target,
                                (page, anchor))

    def test_bash_completes_codes_and_values(self):
        script = '. "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _alicepgn; echo $COMPREPLY'
        for line, word in {"check --ignore false-mat": "false-mate", "explain cook": "cooked",
                           "convert --strip n": "nags", "--vers": "--version",
                           "explain mirror": "mirror-occupied"}.items():
            self.assertEqual(self.out("-c", script, BUILD / "alicepgn.bash", "alicepgn",
                                      *line.split(), program=["bash"]), word + "\n")

    def test_the_library_exports_its_header_and_no_more(self):
        declared = set(re.findall(r"\b(alicepgn_\w+)\(", (ROOT / "rules/alicepgn.h").read_text()))
        for table, name in [("--dynamic", "libalicepgn.so"), ("--extern-only", "libalicepgn.a")]:
            symbols = self.out(table, "--defined-only", BUILD / name, program=["nm"])
            self.assertEqual(set(re.findall(r" [TDBR] ([a-zA-Z]\w+)", symbols)), declared)
