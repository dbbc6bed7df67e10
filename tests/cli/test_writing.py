"""The PGN and CSV writers lose nothing."""
from support import CORPUS, MATE, Case


class Writing(Case):
    def test_a_brace_in_a_comment_cannot_break_the_game(self):
        game = self.games(self.out("convert", text='1,e4,d5,"} 1-0 [A ""b""]"\n2,Be2'))[0]
        self.assertEqual(game["moves"][1]["comments"], ['} 1-0 [A "b"]'])
        self.assertEqual(len(game["moves"]), 3)

    def test_lines_fit_export_format(self):
        lines = self.out("annotate", "--positions=all", CORPUS / "published/games.pgn").split("\n")
        self.assertLessEqual(max(len(line) for line in lines if "/8" not in line), 79)

    def test_output_reads_back_without_the_options(self):
        text = '[Variant "x"] e4/A a6/A e5/B d5/A exd6 Rf6 *'
        options = ["--variant=alice", "--en-passant=either", "--board-marks=departure"]
        for command in [["annotate"], ["convert"], ["convert", "--to=csv", "--notation=alice"]]:
            written = self.out(*command, *options, "--pieces=fi", text=text)
            self.assertEqual(self.sans(written), ["e4 a6 e5 d5 exd6 Nf6"])

    def test_fix_corrects_claims_but_no_move(self):
        text = "e4/A d5 (on the second board) Nxf3# {c} mate"
        self.assertIn("e4/A d5 {[%raw remark] on the second board}",
                      self.out("convert", text=text, code=1))
        self.assertIn("1. e4 d5 {on the first board} 2. Nf3 {c} *",
                      self.out("convert", "--fix", text=text))
        self.assertIn("e4/B $1 Ke6 Qh8# *",
                      self.out("convert", "--fix", text="e4/A#! Ke6 Qh8#", code=1))

    def test_games_with_errors_lose_nothing_in_a_sheet(self):
        sheet = self.out("convert", "--to=csv", text="e4 (d4 Qh1) d9 -- Bb5 {open", code=1)
        self.assertIn("1,e4 (1. d4 Qh1),d9\n,'--,Bb5 {[%raw unclosed-comment]},,open\n", sheet)

    def test_a_stated_position_is_not_stated_again(self):
        written = self.out("annotate", "--positions=all", text=MATE)
        self.assertEqual(self.out("annotate", "--positions=all", text=written), written)

    def test_writing_faulty_records_again_changes_nothing(self):
        texts = [path.read_bytes() for path in CORPUS.glob("invalid/*.pgn")]
        for text in [*texts, "(d4", "e4 (d4 d5", "[%fen", "e4 [sic] d5 ) } Nf9 (so"]:
            for command in ["convert", "annotate"]:
                once = self.call(command, text=text).out
                self.assertEqual(self.call(command, text=once).out, once)

    def movetext(self, command, text, *args):
        return self.call(command, *args, text=text).out.split("\n\n", 1)[1].rstrip("\n")

    def statuses(self, text, *args):
        return [game["status"] for game in self.games(text, *args)]

    def test_a_faulty_game_keeps_its_words_whatever_the_options(self):
        text = "1.e4  [sic] d5 ;so\n   2) Ke5!? (2.Bf1-e2 {or\nthis}) Nf9 3. Kt-f3 1:0 thanks"
        written = self.movetext("convert", text, "--notation=long", "--strip=comments")
        self.assertEqual(
            written.replace("\n", " "),
            "1. e4 {[%raw stray-bracket] [sic]} 1... d5 {so} 2. Ke5!? (2. Bf1-e2 {or this}) "
            "Nf9 3. Kt-f3 {[%raw junk] thanks} 1-0")

    def test_marks_and_findings_follow_their_tokens(self):
        written = self.movetext("annotate", "1.e4 [sic] d5 2.Ke5 ;so\nNf6 1-0").replace("\n", " ")
        self.assertRegex(
            written,
            r"^1\. e4/B \{\[%raw stray-bracket\] \[sic\]\} \{\[%finding syntax\][^}]*\} "
            r"1\.\.\. d5/B 2\. Ke5 \{\[%finding illegal-move\][^}]*\} \{so\} Nf6 1-0$")

    def all_findings(self, text):
        return sorted((item["game"], item["code"], item.get("ply", 0))
                      for item in self.findings(text))

    def test_findings_come_back_from_every_writer(self):
        for text, codes in {
                '[Result\n\n"0-1"]\n\n1. e4 1-0': {"syntax"},
                "1. e4 d5; 2. Ke5 Qh1\n*": {"unread-moves"},
                '[White "Ada"]\n\n1. e4 d5 Result:': {"syntax"},
                "1. e4 2. d4 *": {"move-number", "illegal-move"},
                '[White "Ada"]\n\n1. e4 d5 2. Ke5': {"illegal-move", "missing-result"},
                '[Result- "0-1"]\n\n1. e4 N f6 1-0': {"unread-moves"},
                "1. e4 d5 2. Be2 dxe4 3. Bb5#": set(),
                "1. e4 d5 2. Be2 dxe4 3. Bb5# *": {"open-result"}}.items():
            self.assertEqual({item["code"] for item in self.findings(text)}, codes)
            for command in [["convert"], ["annotate"], ["convert", "--to=csv"], ["dump"]]:
                written = self.call(*command, text=text).out
                self.assertEqual(self.all_findings(written), self.all_findings(text), written)

    def test_the_authors_numbers_stay_after_a_stray_word(self):
        text = "1. e4 d5 oops 2. Be2 dxe4 3. Bb5# 1-0"
        for command in [["convert"], ["convert", "--to=csv"], ["dump"]]:
            written = self.movetext("convert", self.call(*command, text=text).out)
            self.assertIn("{[%raw junk] oops} 2. Be2 dxe4 3. Bb5# 1-0", written)
            self.assertEqual(self.codes(written.replace("{[%raw junk] oops}", "")), [])

    def test_a_dump_keeps_the_order_of_failed_variations(self):
        moves = "1. e4 d5 (1... Ke6) (1... e5) (1... Ke5 {so}) 2. Be2 *"
        self.assertEqual(list(map(len, self.games(moves)[0]["moves"][1]["variations"])), [0, 1, 0])
        self.assertEqual(self.movetext("convert", self.call("dump", text=moves).out), moves)

    def test_a_title_with_moves_and_no_game_below_is_kept(self):
        text = "Page-Weiss 1. eA d5 2. Be2 dxe4 3. Bb5# 1-0"
        self.assertEqual(self.codes(text), ["syntax"])
        self.assertIn(text, self.out("convert", text=text, code=1))

    def test_a_raw_comment_carries_any_text(self):
        written = self.out("convert", text='[White "A\x1bB"]\n1. e4 ; {a} \\x7b\x07 [%raw junk]\n*')
        self.assertNotRegex(written, "[\x07\x1b;]")
        game, = self.games(written)
        self.assertEqual(game["tags"]["White"], "A\x1bB")
        self.assertEqual(game["moves"][0]["comments"], ["{a} \\x7b\x07 [%raw junk]"])

    def test_a_raw_comment_survives_another_programs_layout(self):
        self.assertEqual(self.codes("1. e4 { [%raw\njunk] x } *"), ["syntax"])
        self.assertEqual(self.codes("1. e4 {[%raw jnuk] x} *"), ["syntax"])

    def test_a_raw_move_can_be_repaired(self):
        written = self.call("convert", text="1. e4 d5 2. BeZ dxe4 3. Bb5# 1-0").out
        self.assertIn("{[%raw junk] BeZ}", written)
        self.assertEqual(self.sans(self.out("repair", "--apply", text=written)),
                         ["e4 d5 Be2 dxe4 Bb5#"])

    def test_what_was_left_open_is_closed_and_marked(self):
        for text, written in {
                "1. e4 {so\nd5": "1. e4 {[%raw unclosed-comment]} {so d5} *",
                "1. e4 (so d5": "1. e4 {[%raw unclosed-remark]} {so d5} *",
                "1. e4 (1. d4 ;so": "1. e4 ({[%raw unclosed-variation]} 1. d4 {so}) *"}.items():
            self.assertEqual(self.movetext("convert", text), written)
            twice = self.call("convert", text=text).out * 2
            self.assertEqual(self.statuses(twice), ["invalid", "invalid"])

    def test_a_warning_of_unread_text_is_never_lost(self):
        for text in ["1. e4 d5; 2. Ke5 Qh1;\n*", "1. e4 d5; 2. Ke5 Qh1;",
                     "1. e4 {so 2. Ke5 {very} d5 *", "1. e4 d5 1-0 d4 e5 {2. Ke5} *"]:
            for command in [["convert"], ["annotate"], ["convert", "--to=csv"]]:
                written = self.out(*command, text=text)
                self.assertIn("2. Ke5", written)
                self.assertTrue({"unread-moves", "suspect-comment"} & set(self.codes(written)))

    def test_a_faulty_sheet_loses_no_cell(self):
        for cell in ['"d5 [White ""Bo""]"', "1-0", "d9", "65", "1", "d5 [sic", "d5 }", "d5 (so"]:
            written = self.out("convert", "--from=csv", text=f"1,e4,{cell}\n2,Be2,Nf6\n", code=1)
            self.assertEqual(self.statuses(written), ["invalid"], written)
            for word in cell.replace('""', '"').strip('"').replace("(", "").split():
                self.assertIn(word, written.split("\n\n")[1])

    def test_a_sheet_gets_the_verdict_of_its_game(self):
        for text, status in {
                "1. e4 d5 2. Be2 Nf6 3. Bb5# (3. Bc4 {[%allow false-mate]}) *": "invalid",
                "1. e4\n% [%fen 8/8/8/8/8/8/8/8]\nd5 *": "valid",
                "1. e4 {checkmate} {or not} *": "invalid",
                "1. e4 {[%ending checkmate]} *": "invalid",
                '[Event "Club]\n\n1. e4 *': "invalid"}.items():
            sheet = self.call("convert", "--to=csv", text=text).out
            self.assertEqual(self.statuses(text) + self.statuses(sheet), [status] * 2, sheet)

    def test_odd_tags_stay_out_of_move_cells(self):
        sheet = self.out("convert", "--to=csv", text='[Event "Club]\n\n1. e4 d5 *', code=1)
        self.assertIn('\n,,,"{[%raw broken-tag] [Event ""Club]}"\n1,e4,d5\n', sheet)
        sheet = self.out("convert", "--to=csv", text='[White "Ada"]\n[White "Bo"]\n1. e4 d5 *')
        self.assertIn('\n,,,"also White ""Bo"""\n1,e4,d5\n', sheet)

    def test_a_first_comment_becomes_no_tag_of_a_sheet(self):
        game, = self.games(self.out("convert", "--to=csv", text="{[sic]} 1. e4 d5 *"))
        self.assertEqual((game["tags"], game["comments"]), ({}, ["[sic]"]))

    def test_a_title_is_put_in_braces(self):
        self.assertEqual(self.movetext("convert", "Club night\n1. e4 Ke5 *\n\nRegards, Ada"),
                         "{Club night} 1. e4 Ke5 {Regards, Ada} *")

    def test_a_heading_becomes_no_claim(self):
        for moves, codes in {"1. e4 *": [], "1. e4 d9 *": ["syntax"]}.items():
            written = self.call("convert", text='{Stalemate}\n[Event "Club"]\n' + moves).out
            self.assertEqual(self.codes(written), codes)
            self.assertIn('{"Stalemate"}', written)

    def test_letters_that_a_sheets_labels_settled_are_named(self):
        written = self.out("annotate", "--from=csv", text="Blancs,Noirs\ne4,e5\nRe2,Re7\n")
        self.assertEqual(self.sans(written), ["e4 e5 Ke2 Ke7"])

    def test_a_command_is_not_broken_over_lines(self):
        for length in range(60):
            text = f"1. e4 {{{'x' * length} [%clk 0:05:00] [%cal Ge2e4, Gd2d4] on}} *"
            written = self.movetext("convert", text)
            self.assertIn("[%clk 0:05:00]", written)
            self.assertIn("[%cal Ge2e4, Gd2d4]", written)
        for length in range(66, 73):
            command = f"[%cal {'x' * length}]"
            written = self.movetext("convert", f"1. e4 {{{command}}} *")
            self.assertIn(command, written)
            self.assertLessEqual(max(map(len, written.split("\n"))), 79)

    def test_export_format_has_no_tabs_and_no_empty_roster_tags(self):
        written = self.out("convert", text='[Event ""][Date " "][Site "a\tb"][Note ""]\n'
                                           "1. e4 {c\td} d5 ;e\t}\n%f\tg\n*")
        self.assertNotIn("\t", written)
        for piece in ['[Event "?"]', '[Date "????.??.??"]', '[Site "a b"]', '[Note ""]', "{c d}"]:
            self.assertIn(piece, written)

    def test_a_date_that_is_one_day_gets_export_form(self):
        for date, written in {"14.03.2026": "2026.03.14", "2026-03-14": "2026.03.14",
                              "03/04/2026": "03/04/2026", "2026.??.??": "2026.??.??"}.items():
            text = f'[Date "{date}"]\n1. e4 *'
            self.assertIn(f'[Date "{written}"]', self.out("convert", text=text))
            self.assertIn(f"Date,{written}\n", self.out("convert", "--to=csv", text=text))
            self.assertIn(f'[Date "{date}"]', self.out("annotate", text=text))

    def test_half_point_results_are_kept(self):
        for result, written in {"½-0": "1/2-0", "0-1/2": "0-1/2"}.items():
            for command in [["convert"], ["annotate"], ["convert", "--to=csv"]]:
                game, = self.games(self.out(*command, text=f"1. e4 d5 {result}"))
                self.assertEqual(game["result"], written)

    def test_russian_letters_are_written(self):
        written = self.out("convert", "--to-pieces=ru", text="1. Nf3 d5 2. e4 Kd7 *")
        self.assertIn("1. Кf3 d5 2. e4 Крd7 *", written)
        self.assertEqual(self.sans(written), ["Nf3 d5 e4 Kd7"])

    def test_fix_leaves_claims_in_comments_and_tags(self):
        text = '[Termination "Ada won by checkmate"]\n1. e4# {White mates} *'
        written = self.call("convert", "--fix", text=text).out
        self.assertIn('[Termination "Ada won by checkmate"]', written)
        self.assertIn("1. e4 {White mates} *", written)
        self.assertEqual(self.statuses(written), ["invalid"])

    def test_only_what_is_corrected_is_said_to_be(self):
        for text, corrected in {"1. e4+ d5 *": True, "1. e4+ d5; 2. Ke5 Qh1\n*": False}.items():
            done = self.call("convert", text=text)
            self.assertEqual(("corrected in the output" in done.err, "e4+" not in done.out),
                             (corrected, corrected), text)

    def test_a_page_that_is_too_large_is_refused_whole(self):
        done = self.call("annotate", "--to=html", text="e4 * " * 5001)
        self.assertEqual((done.returncode, done.out), (2, ""))
        self.assertIn("--game", done.err)
