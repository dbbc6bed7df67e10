"""`extract`: the main line, what goes with it, and the promises that hold of any article."""
import os
import random
import re

import articles
from support import CORPUS, INSTRUMENTED, MATE, MIB, Case, cap

OPENING = "1. d3 Nf6 2. Bg5 e5 3. Bxf6 Qxf6"
REST = "4. Qxd7 Bd6 5. Qb5+ Ke7 6. Qxb7+ Nd7"
SANS = re.sub(r"\d\. ", "", f"{OPENING} {REST}")
HEAD = "Ada - Bo, Leeds 1998\n\n"
FINDING = re.compile(r": (error|warning): ")


def moves(done):
    return [part.split()[:-1] for part in done.out.split("\n\n")[1::2]]


class Extract(Case):
    def extract(self, text, *args):
        return self.call("extract", *args, text=text)

    def movetexts(self, text, *args):
        parts = self.extract(text, *args).out.split("\n\n")
        return [part.replace("\n", " ") for part in parts[1::2]]

    def reported(self, text):
        finding = r"^-:(\d+:\d+): (?:error|warning): .*\[(.*)\]$"
        return re.findall(finding, self.extract(text).err, re.M)

    def tags(self, text, *names):
        games = self.games(self.extract(text).out)
        return [[game["tags"][name] for name in names] for game in games]

    def test_odd_and_joined_numbers(self):
        game = f"{OPENING} {REST} 1-0"
        for text in [game.replace("1.", first, 1) for first in ("l.", "I.", "1,")] + [
                re.sub(r"(\d)\. ", r"\n(\1) ", game), re.sub(r" (\d\.) ", r"\1", game),
                game.replace("d3", "d3 (3)").replace("Bg5", "Bg5 (5)"),
                game.replace("d3", "d3 (1.3.75)").replace("Nf6", "Nf6 (2.3.75)")]:
            self.assertEqual(self.sans(self.extract(HEAD + text).out), [SANS], text)

    def test_no_count_of_moves_is_left_out_in_silence(self):
        plies = SANS.split()
        letters = "\n\n".join(f"My move is {ply // 2 + 1}{'...' if ply % 2 else '.'} {san}."
                              for ply, san in enumerate(plies))
        for text in [f"{letters}\n\nCy - Di\n\n{MATE}",
                     f"{MATE}\n\nCy - Di, York 1999\n\n1. e4 d5 2. Be2 dxe4 3. Bd3 is mate",
                     f"{HEAD}{OPENING} 4. Queen takes pawn 1-0",
                     f"{HEAD}{OPENING}\n\nBlack resigned after 4. Qxd7."]:
            self.assertIn("unread-moves", [code for _, code in self.reported(text)], text)

    def test_a_tag_pair_keeps_its_escapes(self):
        text = f'[White "Ada \\"A\\""]\n\n{MATE}'
        self.assertEqual(self.tags(text, "White"), [['Ada "A"']])

    def test_a_diagram_in_letters_is_dropped(self):
        board = "".join(f" {rank} | #R |    | #Kt|    | ^K |    | ^P |    |\n" for rank in "8765")
        self.assertNotIn("#R", self.extract(f"{HEAD}{OPENING}\n\n{board}\n{REST} 1-0").out)

    def test_the_score_of_a_match_is_no_result(self):
        text = f"{HEAD}{OPENING} {REST}\n\nThe match now stands 0-1."
        self.assertEqual(self.tags(text, "Result"), [["*"]])

    def test_games_of_other_players_or_years_are_no_copies(self):
        for heads in [("Ada Example - Bo Sample", "Ada Invented - Bo Fictional"),
                      ("Ada - Bo, Leeds 1998", "Ada - Bo, York 2004")]:
            text = "".join(f"{head}\n\n{MATE}\n\n" for head in heads)
            self.assertEqual(len(self.movetexts(text)), 2, text)

    def test_layouts_give_one_game(self):
        for text in [
            f"{OPENING} Bold. Better was 3... gxf6 4. e4. The game went on {REST} 1-0",
            f"**{OPENING}** A [link](http://example.org/4.e4).\n\n**{REST}** 1–0",
            f"[b]{OPENING}[/b] If [b]4. e4[/b], then 4... a6.\n"
            f"[quote=Bo]{OPENING}[/quote]\n{REST} 1-0",
            f"{OPENING} 3... gxf6 4. e4 a6 +- {REST} 1-0",
            f"{OPENING}\n\nBetter was\n\n3... gxf6 4. e4\n\nat once.\n\n{REST} 1-0",
            f"1. d3     1. Nf6\n2. Bg5    2. e5\n3. Bxf6   3. Qxf6\n{REST} 1-0",
            f"1 d3 Nf6 2 Bg5 e5 3 B x f6 Qx f6 {REST.replace('Qxb7+', 'Q xb7 +')} 1-0",
            f"> {OPENING}\n>\n> Fine, see page 41. {REST}\n> 1-0",
            "| 1 | d3 | ♞f6 |\n|---|---|---|\n| 2 | ♗g5 | e5 |\n| 3 | ♗xf6 | ♛xf6 |"
            f"\n\n{REST} 1-0",
            "1\\. d3 Nf6 2\\. Bg5\n\nSo.\n\n      e5\n3. Bxf6\n\nOr 3. e4.\n\n3. ........  Qxf6 "
            + REST.replace("Bd6", "Bf8-\nd6") + " 1-0",
            "1 d3 Sf6 2 Lg5 e5 Auf 2...c6 folgt 3 Lxf6. 3 Lxf6 Dxf6 "
            "4 Dxd7 Ld6 5 Db5+ Ke7 6 Dxb7+ Sd7 1:0",
            "1) d3 Cf6 2) Fg5 e5 3) Fxf6\nlibère la case.\n"
            "3... Dxf6 4) Dxd7 Fd6 5) Db5 + Re7 6) Dxb7+ Cd7 1-0",
            "1. d3 Кf6 2. Сg5 e5 3. С:f6 Ф:f6 Ошибка. 4. Ф:d7 Сd6 5. Фb5+ Крe7 6. Ф:b7+ Кd7 1-0",
            "  1. P - Q 3     Kt - K B 3\n  2. B - Kt 5    P - K 4\n\nP - B 3 is {160} safer.\n\n"
            "  3. B x Kt      Q x B\n" + REST + " 1-0",
        ]:
            with self.subTest(text):
                self.assertEqual(self.reported(HEAD + text), [])
                self.assertEqual(self.sans(self.extract(HEAD + text).out), [SANS])

    def test_remarks_and_variations(self):
        self.assertEqual(self.movetexts(
            "1. e4 (on board A) d5!? [A bold idea. Better was 1... e5 2. d4.] 2. Be2 Threatening "
            "mate. Not 2. d4, because of 2... e5. Now 2... e5 3. d4 is even. "
            "If 2... Ke5 3. d4, no. 2... dxe4 3. Bb5 mate"),
            ["1. e4 {on board A} 1... d5 $5 {A bold idea.} ({Better was} 1... e5 2. d4) 2. Be2 "
             "{Threatening mate. Not 2. d4, because of 2... e5.} {If 2... Ke5 3. d4, no.} "
             "2... dxe4 ({Now} 2... e5 3. d4 {is even.}) 3. Bb5# 1-0"])

    def test_claims_are_checked_but_not_made(self):
        self.assertEqual(self.reported(HEAD + "1. e4/A d5 2. Be2 (on board B) Nf6 3. Bb5 mate"),
                         [("3:4", "wrong-board"), ("3:15", "wrong-board"), ("3:39", "false-mate")])
        for text in ["Mate in 3: " + MATE, MATE + "\nStalemate\n\nMore follows.",
                     "1. e4 d5 2. Be2 mate is near. 2... dxe4 3. Bb5#"]:
            self.assertEqual(self.reported(text), [], text)
            self.assertEqual(self.codes(self.extract(text).out), [], text)

    def test_headings(self):
        names = ["White", "Black", "Event", "Site", "Date"]
        for heading, tags in {
            "Ada Example vs. B. van Sample, 1996 Grand Prix":
                "Ada Example|B. van Sample|Grand Prix|?|1996.??.??",
            "GAME 2\n\n(Ghent, 2015)\n\nWhite: Dr. A. Müller.  Black: O'Test.":
                "Dr. A. Müller|O'Test|?|Ghent|2015.??.??",
            "## Example, Ada (2100) - Sample, Bo (1987), Cup, 2001-05-14":
                "Example, Ada|Sample, Bo|Cup|?|2001.05.14",
            "Game 3: Ada–Bo (Paris, 12 mars 2004)": "Ada|Bo|?|Paris|2004.??.??",
            "Ada-Bo\nLeeds, 14 March 2026": "Ada|Bo|?|Leeds|2026.03.14",
            "Белые: Пример\nЧерные: Образец": "Пример|Образец|?|?|????.??.??",
            "ada_1 vs bo99\n\nKing's Gambit - Main Line": "ada_1|bo99|?|?|????.??.??",
            '[White "Ada"] [Black "Bo"]\n[Site "Hall"]': "Ada|Bo|?|Hall|????.??.??",
            "  WHITE.      BLACK.\nMr. Ada     Mr. Bo": "Mr. Ada|Mr. Bo|?|?|????.??.??",
            "Ada - Bo, Club match, Leeds 1990": "Ada|Bo|Club match|Leeds|1990.??.??",
            "Caro-Kann": "?|?|?|?|????.??.??",
        }.items():
            with self.subTest(heading):
                self.assertEqual(self.tags(f"{heading}\n\n{MATE}", *names), [tags.split("|")])
        for text in ["1. e4 d5 2. Be2 dxe4 3. Bb5# (Ada–Bo, 1973).",
                     "It was seen in play. Ada v Bo, 1973: " + MATE]:
            self.assertEqual(self.tags(text, *names), [["Ada", "Bo", "?", "?", "1973.??.??"]])

    def test_players_in_the_sentence_of_a_game(self):
        for text in ["Hi all! In the first, Ada Example vs Bo, it went 1. e4 d5 2. Be2 dxe4 "
                     "3. Bb5# and Bo was stunned. 1-0",
                     "Last one, Ada Example vs Bo: " + MATE,
                     f"Last night Ada Example vs Bo went {OPENING} {REST} and Bo resigned."]:
            self.assertEqual(self.tags(text, "White", "Black"), [["Ada Example", "Bo"]], text)
        cited = f"{HEAD}{OPENING} An older Cy vs Di went 1. d3 Nf6 2. e4 instead. {REST} 1-0"
        self.assertEqual((len(self.movetexts(cited)), self.reported(cited)), (1, []))

    def test_endings(self):
        for ending, result in {
            "Resigns.": "0-1", "4. Resigns": "0-1", "and Black resigned.": "1-0",
            "(½–½)": "1/2-1/2",
            "and Bo resigned a few moves later.": "1-0", "White win": "1-0", "Drawn.": "1/2-1/2",
            "und Schwarz gab auf.": "1-0", "Les Blancs abandonnent.": "0-1", "Ничья.": "1/2-1/2",
            "\n\nA pity. In the end, White resigned.": "0-1",
            "1-0 After 4. e4 a6 all is over.": "1-0",
            "Black lost on time.": "1-0", "Black cannot win.": "*", "White never resigned.": "*",
            "White threatens to win.": "*", "White should have resigned.": "*",
            "White offered a draw.": "*", "Black declined the draw.": "*",
            "The editor has resigned.": "*", "White beat Black and won.": "*",
            "Black declined a draw, and the game was adjourned.": "*",
            "en zwart gaf het op.": "1-0",
            "4. Drawn": "1/2-1/2", "White wins a pawn.": "*",
            "Another game had 4. e4 a6, 1-0 in 20 moves.": "*",
        }.items():
            with self.subTest(ending):
                text = f"{HEAD}{OPENING} {ending}"
                self.assertEqual(self.tags(text, "Result"), [[result]])
                self.assertIn("(6 plies)", self.extract(text).err)
                self.assertEqual(self.reported(text),
                                 [("3:29", "missing-result")] * (result == "*"))

    def test_a_wrong_move_is_reported_and_the_rest_is_written(self):
        for wrong, place, code in [("Bh8", "5:4", "illegal-move"), ("Bxf9", "5:4", "syntax"),
                                   ("BxfG", "5:4", "syntax"), ("B f6", "5:4", "syntax")]:
            text = (f"{HEAD}1. d3 Nf6 2. Bg5 e5 All expected 3. Bxf6 here.\n\n3. {wrong}\n\n"
                    f"3. Bxf6 was better.\n\n3... Qxf6 {REST} 1-0")
            with self.subTest(wrong):
                self.assertEqual(self.reported(text), [(place, code)])
                self.assertIn(f"Qxf6 {REST} 1-0", self.movetexts(text)[0])
                self.assertEqual(len(self.findings(self.extract(text).out)), 1)

    def test_a_run_of_misprints_does_not_cut_the_game_short(self):
        text = "1 d3 Cf6 2 Cç3 .Ff5 3 Fe2??? ç6 4 Dd2!!! 65 5 e3 Rel 6 Fd3 Fxd3 1-0"
        self.assertIn("(12 plies)", self.extract(text).err)
        self.assertEqual({code for _, code in self.reported(text)}, {"syntax"})

    def test_slips_in_the_numbers(self):
        game = f"{HEAD}{OPENING} {REST} 1-0"
        for slip, right, codes in [("3. ", "8. ", ["move-number"] * 2), ("4. Q", "A. Q", []),
                                   (" Qxf6", "", ["missing-move"]), ("Nd7", "Ndl", ["syntax"]),
                                   ("Nd7", "NdA", ["syntax"]), ("Nd7", "Nd9 !?", ["syntax"]),
                                   ("4. Qxd7 Bd6 ", "", ["missing-move"])]:
            with self.subTest(slip):
                text = game.replace(slip, right)
                self.assertEqual([code for _, code in self.reported(text)], codes)
                self.assertIn("(12 plies)", self.extract(text).err)

    def test_moves_that_are_left_out_draw_a_warning(self):
        twice = f"{HEAD}{OPENING}\n\n3. Nc3 a6\n\n{REST} 1-0"
        self.assertEqual(self.reported(twice), [("5:1", "unread-moves")])
        self.assertEqual(self.codes(self.extract(twice).out), ["unread-moves"])
        apart = MATE + "\nFrom the diagram:\n\n23. Rxe4 Kg7 24. Qd4+ 1-0\n"
        self.assertEqual(self.reported(apart), [("5:1", "unread-moves")])
        self.assertEqual(self.extract(apart, "--strict").returncode, 1)

    def test_examples_of_the_rules_are_no_games(self):
        done = self.extract("After 1. Nf3 e6, both pass over. If play goes on 2. Ne5 Bc5, one is "
                            "back. Solution: 1. Kb1! Kxa5 2. Qb5#")
        self.assertEqual((done.returncode, done.out), (1, ""))
        self.assertIn("[no-games]", done.err)

    def test_a_game_is_written_once(self):
        pgn = '[White "Example, Ada"]\n[Black "Bo"]\n\n' + MATE
        self.assertEqual(self.tags(f"{MATE}\nAs PGN:\n\n{pgn}", "White"), [["Example, Ada"]])
        three = f"Ada Example - Bo\n\n{MATE}\n{pgn}\nCy - Di\n\n{MATE}"
        self.assertEqual(self.tags(three, "White"), [["Ada Example"], ["Cy"]])
        start = f"{OPENING}\n\n{HEAD}{OPENING} {REST} 1-0"
        self.assertIn("1 copy of a game", self.extract(start).err)
        annotated = f"{pgn}\nOnce more:\n\n{MATE.replace('2. ', 'Too bold. 2. ')}"
        self.assertRegex(self.extract(annotated).out, r'(?s)\A[^{]*"Bo"[^{]*\{Too bold.\}[^[]*\Z')

    def test_a_fen_tag_gives_the_start(self):
        text = '[FEN "4k3/8/8/8/8/8/8/4K2R b K - 0 30"]\n\n30... Kd7 Sad. 31. O-O Kc6 1-0'
        self.assertEqual(self.sans(self.extract(text).out), ["Kd7 O-O Kc6"])

    def test_furniture_is_dropped_and_counted(self):
        text = (f"Some words.\n\n{HEAD}{OPENING}\n\n{articles.DIAGRAM}\n"
                "Position after 3... Qxf6\n\nA {160} good[2] idea.\n\n"
                f"86   Variant Notes\n\n[Illustration]\n\n**{REST}** 1-0")
        self.assertEqual(self.movetexts(text), [f"{OPENING} {{A good idea.}} {REST} 1-0"])
        self.assertEqual(self.extract(text).err,
                         "-: game 1: Ada - Bo, lines 5-23, 6 moves (12 plies), 1-0\n"
                         "-: 1 game; dropped 3 running heads or page marks, 2 diagrams, 0 copies "
                         "of games and 2 words outside games\n")

    def test_files_and_options_are_those_of_convert(self):
        self.write("in/a.md", HEAD.replace("Ada", "Dvořák").encode("cp1250") + MATE.encode())
        self.write("in/b.pgn", MATE)
        written = self.out("extract", "in", "--encoding=cp1250", "--notation=uci", "--tag=Round=3")
        self.assertRegex(written, r'(?s)"3"\]\n\[White "Dvořák"\].*\n\n1. e2e4 [^[]*\Z')
        self.out("extract", "in", "--split", "Site", "--to", "csv", "-o", "out")
        self.assertIn("Bb5#", self.text("out/Leeds.csv"))
        self.assertIn("it is an input", self.last_line("extract", "in/b.pgn", "-o", "in/b.pgn"))
        self.assertEqual(self.extract(MATE, "-q").err, "")

    def test_check_names_extract_once(self):
        page = (CORPUS / "scanned-page.txt").read_text().replace("QbS", "Qb5")
        for text in [page, page + page, '[Event "?"]\n\n' + page[page.index("1. d3"):]]:
            errors = [item for item in self.findings(text) if item["severity"] == "error"]
            self.assertEqual([item["code"] for item in errors], ["syntax"])
            self.assertIn("'alicepgn extract'", errors[0]["message"])
        written = self.call("convert", text=page).out
        self.assertEqual(self.codes(written).count("syntax"), 1)
        self.assertEqual(set(re.findall(r"\w+", page)) - set(re.findall(r"\w+", written)),
                         {"resigned"})  # which is the result
        self.assertNotIn("extract", self.call("check", text="1. e4 eS 2. Nfl Ncb 3. Bcl *").out)

    def test_check_holds_back_only_prose(self):
        text = "1. e4 White plays well here 1... e5 *\n\n1. d4 d5 2. Nf9 *\n\n1. d4 d5 2. Ke5 zz9 *"
        self.assertEqual(sorted(self.codes(text)), ["no-such-piece"] + ["syntax"] * 3)

    def test_a_misprinted_row_is_no_running_head(self):
        text = HEAD + "1   d3   Nf6\n2   Bg5   e5\n3   Bxf6   Qxf6\n4   Qxd7   Bd6\n5   QbS+\n\n"
        self.assertEqual(self.reported(text + "Resigns"), [("7:5", "syntax")])
        self.assertEqual(self.tags(text + "Resigns", "Result"), [["1-0"]])

    def test_no_moves_are_passed_over_in_silence(self):
        for text in [f"{HEAD}{OPENING.replace('e5', 'e5 Ke3')} {REST} 1-0",
                     f"{HEAD}1. d3 Nf6 2. Bg5 e5 Bxf6 Qxf6 3. Nc3 Nc6 1-0",
                     f"{HEAD}{OPENING} 1-0\n\nCy - Di, York 1999\n\nt{MATE[1:]}"]:
            self.assertIn("unread-moves", [code for _, code in self.reported(text)], text)

    def test_games_with_different_results_are_no_copies(self):
        text = f"{HEAD}{OPENING} 1-0\n\n{HEAD}{OPENING} 0-1"
        self.assertEqual(self.tags(text, "Result"), [["1-0"], ["0-1"]])

    def test_generated_articles(self):
        counts, misses = articles.measure(range(6 if INSTRUMENTED else 24))
        self.assertEqual((misses, counts["extra games"]), ([], 0))

    def test_one_misprint_never_changes_a_game_in_silence(self):
        chance = random.Random(3)
        for seed in range(int(os.environ.get("ARTICLES", 2 if INSTRUMENTED else 8))):
            text = articles.Writer(seed).article()
            whole = self.extract(text, "--strip=comments,variations,nags")
            places = [found.start() for found in re.finditer(r"\d", text)]
            for at in chance.sample(places, 10) if not FINDING.search(whole.err) else []:
                done = self.extract(text[:at] + chance.choice("lSgt?") + text[at + 1:],
                                    "--strip=comments,variations,nags")
                with self.subTest(seed=seed, at=text[max(at - 40, 0):at + 20]):
                    self.assertTrue(FINDING.search(done.err) or moves(done) == moves(whole))

    def test_a_planted_word_is_written_or_counted_and_faults_come_back(self):
        def dropped(done):
            return re.search("dropped .*", done.err)[0]

        for seed in range(6):
            text = articles.Writer(seed).article()
            before = self.extract(text)
            gaps = [gap for gap in re.finditer(r"\f.*|\s", text) if len(gap[0]) == 1]  # no heads
            for gap in random.Random(seed).sample(gaps, 12):
                done = self.extract(f"{text[:gap.start()]} zebra{text[gap.start():]}")
                with self.subTest(seed=seed, at=gap.start()):
                    self.assertTrue("zebra" in done.out or dropped(done) != dropped(before))
                    self.assertEqual(re.findall(r": error: .*\[(.*)\]$", done.err, re.M),
                                     [item["code"] for item in self.findings(done.out)
                                      if item["severity"] == "error"])

    def test_hostile_shapes_stay_within_the_caps(self):
        for piece in ["1. e4 ", "1. e4 e5 2. ", "(", "[a ", "A - B\n", "1-0 ", ". ",
                      "“", "e4 ", MATE]:
            with self.subTest(piece):
                size = MIB // 64 if INSTRUMENTED else MIB
                done = self.call("extract", "-q", text=piece * (size // len(piece)), preexec_fn=cap)
                self.assertIn(done.returncode, (0, 1))
        self.assertIn("limit of 16 MiB", self.extract("a " * (8 * MIB + 1)).err)
