"""Dumps as input, and positions as output."""
import json

import yaml
from support import CORPUS, GAME, MATE, ROOT, SCALE, Case, cap

RICH = """[Event "A \\"quoted\\" \\\\ event"] [White "no"] [Round "1.10"] [Black "Bo \U0001f600"]
[Result "1-0"]
{before} 1. e4!? $14 {one} {two} d5 ({lead} 1... e5 2. Qh5 (2. -- Nf6) 2... Nf6?) (1... c5)
2. Be2 (=) ; a } brace
dxe4 (on board B) 3. Bb5# 1-0
"""
FAULTY = [
    "1. e4 d5 2. Ke5 {kept} Qh1 (2... e5 $1) 3. zzz 1-0", "1. e4 -- 2. d4 *",
    "1. e4 (1. d4 d5 2. Ke5 Qh1) (1. Ke5 {why}) d5 *",
    "1. e4 d5 2. Be2 Nf6 3. Bb5# *", "1. e4/A *", "1. e4 (on board B) *",
    "1. e4 {never closed d5 2. d4 *", "(1. d4) 1. e4 *", '[FEN "8/8 w"] 1. e4 d5 *',
    '[Result "0-1"] 1. e4 1-0', '[Variant "Atomic"] 1. e4 d5 2. exd5 *',
]


def without_places(game):
    findings = [finding["code"] for finding in game["findings"] if finding["severity"] == "error"]
    return {**game, "file": None, "line": None, "findings": findings}


class Dumps(Case):
    def dump(self, text, *args):
        return self.call("dump", *args, text=text).out

    def edited(self, text, edit, *args):
        game = self.games(text, *args)[0]
        edit(game)
        return json.dumps(game) + "\n"

    def refusal(self, name, text):
        done = self.call("check", "--format=short", self.write(name, text))
        self.assertEqual(done.returncode, 2, done.out)
        self.assertIn("unreadable-file", done.out)
        return done.out

    def test_a_sound_game_converts_the_same_from_either_form(self):
        for text in [RICH, GAME, MATE * 2, (CORPUS / "published/games.pgn").read_text()]:
            for form in ["yaml", "jsonl"]:
                with self.subTest(text=text[:30], form=form):
                    dump = self.dump(text, "--boards", "--format", form)
                    self.assertEqual(self.out("convert", text=dump), self.out("convert", text=text))

    def test_the_form_is_known_by_extension_content_or_option(self):
        for form in ["yaml", "jsonl"]:
            dump = self.dump(GAME, "--format", form)
            for args in [[self.write(f"a.{form}", dump)], [self.write("a.txt", dump)],
                         ["--from", form, "a.txt"]]:
                self.assertEqual(self.out("convert", *args), self.out("convert", text=GAME))

    def test_pgn_that_starts_like_a_dump_is_pgn(self):
        for opening in ['{"a quote": of note}', "---", "{moves: few}"]:
            self.assertEqual(self.sans(f"{opening}\n1. e4 *"), ["e4"])

    def test_what_other_tools_make_of_a_dump_is_read(self):
        games = self.games(RICH + "\n" + GAME)
        for text in ["".join(json.dumps(game) + "\n" for game in games),
                     "".join(json.dumps(game, indent="\t", ensure_ascii=False) for game in games),
                     json.dumps(games), yaml.safe_dump_all(games), yaml.safe_dump(games)]:
            self.assertEqual(self.out("convert", text=text),
                             self.out("convert", text=RICH + "\n" + GAME), text[:80])

    def test_an_escaped_byte_order_mark_is_dropped_like_any_other(self):
        game, = self.games('tags: {"\\ufeffWhite": "A\\ufeffda"}\nmoves: [e4]')
        self.assertEqual(game["tags"], {"White": "Ada"})

    def test_a_written_document_needs_only_moves(self):
        mate = "e4 d5 Be2 dxe4 Bb5#"
        text = ("moves: [e4, d5, Be2, dxe4, Bb5#]\n---\ncomments: [next]\nmoves: [d2d4]\n---\n"
                "moves: [e4, d5, 1-0]\n---\nmoves: 1. c4 c5\n---\n"
                "moves: [{uci: g1f3}, {san: e5}]\n")
        self.assertEqual(self.sans(text), [mate, "d4", "e4 d5", "c4 c5", "Nf3 e5"])
        self.assertEqual([game.get("comments") for game in self.games(text)][:2], [None, ["next"]])
        self.assertEqual(self.sans('start: "4k3/8/8/8/8/8/8/R3K3 b - - 0 40"\nmoves: [Kd7, Ra7]'),
                         ["Kd7 Ra7+"])

    def test_text_before_the_first_move_is_not_taken_for_a_title(self):
        for text in ["1. $1 *", "1. /A Ne *", '[White "Ada"] ! [Black "Bo"]\n1. e4 1-0']:
            self.assertEqual([game["status"] for game in self.games(self.dump(text))],
                             [game["status"] for game in self.games(text)], text)

    def test_each_claim_is_checked_and_stays_false_when_converted(self):
        for field, value, code in [
                ("san", "Bc4", "wrong-move"), ("uci", "f1e3", "wrong-move"),
                ("san", "Be2#", "false-mate"), ("from_board", "B", "wrong-board"),
                ("to_board", "A", "wrong-board"), ("check", True, "wrong-move"),
                ("captured", "pawn", "wrong-move"), ("side", "black", "wrong-move"),
                ("promotion", "queen", "wrong-move"), ("fen", "nonsense]}", "bad-fen"),
                ("fen", "4k3/8/8/8/8/8/8/4K3 b - - 0 1", "wrong-position")]:
            with self.subTest(field=field, value=value):
                dump = self.edited(GAME, lambda game: game["moves"][2].update({field: value}))
                self.assertEqual(self.codes(dump), [code])
                self.assertEqual(self.codes(self.call("convert", text=dump).out), [code])

    def test_boards_variations_and_the_end_are_claims_too(self):
        def in_variation(game):
            game["moves"][1]["variations"][0][1]["variations"][0][1]["uci"] = "b8c6"

        def on_board(game):
            game["moves"][0]["boards"]["B"][0] = "........"[:7] + "Q"
            game["moves"][0]["boards"]["A"][0] = "rnbqkbn."

        for edit, code in [(in_variation, "wrong-move"), (on_board, "wrong-position"),
                           (lambda game: game["final"].update(fen=game["start"]), "wrong-position"),
                           (lambda game: game.update(ending="stalemate"), "false-stalemate"),
                           (lambda game: game.update(result="0-1"), "result-conflict")]:
            self.assertIn(code, self.codes(self.edited(RICH, edit, "--boards")))

    def test_a_script_can_edit_tags_comments_and_nags(self):
        def edit(game):
            game["tags"]["White"] = "Cy\nPlaceholder"
            game["moves"][0].update(comments=["new"], nags=[], script_note="ignored")

        written = self.out("convert", text=self.edited(RICH, edit))
        self.assertIn('[White "Cy Placeholder"]', written)
        self.assertIn("1. e4 {new} 1... d5", written)

    def test_findings_point_at_the_lines_of_the_dump(self):
        lines = self.dump(GAME * 2).replace('uci: "f1e2"', 'uci: "f1d3"').split("\n")
        self.assertEqual([(f["line"], f["column"]) for f in self.findings("\n".join(lines))],
                         [(i, 8) for i, line in enumerate(lines, 1) if "f1d3" in line])
        found = self.findings('{"moves":["e4"]}\n\n{"moves":["e4","Ke5"]}\n')
        self.assertEqual([(f["game"], f["line"], f["column"]) for f in found], [(2, 3, 16)])

    def test_a_faulty_game_reads_back_whole_and_as_faulty(self):
        for text in FAULTY:
            with self.subTest(text=text):
                before = self.games('[Event "x"]\n' + text + "\n\n" + GAME)
                after = self.games(self.dump('[Event "x"]\n' + text + "\n\n" + GAME))
                self.assertNotEqual(before[0]["status"], "valid")
                self.assertEqual([*map(without_places, after)], [*map(without_places, before)])
        self.assertEqual(self.codes(self.dump("1. e4 (1. d4 d5")), ["syntax"])
        stray = self.call("convert", text=self.dump('White "Ada"]\n1. e4 [sic] d5 } 2. d4 ) *')).out
        self.assertEqual(self.codes(stray), ["syntax"] * 4)
        self.assertRegex(stray, "(?s)Ada.*e4.*sic.*d5.*d4")
        self.assertEqual(self.games(FAULTY[0])[0]["unplayed"],
                         "2. Ke5 {kept} Qh1 (2... e5 $1) 3. {[%raw junk] zzz}")

    def test_options_that_the_game_was_read_with_are_kept(self):
        for text, option in [("1. e4/A d5/A *", "--board-marks=departure"),
                             ("1. e4 e5 2. Re2 *", "--pieces=es"),
                             ('[Variant "Other"] 1. e4 *', "--variant=alice")]:
            self.assertEqual(self.sans(self.dump(text, option)), self.sans(text, option))

    def test_a_dump_that_lacks_moves_says_so(self):
        whole = self.dump(GAME)
        for dump in [self.dump(GAME, "--positions=final"), whole[:whole.index('  uci: "f1e2"')],
                     whole[:whole.index("\n- ply: 3")]]:
            self.assertEqual(self.codes(dump), ["incomplete-dump"])

    def test_released_dumps_open(self):
        dumps = ROOT / "tests/released/dumps"
        expected = self.out("convert", ROOT / "tests/released/written/converted.pgn")
        for name in ["converted.yaml", "converted.jsonl"]:
            self.assertEqual(self.out("convert", dumps / name), expected)
        old = map(json.loads, (dumps / "faulty.jsonl").read_text().splitlines())
        for was, now in zip(old, self.objects("dump", dumps / "faulty.jsonl"), strict=True):
            self.assertEqual(now["status"], was["status"])
            self.assertEqual([m["uci"] for m in now["moves"]], [m["uci"] for m in was["moves"]])

    def test_no_string_can_end_its_game_or_reach_into_the_next(self):
        for text in ["e5 {", "e5 (1... d5", "1-0 1. d4", '\n[Event "y"]\n', "(a remark"]:
            for game in [{"moves": ["e4", text, "d4"], "result": "*"},
                         {"moves": ["e4"], "unplayed": text + " x9", "result": "*"},
                         {"moves": ["e4"], "tags": {text: "x"}}]:
                games = self.games(json.dumps(game) + '\n{"moves": ["c4"], "comments": ["}"]}\n')
                self.assertEqual([g["status"] for g in games], ["invalid", "valid"], game)

    def test_what_is_no_dump_is_refused_with_its_line(self):
        for text, words in [
                ("moves: [&a e4,\n  *a]", "line 2: a dump may not use aliases"),
                ("moves: " + "[" * 100000, "nested deeper"), ("moves: [e4\nx: y", "not YAML"),
                ("moves: [e4]\nmoves: [d4]", "line 2: 'moves' is given twice"),
                ("moves:\n- text: e4\n  comment: x", "line 3: there is no field 'comment'"),
                ("White: Ada\nmoves: [e4]", "belongs under 'tags'"),
                ("moves: {e4: d5}", "must be a list of moves"), ("line: 2", "no 'moves'"),
                ("headers: {White: Ada}\nmoves: [e4]", "there is no field 'headers'"),
                ("schema: 1\nWhiteElo: 1500\nmoves: [e4]", "belongs under 'tags'"),
                ("moves: [{fen: x}]", "needs 'text'"), ("schema: 2\nmoves: []", "later version"),
                ("moves: [{text: e4, variations: [d4]}]", "each item of 'variations'")]:
            self.assertIn(words, self.refusal("a.yaml", text))
        self.assertIn("line 2: this is not JSON",
                      self.refusal("a.jsonl", '{"moves":["e4"]}\n{"moves":["e4"'))

    def test_variations_nest_to_the_limit(self):
        text = "1. e4 " + "(1. d4 " * 200 + ")" * 200 + " *"
        for form in ["yaml", "jsonl"]:
            dump = self.dump(text, "--boards", "--format", form)
            self.assertEqual(self.out("convert", text=dump), self.out("convert", text=text))

    def test_yaml_holds_no_raw_escape_or_bidi_character(self):
        name = "é\u202eb\x1b[0m"
        dump = self.dump(f'[White "{name}"] 1. e4 *')
        self.assertNotRegex(dump, "[\u202e\x1b]")
        self.assertEqual(yaml.safe_load(dump)["tags"]["White"], name)

    def test_epd_names_each_position_and_its_move(self):
        self.write('a";.pgn', "1. Nf3 *")
        lines = [
            'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - fmvn 1; hmvc 0; '
            'id "a__.pgn: game 1, ply 0"; sm Nf3;\n',
            'rnbqkbnr/pppppppp/8/8/8/5|N2/PPPPPPPP/RNBQKB1R b KQkq - fmvn 1; hmvc 1; '
            'id "a__.pgn: game 1, ply 1";\n']
        self.assertEqual(self.out("dump", "--format=epd", 'a";.pgn'), "".join(lines))
        self.assertEqual(self.out("dump", "--format=epd", "--positions=final", 'a";.pgn'), lines[1])
        self.assertEqual(self.dump(self.dump(MATE, "--format=epd"), "--format=fen"),
                         self.dump(MATE, "--format=fen"))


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

    def test_places_are_right_after_games_that_break_a_limit(self):
        """The parser holds text back there, so a chunk has games of the stretch before."""
        deep = json.dumps({"moves": "1. e4 " + "(1. d4 " * 300 + ")" * 300})
        dump = "\n".join([deep, *['{"moves": ["e5"]}'] * 30] * 40)
        for size in "1", "4096", "5000", "7001":
            findings = self.objects("check", text=dump, env={"ALICEPGN_CHUNK_SIZE": size})
            lines = [item["line"] for item in findings if item.get("code") == "illegal-move"]
            self.assertEqual(lines, [line + 1 for line in range(31 * 40) if line % 31])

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
