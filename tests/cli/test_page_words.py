"""No page names an option or a command, and the command line keeps its advice."""
import html
import json
import re

from support import CORPUS, ROOT, Case

COMMAND_LINE = re.compile(r"(?<![^ (])(--[a-z]|'alicepgn )")
JOINT = re.compile(r"; | \(|, or ")
C_TOKEN = re.compile(r'/\*.*?\*/|\'(?:\\.|[^\'])+\'|((?:"(?:\\.|[^"\\])*"(?:\s|PRI\w+)*)+)', re.S)
# Advice that neither the corpus nor the examples of `explain` draw.
ADVISED = ["1. Xf3 *", "1. e4/A d5/A 2. Be2/A dxe4/B *", '[White "Ada"]\n\n1. e4 e5\n2,Nf3,Nc6\n*',
           "1. e4 A bold start. 1... d5 Better was 1... e5, as all know. 2. Be2"]


def strings_in(path):
    """The string literals of a C file, with adjacent ones joined."""
    runs = filter(None, C_TOKEN.findall(path.read_text()))
    return ["".join(re.findall(r'"((?:\\.|[^"\\])*)"', run)) for run in runs]


def examples(explain):
    for code in re.findall(r"^(\S+) +(?:error|warning|note) ", explain(), re.M):
        example = re.search(r"^Example:\n\n((?:    .*\n|\n)+)", explain(code), re.M)
        if example:
            yield re.sub(r"(?m)^    ", "", example[1])


def game(white, black, round_, moves):
    return f'[White "{white}"] [Black "{black}"] [Round "{round_}"] {moves}\n\n'


class PageWords(Case):
    def findings_of_viewer(self, *args, **more):
        page = self.call("annotate", "--to", "html", *args, **more).out
        games = re.findall(r'class="game">(.*?)</script>', page, re.S)
        return [finding for score in games for finding in json.loads(score)["findings"]]

    def words_of_standings(self, *args, **more):
        page = self.call("tournament", "--format", "html", *args, **more).out
        return html.unescape(re.sub(r"<[^>]*>", " ", page.partition("<body>")[2]))

    def test_advice_in_the_sources_is_a_last_clause(self):
        """page_words.c relies on that. Only `explain` shows the code table."""
        patterns = ["parser/**/*.[ch]", "rules/**/*.[ch]", "cli/output/events/*legend.c"]
        sources = [path for pattern in patterns for path in ROOT.glob(pattern)
                   if path.name not in ("code_table.h", "page_words.c")]
        advising = [text for path in sources for text in strings_in(path)
                    if COMMAND_LINE.search(text)]
        self.assertGreater(len(advising), 10)
        for text in advising:
            start = COMMAND_LINE.search(text).start()
            self.assertTrue(start == 0 or JOINT.search(text[:start]), text)
            self.assertNotRegex(text[start:], JOINT, text)
            self.assertEqual(text[start:].count("'") % 2, 0, text)

    def test_the_viewer_drops_that_advice_and_nothing_else(self):
        texts = [*examples(lambda *code: self.out("explain", *code)), *ADVISED]
        paths = [self.write(f"{number}.pgn", text) for number, text in enumerate(texts)]
        paths += [path for path in sorted(CORPUS.glob("**/*")) if path.suffix in (".pgn", ".csv")]
        dropped = ""
        for path in paths:
            args = ["--pedantic", "--proof-nodes", "1000", path]
            told = self.call("check", *args).out
            wholes = re.findall(r"^\S+ (?:error|warning|note): (.*) \[[a-z-]+\]$", told, re.M)
            wholes += re.findall(r"^ += (.*)$", told, re.M)
            for finding in self.findings_of_viewer(*args):
                for shown in {finding["message"], finding["detail"]} - {""}:
                    self.assertNotRegex(shown, COMMAND_LINE, path)
                    if shown not in wholes:
                        rests = [whole[len(shown):] for whole in wholes if whole.startswith(shown)]
                        self.assertRegex("".join(rests[:1]), COMMAND_LINE, (path, shown))
                        dropped += rests[0]
        for name in ("--board-marks", "--en-passant", "--from", "--pieces", "--variant",
                     "alicepgn extract"):
            self.assertIn(name, dropped)

    def test_a_detail_that_is_all_advice_goes(self):
        args = ["--proof-nodes", "1000", CORPUS / "invalid/unproved-mate.pgn"]
        self.assertIn("= --proof-nodes", self.out("check", *args))
        self.assertEqual([shown["detail"] for shown in self.findings_of_viewer(*args)], [""])

    def test_what_the_user_wrote_stays(self):
        for value in ["a; use --pieces", "--pieces", "x (--variant y)", "it's; --from csv"]:
            [shown] = self.findings_of_viewer(text=f'[Variant "{value}"]\n\n1. e4 *')
            self.assertEqual(shown["message"], f"the game is skipped: its variant is '{value}'")

    def test_no_table_of_the_corpus_names_one(self):
        for path in sorted(CORPUS.glob("**/*.pgn")):
            results = path.with_suffix(".trf")
            for args in [[], ["--results", results]][:1 + results.exists()]:
                self.assertNotRegex(self.words_of_standings(path, *args), COMMAND_LINE, path)

    def test_the_standings_drop_the_advice_of_games_events_and_the_legend(self):
        twice = game("Ada", "Bo", 1, "1. Xf3 1-0") + game("Bo", "Ada", 1, "1. d4 1-0")
        swiss = (CORPUS / "invented-swiss.pgn").read_text()
        for text, option, kept in [(twice, "--pieces", "is not a piece letter"),
                                   (twice, "--system", "that record counts"),
                                   (swiss, "--tiebreaks", "because of unplayed rounds.")]:
            told = self.call("tournament", text=text)
            self.assertIn(option, told.out + told.err)
            self.assertIn(kept, self.words_of_standings(text=text))
            self.assertNotRegex(self.words_of_standings(text=text), COMMAND_LINE)
