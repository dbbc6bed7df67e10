"""The manual's examples are run, and its lists are held to the program's."""
import os
import re
import shlex
import subprocess

from support import BUILD, CORPUS, EMULATOR, PROGRAM, ROOT, Case

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# These speak of no other program, so each option and each hyphenated name in them is ours.
REFERENCE = [ROOT / f"docs/{name}.md" for name in [
    "commands", "findings", "notation", "inputs", "sheets", "formats", "dumps", "mates", "rules",
    "compatibility"]]
# Endings, and kinds of claim.
OTHER_NAMES = ["bare-kings", "seventy-five-moves", "fifty-moves", "forced-mate"]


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

    def commands(self):
        return re.findall(r"^  ([a-z]+)  +[A-Z]", self.out("--help"), re.M)

    def options(self):
        return {option for command in self.commands() for option
                in re.findall(r"^  (?:-., |    )(--[a-z-]+)", self.out(command, "--help"), re.M)}

    def test_every_finding_is_listed_and_explained(self):
        table = (ROOT / "rules/verdict/code_table.h").read_text()
        rows = [(code, severity.lower()) for code, severity
                in re.findall(r'^FINDING\(\w+,\s+"(.*?)",\s+SEVERITY_(\w+)', table, re.M)]
        self.assertEqual(len(rows), table.count("\nFINDING("))
        self.assertEqual(re.findall(r"^(\S+) +(error|warning|note) ", self.out("explain"), re.M),
                         rows)
        for code, severity in rows:
            self.assertRegex(self.out("explain", code), rf"(?s)\A{code} \({severity}.*\nExample:")

    def test_every_option_is_listed(self):
        table = (ROOT / "cli/options/usage.c").read_text()
        options = {f"--{name}" for name in re.findall(r'\{OPTION_\w+, "([a-z-]+)"', table)}
        self.assertEqual(self.options(), options)
        for manual in ["1", "bash", "zsh", "fish"]:
            text = (BUILD / f"alicepgn.{manual}").read_text()
            text = text.replace("\\-", "-").replace("-l ", "--")
            self.assertEqual(options - set(re.findall(r"--[a-z-]+", text)), set(), manual)

    def test_every_command_is_in_the_manual(self):
        page = (ROOT / "docs/commands.md").read_text()
        self.assertEqual([name for name in self.commands() if f"`{name}`" not in page], [])

    def test_what_the_manual_names_exists(self):
        explained = set(re.findall(r"^(?:  )?([a-z-]+)(?:  | *$)", self.out("explain"), re.M))
        commands, options = self.commands(), self.options()
        helps = " ".join(self.out(command, "--help") for command in commands)
        words = {*explained, *re.findall(r"[a-z]+(?:-[a-z]+)+", helps), *OTHER_NAMES}
        for page in PAGES:
            prose = re.sub(r"(?ms)^```.*?^```$", "", page.read_text())
            for span in (" ".join(span.split()) for span in re.findall(r"`([^`]+)`", prose)):
                with self.subTest(page=page.name, span=span):
                    first, *rest = span.removeprefix("alicepgn ").split()
                    if first in commands or page in REFERENCE:
                        self.assertLessEqual(set(re.findall(r"--[a-z][a-z-]*", span)), options)
                    if first == "explain":
                        self.assertLessEqual(set(filter(str.islower, rest)) - options, explained)
                    if page in REFERENCE and re.fullmatch(r"[a-z]{2,}(-[a-z]{2,})+", span):
                        self.assertIn(span, words)

    def test_the_manual_is_short(self):
        """Words are counted as by `wc -w`."""
        self.assertLessEqual(sum(len(page.read_text().split()) for page in PAGES), 20_000)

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
                           "explain mirror": "mirror-occupied", "explain tie": "tiebreaks"}.items():
            self.assertEqual(self.out("-c", script, BUILD / "alicepgn.bash", "alicepgn",
                                      *line.split(), program=["bash"]), word + "\n")

    def test_the_library_exports_its_header_and_no_more(self):
        declared = set(re.findall(r"\b(alicepgn_\w+)\(", (ROOT / "rules/alicepgn.h").read_text()))
        for table, name in [("--dynamic", "libalicepgn.so"), ("--extern-only", "libalicepgn.a")]:
            symbols = self.out(table, "--defined-only", BUILD / name, program=["nm"])
            self.assertEqual(set(re.findall(r" [TDBR] ([a-zA-Z]\w+)", symbols)), declared)
