"""Where one game ends and the next starts."""
import random
import re

from support import ROOT, Case

LINES = ["e4 d5 Be2 dxe4 Bb5#", "d4 e6 Qd6 Be7 Qe5+ Kf8 Bh6#", "e4 e5", "Nf3 Nf6 g3", "d4 d5 c4"]
TITLES = ["Club night", "Wch12", "by zed42", "The weak square b5", "Ada - Bo, 2026", "Round 3"]
REMARKS = ["A fine game by Ada.", "Played in the small hall", "{a long think}", "(adjourned)"]


def numbered(line, chance):
    """The moves with their numbers, and with line ends in any place but before a `1.`."""
    words = []
    for ply, move in enumerate(line.split()):
        words += [f"{ply // 2 + 1}."] * (ply % 2 == 0) + [move]
    return words[0] + "".join(chance.choice("    \n") + word for word in words[1:])


def random_game(chance):
    """A game as text, with the moves and comments that it must be read with."""
    line = chance.choice(LINES)
    titles = chance.sample(TITLES, chance.randrange(3))
    tags = ['[White "Ada"]\n[Black "Bo"]' + chance.choice(["", "\n"])] * chance.randrange(2)
    has_result = bool(tags) or chance.random() < 0.5
    remarks = chance.sample(REMARKS, chance.randrange(3)) if has_result else []
    moves = numbered(line, chance) + (" 1-0" if has_result else "")
    header = chance.choice([titles + tags, tags + titles])
    text = "\n".join([*header, moves, *remarks])
    return text, (line, [comment.strip("{}()") for comment in titles + remarks])


class Cutting(Case):
    def test_explain_prints_the_table(self):
        marks = {"NEVER": "-", "TAG_OR_NEXT": "tag(1)", "TITLE_OR_NEXT": "title(1)",
                 "MOVES_OR_NEXT": "moves(2)", "FIRST_OR_NEXT": "moves(3)"}
        source = (ROOT / "parser/pgn/game.c").read_text()
        table = [[marks.get(action, action.lower()) for action in re.findall(r"\w+", row)]
                 for row in re.findall(r"^ +\[KIND_\w+\] += \{(.*)\},$", source, re.M)]
        rows = self.out("explain", "cutting").split("\n\n")[2].splitlines()[2:]
        self.assertEqual(len(table), 8)
        self.assertEqual([row.split()[-6:] for row in rows], table)

    def read(self, text):
        written = self.out("convert", "--from", "pgn", text=text).split("[Event ")[1:]
        comments = [re.findall(r"\{([^}]*)\}", game.replace("\n", " ")) for game in written]
        return list(zip(self.sans(text, "--from", "pgn"), comments))

    def test_games_in_any_style_keep_their_own_moves_and_prose(self):
        chance = random.Random(1)
        for quoting in ["", "> "] * 5:
            texts, games = zip(*(random_game(chance) for _ in range(200)))
            text = "".join(f"{quoting}{line}\n" for line in "\n\n".join(texts).split("\n"))
            self.assertEqual(self.read(text), list(games))

    def test_games_without_tags_or_results_are_apart(self):
        for between in ["\n", "\n\n", "\nGame 2\n", "\nWhite: Bo\n", "\n```\n```\n"]:
            for first in ["1. e4 d5 2. Be2 dxe4 3. Bb5#", "1 e4 d5", "e4 d5 Be2"]:
                self.assertEqual(self.sans(f"{first}{between}1. d4 e6")[1:], ["d4 e6"])

    def test_a_wrong_number_does_not_part_a_game_with_tags(self):
        self.assertEqual(self.codes('[White "Ada"]\n1. e4 d5\n1. Nf3 Nf6 *'), ["move-number"])

    def test_a_heading_goes_with_the_game_below_it(self):
        text = "1. e4 1-0\nWell played\nGame 2\n\n1. d4 0-1\nAda - Bo\n1. c4 *"
        self.assertEqual(self.read(text),
                         [("e4", ["Well played"]), ("d4", ["Game 2"]), ("c4", ["Ada - Bo"])])

    def test_a_stray_bracket_does_not_part_a_header(self):
        for mark in "])}":
            games = self.games(f'[Site "Hall"]{mark}\n[White "Ada"]\n\n1. e4 *')
            self.assertEqual([game["tags"] for game in games], [{"Site": "Hall", "White": "Ada"}])

    def test_labels_on_one_line(self):
        for between in ["; ", ";", ", ", " | ", " - ", " / ", "  "]:
            self.assertEqual(self.games(f"White: Ada{between}Black: Bo\n1. e4 *")[0]["tags"],
                             {"White": "Ada", "Black": "Bo"})
            self.assertEqual(self.codes(f"White: Ada{between}Black: Bo\n1. e4 *"), [])

    def results(self, text):
        return [(game["tags"].get("White"), game["result"]) for game in self.games(text)]

    def test_a_labelled_result_ends_a_game_that_has_none(self):
        for gap in ["\n", "\n\n"]:
            self.assertEqual(self.results(f"1. e4 d5{gap}Result: 0-1{gap}White: Cy\n1. d4"),
                             [(None, "0-1"), ("Cy", "*")])
        self.assertEqual(self.results("Result: 1-0\n\n1. e4\n\nResult: 0-1\n\n1. d4"),
                         [(None, "1-0"), (None, "0-1")])

    def test_a_game_of_labels_alone_is_not_joined_to_the_next(self):
        for forfeit in ["; Result: +:-", "\n+:-"]:
            self.assertEqual(self.results(f"White: Ada; Black: Bo{forfeit}\n\nWhite: Cy\n1. e4"),
                             [("Ada", "1-0"), ("Cy", "*")])

    def test_a_result_in_a_header_does_not_part_it_from_its_moves(self):
        for result in ["Draw", "1-0", "Draw\nBlack: Bo", "Checkmate\nBlack: Bo"]:
            self.assertEqual(self.results(f"White: Ada\n{result}\n1. e4 0-1"), [("Ada", "0-1")])

    def test_the_moves_of_an_opening_label_are_no_game(self):
        games = self.games("White: Ada\nOpening: 1. e4 d5\n\n1. e4 d5 2. Be2 *")
        self.assertEqual([game["tags"] for game in games],
                         [{"White": "Ada", "Opening": "1. e4 d5"}])

    def test_titles_that_start_with_digits(self):
        for title in ["1. Runde", "1) Ada - Bo", "1999 Championship", "2nd game", "14.03.2026"]:
            self.assertEqual(self.sans(f"1. e4 d5 2. Be2 dxe4 3. Bb5#\n\n{title}\n1. d4 *")[1:],
                             ["d4"])

    def test_a_run_of_prose_gets_one_note(self):
        text = "Dear Bo,\n\nhere is our game.\nEnjoy it.\n1. e4 1-0\n\nBest wishes,\nAda\n"
        notes = [item for item in self.objects("check", text=text) if "code" in item]
        self.assertEqual([(note["code"], note["line"]) for note in notes],
                         [("title-text", 1), ("title-text", 7)])

    def test_a_forfeit_with_a_colon_is_a_result(self):
        for text, result in {"+:-": "1-0", "1. e4 d5 -:+": "0-1"}.items():
            self.assertEqual(self.games(f'[White "Ada"]\n\n{text}\n')[0]["result"], result)
