"""Dumps that are nested deeply, or that libyaml would be slow to read."""
import json

from support import Case
from test_awkward import SCALE, cap


def nested(depth, innermost="(1. d4)"):
    return "1. e4 " + "(1. d4 {[a]} " * depth + innermost + " d5 (1... e5) c4)" * depth + " e5 *"


class DeepDumps(Case):
    def test_json_reads_back_at_every_depth(self):
        text = "\n\n".join(nested(depth) for depth in [*range(14), 199])
        games = self.games(text)
        for dump in ["\n".join(map(json.dumps, games)), json.dumps(games),
                     json.dumps(games[:-1], indent=1, sort_keys=True)
                     + json.dumps(games[-1], sort_keys=True)]:
            self.assertEqual(self.out("convert", "--from=jsonl", text=dump),
                             self.out("convert", text=text))

    def test_places_are_right_in_and_after_a_deep_value(self):
        for indent in [None, 1]:
            dump = json.dumps(self.games(nested(12))[0], indent=indent)
            dump = dump.replace('"uci": "c2c4"', '"uci": "h2h4"')
            places = [(number, at + 1) for number, line in enumerate(dump.split("\n"), 1)
                      for at in range(len(line)) if line.startswith('"h2h4"', at)]
            self.assertEqual(len(places), 12)
            self.assertEqual([(item["line"], item["column"]) for item in self.findings(dump)],
                             places)

    def test_damage_in_a_deep_value_is_refused(self):
        value = '{"a": [' * 20 + '{"b": 1}' + ', 2], "c": 3}' * 20
        start = '{"schema": 1, "moves": ["e4"], "mine": '
        self.assertEqual(self.sans(start + value + "}"), ["e4"])
        for at, char in enumerate(value):
            if char in "[]{}":
                self.out("check", text=start + value[:at], code=2)
                self.out("check", text=start + value[:at] + value[at + 1:] + "}", code=2)

    def test_a_whole_game_at_full_depth(self):
        text = nested(198, "(1. d4)" * (96000 // SCALE))
        dump = self.out("dump", "--format=jsonl", text=text)
        self.assertEqual(self.out("convert", text=dump, preexec_fn=cap),
                         self.out("convert", text=text))

    def test_yaml_has_limits_on_directives_and_brackets(self):
        def tags(count, prefix="x"):
            return "".join(f"%TAG !t{n}! {prefix}\n" for n in range(count)) + "---\nmoves: [e4]\n"

        def brackets(count):
            return f"schema: 1\nmoves: [e4]\nmine: {'[' * 600}{'1,' * count}{']' * 600}\n"
        for text in [(tags(100) + "...\n") * 20, brackets(40000)]:
            self.out("check", "--from=yaml", text=text)
        for text, reason in [(tags(400000), "limit of 4 KB"), (tags(1, "x" * 5000), "of 4 KB"),
                             (brackets(3000000), "over 32 brackets deep")]:
            self.assertIn(reason, self.out("check", "--from=yaml", text=text, code=2,
                                           preexec_fn=cap))
