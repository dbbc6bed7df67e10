"""The recipes of docs/ci.md are run as far as they can be without a code host, and so is the
installing of the page's tools, against a stand-in for apt-get."""
import json
import os
import re
import shlex
import shutil
from xml.etree import ElementTree

import yaml
from support import GAME, PROGRAM, ROOT, Case

ANNOTATIONS, SCANNING, GITLAB, PRE_COMMIT = map(yaml.safe_load, re.findall(
    r"^```yaml\n(.*?)^```$", (ROOT / "docs/ci.md").read_text(), re.M | re.S))
ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
HOOK, = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text())
# The text of an archive's file, the exit code under --strict and without, and the findings.
ARCHIVES = [(GAME, 0, 0, []), ("e4+ *", 1, 0, ["false-check"]), ("Ke2 *", 1, 1, ["illegal-move"]),
            (b"\x1f\x8b\x08 damaged", 2, 2, ["unreadable-file"])]


class WithTools(Case):
    def tool(self, name, script):
        self.write(f"build/{name}", f"#!/bin/sh\n{script}\n")
        (self.folder / "build" / name).chmod(0o755)


class Recipes(WithTools):
    def setUp(self):
        super().setUp()
        self.tool("alicepgn", f'exec {shlex.join(PROGRAM)} "$@"')
        self.path = {"PATH": f"{self.folder / 'build'}:{os.environ['PATH']}"}

    def action(self, given, code):
        """Runs the action's last step, which follows the build."""
        self.assertLessEqual(given.keys(), ACTION["inputs"].keys())
        values = {f"${{{{ inputs.{name} }}}}": given.get(name, about["default"])
                  for name, about in ACTION["inputs"].items()}
        step = ACTION["runs"]["steps"][-1]
        env = {name: values[expression] for name, expression in step["env"].items()}
        return self.out("-eo", "pipefail", "-c", step["run"], program=["bash"], code=code,
                        env={"GITHUB_ACTION_PATH": ".", **env})

    def hook(self, name, code):
        chosen, = PRE_COMMIT["repos"][0]["hooks"]
        self.assertEqual(chosen["id"], HOOK["id"])
        self.assertRegex(name, HOOK["files"])
        return self.out(*chosen["args"], name, program=shlex.split(HOOK["entry"]), env=self.path,
                        code=code)

    def test_the_first_workflow_marks_findings(self):
        _, check = ANNOTATIONS["jobs"]["records"]["steps"]
        for text, code, _, findings in ARCHIVES:
            self.write("archive/a.pgn", text)
            marks = self.action(check["with"], code)
            self.assertEqual(re.findall(r"^::\w+ file=archive/a.pgn,.*title=(.*?)::", marks, re.M),
                             findings)

    def test_code_scanning_gets_its_file_even_when_the_check_fails(self):
        job = SCANNING["jobs"]["records"]
        _, check, upload = job["steps"]
        self.assertEqual(job["permissions"],
                         {"security-events": "write", "contents": "read", "actions": "read"})
        self.assertEqual(upload["if"], "${{ !cancelled() }}")
        for text, _, code, findings in ARCHIVES:
            self.write("archive/a.pgn", text)
            self.action(check["with"], code)
            run, = json.loads(self.text(upload["with"]["sarif_file"]))["runs"]
            self.assertEqual([result["ruleId"] for result in run["results"]], findings)

    def test_the_action_checks_the_paths_it_is_given(self):
        self.write("my games/a.pgn", "e4+ *")
        self.write("other/b.pgn", "Ke2 *")
        for args, code in [("", 0), ("--strict\n-q", 1)]:
            self.assertRegex(self.action({"paths": "my games\n", "args": args}, code),
                             r"\A::warning file=my games/a.pgn,line=1,.*\n\Z")
        self.assertIn("other/b.pgn", self.action({}, 1))

    def test_gitlab_gets_both_reports(self):
        job = GITLAB["records"]
        reports = job["artifacts"]["reports"]
        self.assertEqual(job["artifacts"]["when"], "always")
        for text, _, code, findings in ARCHIVES:
            self.write("archive/a.pgn", text)
            self.out("-ec", "\n".join(job["script"]), program=["sh"], env=self.path, code=code)
            quality = json.loads(self.text(reports["codequality"]))
            self.assertEqual([item["check_name"] for item in quality], findings)
            suites = ElementTree.fromstring(self.text(reports["junit"]))
            self.assertEqual(int(suites.get("failures")), min(code, 1))

    def test_the_hook_checks_a_changed_file(self):
        for text, code, _, findings in [*ARCHIVES, ('[Variant "Atomic"]\n1. e4 *', 0, 0, [])]:
            report = self.hook(self.write("a.pgn", text), code)
            self.assertEqual(re.findall(r": (?:error|warning): .*\[(.*)]", report), findings)

    def test_the_hook_takes_a_name_that_starts_with_a_dash(self):
        self.assertIn("./-x.pgn:1:1: warning", self.hook(self.write("-x.pgn", "e4+ *"), 1))


class PageTools(WithTools):
    def setUp(self):
        """The PATH holds only these tools. Installing a package copies the tool of that name."""
        super().setUp()
        self.tool("clang.package", "echo /bin/sh")
        for name in ["sh", "sed", "grep", "dirname", "env", "cp", "mkdir", "touch"]:
            (self.folder / "build" / name).symlink_to(shutil.which(name))
        self.tool("id", "echo 0")
        self.tool("dpkg-query", "exit 1")
        self.tool("apt-get", '''[ "$1" = install ] || exit 0
            for name; do cp "$PATH/clang.package" "$PATH/${name%js}"; done''')

    def make(self, target, code=0):
        done = self.call("-s", "-C", ROOT, f"BUILD={self.folder / 'out'}", target,
                         program=[shutil.which("make")],
                         env={"PATH": str(self.folder / "build"), "MAKEFLAGS": ""})
        self.assertEqual(done.returncode, code, done.err)
        return done

    def test_a_bare_system_is_told_what_to_run_and_gets_every_tool(self):
        self.assertRegex(self.make("web", code=2).err, "clang .* npm.*'make deps-web'")
        self.assertEqual(self.make("deps-web").out,
                         "Installing clang lld wasi-libc libclang-rt-dev-wasm32 nodejs npm\n")
        self.assertEqual(self.make("deps-web").out, "")

    def test_a_node_from_elsewhere_is_left_alone(self):
        self.tool("node", "")
        self.tool("npm", "")
        self.assertEqual(self.make("deps-web").out,
                         "Installing clang lld wasi-libc libclang-rt-dev-wasm32\n")

    def test_packages_that_do_not_help_are_an_error(self):
        self.tool("apt-get", "")
        self.assertIn("lacks these packages: clang", self.make("deps-web", code=2).err)
