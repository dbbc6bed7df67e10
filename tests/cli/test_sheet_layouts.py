"""Seeded score sheets that cross every layout and language, compared with the games that were
written on them. SHEETS=20000 tries more of them, and SHEET_SEED others."""
import csv
import io
import os
import random
from collections import defaultdict
from itertools import zip_longest

from support import CORPUS, Case

WORDS = ["Event", "Site", "Date", "Round", "White", "Black", "Result", "No", "Time", "Board",
         "Signature", "Arbiter", "Elo"]
# The piece letters for N, B, R, Q and K, and the words above.
LANGUAGES = [
    ("N B R Q K", " ".join(WORDS)),
    ("S L T D K", "Turnier Ort Datum Runde Weiß Schwarz Ergebnis Nr. Zeit Brett Unterschrift "
                  "Schiedsrichter Elo"),
    ("C A T D R", "Torneo Lugar Fecha Ronda Blancas Negras Resultado N.º Tiempo Tablero Firma "
                  "Árbitro Elo"),
    ("C F T D R", "Tournoi Lieu Date Ronde Blancs Noirs Résultat N° Temps Échiquier Signature "
                  "Arbitre Elo"),
    ("C A T D R", "Torneo Luogo Data Turno Bianco Nero Risultato Mossa Tempo Scacchiera Firma "
                  "Arbitro Elo"),
    ("P L T D K", "Toernooi Plaats Datum Ronde Wit Zwart Uitslag Zet Tijd Bord Handtekening "
                  "Arbiter Rating"),
    ("C B T D R", "Torneio Local Data Rodada Brancas Pretas Resultado Nº Tempo Tabuleiro "
                  "Assinatura Árbitro Elo"),
    ("S G W H K", "Turniej Miejsce Data Runda Białe Czarne Wynik Nr Czas Szachownica Podpis Sędzia "
                  "Ranking"),
    ("К С Л Ф Кр", "Турнир Место Дата Тур Белые Чёрные Результат № Время Доска Подпись Судья "
                   "Рейтинг"),
]
NAMES = ["Ada Example", "Sample, Bo", "Cy Placeholder", "Ejemplo, Íñigo", "Zoë Beispiel",
         "de Voorbeeld, Di", "Примеров, Иван", "Eve",
         "White", "Black", "Board", "Round", "Result", "Page", "Schwarz"]
SCORES = {"1-0": ["1", "0"], "0-1": ["0", "1"], "1/2-1/2": ["½", "½"]}
CHOICES = {
    "layout": ["grid"] * 7 + ["ply rows", "move rows", "game rows"],
    "identifiers": [False, False, False, False, True],
    "head": ["rows", "pairs", "one cell", "one cell pairs", "across", "spaced"],
    "colon": ["", ":"],
    "case": [str, str, str.upper],
    "place": ["above", "above", "above", "below", "right"],
    "rating": [None, None, "label", "bare"],
    "player title": [False, False, True],
    "players on page two": [False, True],
    "times": [False, False, True],
    "title": [False, True],
    "margin": [0, 0, 1, 3],
    "numbers": ["{}", "{}", "{}.", None],
    "header": [True, True, True, False],
    "blocks": [1, 1, 2, 3],
    "spacer": [False, True],
    "pages": [1, 1, 2],
    "beside": [[], [], ["Time"], ["Board"], ["Board", "Time"]],
    "result": ["head", "foot", "head and foot", "cell", "column", "two cells", "foot scores",
               "foot sides", "resigns"],
    "unused": [0, 0, 7],
    "signatures": [None, "blank", "signed"],
    "arbiter": [False, True],
    "blank below head": [False, True],
    "blank above foot": [False, True],
    "blank between games": [0, 1, 1, 3],
    "separator": [",", ";", "\t"],
    "padded": [False, True],
}
PLAIN = {"place": "above", "pages": 1, "signatures": None}


class Form:
    """One layout, on which any number of games can be written."""

    def __init__(self, rng):
        self.rng = rng
        self.has = {name: rng.choice(options) for name, options in CHOICES.items()}
        letters, words = rng.choice(LANGUAGES)
        self.letters = str.maketrans(dict(zip("NBRQK", letters.split())))
        self.words = dict(zip(WORDS, map(self.has["case"], words.split())))
        self.tags = [tag for tag in ["Event", "Site", "Date", "Round"] if rng.random() < 0.6]
        self.tags += ["White", "Black"]
        if self.has["layout"] != "grid":  # a program wrote it, so it has nothing of a printed form
            self.has.update(PLAIN, result=rng.choice(["head", "foot", "cell"]))
        if self.has["layout"] == "move rows":  # a lone column shows no separator
            self.has["separator"] = ","
        if self.has["layout"] == "game rows":
            self.has.update({"times": False, "arbiter": False, "player title": False})
        if self.has["result"] == "column" or (self.has["pages"] > 1 and not self.has["numbers"]):
            self.has["header"] = True
        if self.has["place"] != "above":  # then only the grid shows where a game starts
            self.has.update({"header": True, "numbers": self.has["numbers"] or "{}", "title": False,
                             "blank between games": self.has["blank between games"] or 1})
        if self.has["head"] not in ["rows", "pairs"]:
            self.has["player title"] = False
        if self.has["place"] == "right":
            self.has["unused"] = 8 * self.has["blocks"] * self.has["pages"]

    def field(self, word, value):
        if self.has["head"].startswith("one cell"):
            return [f"{self.words[word]}: {value}"]
        space = [""] * (self.has["head"] == "spaced")
        return [self.words[word] + self.has["colon"], *space, value]

    def head(self, tags, result):
        fields = [[(tag, tags[tag])] for tag in self.tags]
        if self.has["rating"]:
            for field in fields[-2:]:
                field.append(("Elo", tags[field[0][0] + "Elo"]))
        if self.has["result"].startswith("head"):
            fields.append([("Result", result)])
        if self.has["head"] == "across":
            pairs = [pair for field in fields for pair in field]
            return [[self.words[word] + self.has["colon"] for word, _ in pairs],
                    [value for _, value in pairs]]
        rows = [[cell for word, value in field for cell in
                 ([value] if word == "Elo" and self.has["rating"] == "bare"
                  else self.field(word, value))] for field in fields]
        for row, field in zip(rows, fields):
            if field[0][0] + "Title" in tags:
                row.insert(1, tags[field[0][0] + "Title"])
        if self.has["head"].endswith("pairs"):
            rows = [sum((row + [""] * self.has["spacer"] for row in rows[i:i + 2]), [])
                    for i in range(0, len(rows), 2)]
        return rows

    def block_row(self, number, sides):
        cells = [number] * bool(self.has["numbers"])
        for side in sides:
            cells += [side.get(key, "") for key in ["Move"] + self.has["beside"]]
        return cells + [""] * self.has["spacer"]

    def grid(self, tags, moves, result):
        plies = [{"Move": move["san"].translate(self.letters), "Board": move["to_board"],
                  "Time": f"1:{self.rng.randrange(60):02}"} for move in moves]
        if self.has["result"] == "cell":
            plies.append({"Move": result})
        if self.has["result"] == "resigns":
            waits = (len(plies) % 2 == 0) == (result == "1-0") and result != "1/2-1/2"
            plies += [{}] * waits + [{"Move": result if result == "1/2-1/2" else "resigns"}]
        plies += [{}] * (len(plies) % 2)
        if self.has["result"] == "two cells":
            plies += [{"Move": score} for score in SCORES[result]]
        blocks, pages = self.has["blocks"], self.has["pages"]
        height = -(-(len(plies) // 2 + self.has["unused"]) // (blocks * pages))
        plies += [{}] * (2 * height * blocks * pages)
        headings = [{"Move": self.words[side], **self.words} for side in ["White", "Black"]]
        number = self.words["No"]
        if self.has["identifiers"] and self.words["White"] == "White":
            headings = [{**self.words, "Move": f"{side}_move", "Time": f"{side}_time"}
                        for side in ["white", "black"]]
            number = "move_number"
        rows = []
        for page in range(pages):
            rows += [[]] * (page > 0 and (self.has["blank below head"] or not self.has["header"]))
            has_numbered_header = self.has["header"] and self.has["numbers"]
            if page and has_numbered_header and self.has["players on page two"]:
                rows.append(self.field("White", tags["White"]) + self.field("Black", tags["Black"]))
            if self.has["header"]:
                rows.append(self.block_row(number, headings) * blocks
                            + [self.words["Result"]] * (self.has["result"] == "column"))
            for line in range(height):
                turns = [(page * blocks + block) * height + line for block in range(blocks)]
                rows.append([cell for turn in turns for cell in self.block_row(
                    (self.has["numbers"] or "").format(turn + 1), plies[2 * turn:2 * turn + 2])])
                if self.has["result"] == "column" and (len(moves) - 1) // 2 in turns:
                    rows[-1].append(result)
        return rows

    def plies(self, moves, result):
        sans = [move["san"].translate(self.letters) for move in moves]
        return sans + [result] * (self.has["result"] == "cell")

    def ply_rows(self, _tags, moves, result):
        sides = [self.words["White"], self.words["Black"]] if self.has["spacer"] else "wb"
        counts_plies = self.has["numbers"] != "{}."
        header = ["ply", "side", "move"] if counts_plies else ["move_number", "color", "san"]
        return [header] * self.has["header"] + [
            [i + 1 if counts_plies else i // 2 + 1, sides[i % 2], ply]
            for i, ply in enumerate(self.plies(moves, result))]

    def numbered_pairs(self, moves, result):
        plies = self.plies(moves, result)
        return [f"{i // 2 + 1}. " + " ".join(plies[i:i + 2]) for i in range(0, len(plies), 2)]

    def move_rows(self, _tags, moves, result):
        return [["Moves"]] * self.has["header"] + [[pair] for pair in
                                                   self.numbered_pairs(moves, result)]

    def game_rows(self, games):
        names = list(games[0][0])
        rows = [[self.words.get(name, name) for name in names + ["Result"]] + ["Moves"]]
        for tags, moves, result in games:
            words = (self.numbered_pairs if self.has["numbers"] else self.plies)(moves, result)
            rows.append([*tags.values(), result, " ".join(words)])
        return rows

    def foot(self, tags, result):
        rows = []
        if self.has["result"].endswith("foot"):
            rows.append(self.field("Result", result))
        if self.has["result"] == "foot scores":
            rows.append([self.words["Result"] + self.has["colon"], *SCORES[result]])
        if self.has["result"] == "foot sides":
            rows += map(self.field, ["White", "Black"], SCORES[result])
        if self.has["times"]:
            rows.append([self.words["Time"] + ":", *self.field("White", tags["WhiteTime"]),
                         *self.field("Black", tags["BlackTime"])])
        if self.has["signatures"] == "blank":
            rows.append([self.words["Signature"] + self.has["colon"], ""] * 2)
        if self.has["signatures"] == "signed":
            rows += [[f"{self.words['Signature']} {self.words[side]}{self.has['colon']}",
                      tags[side]]
                     for side in ["White", "Black"]]
        if self.has["arbiter"]:
            rows.append(self.field("Arbiter", tags["Arbiter"]))
        return [[]] * self.has["blank above foot"] + rows

    def body(self, head, grid):
        gap = [[]] * self.has["blank below head"]
        if self.has["place"] == "right":
            width = max(map(len, grid)) + 1
            return [row + [""] * (width - len(row)) + fields
                    for row, fields in zip_longest(grid, head, fillvalue=[])]
        return head + gap + grid if self.has["place"] == "above" else grid + gap + head

    def write(self, games):
        rows = [[]] * self.has["margin"]
        if self.has["layout"] == "game rows":
            rows, games = rows + self.game_rows(games), []
        for tags, moves, result in games:
            play = getattr(self, self.has["layout"].replace(" ", "_"))(tags, moves, result)
            rows += [["Invented Chess Club"]] * self.has["title"]
            rows += self.body(self.head(tags, result), play)
            rows += self.foot(tags, result) + [[]] * self.has["blank between games"]
        width = max(map(len, rows)) * self.has["padded"]
        text = io.StringIO()
        csv.writer(text, delimiter=self.has["separator"]).writerows(
            [""] * self.has["margin"] + row + [""] * (width - len(row)) for row in rows)
        return text.getvalue()

    def invent_game(self, round_number, played):
        rng = self.rng
        white, black, arbiter = rng.sample(NAMES, 3)
        known = {"Event": "Club Cup", "Site": "Exampleton", "Date": "2026.03.14",
                 "Round": str(round_number), "White": white, "Black": black}
        tags = {tag: known[tag] for tag in self.tags}
        if self.has["rating"]:
            tags.update(WhiteElo=str(rng.randrange(900, 2600)),
                        BlackElo=str(rng.randrange(900, 2600)))
        if self.has["player title"]:
            tags.update(WhiteTitle=rng.choice(["GM", "WIM"]), BlackTitle=rng.choice(["GM", "FM"]))
        if self.has["times"]:
            tags.update(WhiteTime="1:20", BlackTime="0:55")
        if self.has["arbiter"]:
            tags["Arbiter"] = arbiter
        moves = rng.choice(played)["moves"][:-1]  # without a mate, any result is possible
        return tags, moves[:rng.randint(2, min(50, len(moves)))], rng.choice(list(SCORES))


def essence(tags, moves, result):
    kept = {name: value for name, value in tags.items()
            if name != "Result" and not name.endswith("Signature")}
    return kept, [move["uci"] for move in moves], result


class Layouts(Case):
    def test_every_layout_is_read_right(self):
        count = int(os.environ.get("SHEETS", 1000))
        played = self.objects("dump", CORPUS / "engine-games.pgn")
        played = [game for game in played if game["start"] == played[0]["start"]]
        written = {}
        for index in range(count):
            form = Form(random.Random(f"{os.environ.get('SHEET_SEED', 1)}/{index}"))
            games = [form.invent_game(i + 1, played) for i in range(form.rng.randint(1, 3))]
            written[self.write(f"{index}.csv", form.write(games))] = [essence(*g) for g in games]

        read, flagged = defaultdict(list), {}
        for game in self.objects("dump", *written):
            read[game["file"]].append(essence(game["tags"], game["moves"], game["result"]))
            for finding in game.get("findings", []):
                if finding["severity"] != "note":
                    flagged.setdefault(game["file"], finding["message"])
        silent = [name for name in written if read[name] != written[name] and name not in flagged]

        def show(names):
            return "\n".join(f"{name}: {flagged.get(name, read[name])}\n"
                             f"{(self.folder / name).read_text()}" for name in list(names)[:3])
        if "SHEETS" in os.environ:
            print(f"{count} files: {len(silent)} misread in silence, {len(flagged)} flagged")
        self.assertEqual(len(silent), 0, show(silent))
        self.assertLessEqual(len(flagged), count // 50, show(flagged))

    def test_no_cell_vanishes(self):
        """A word typed into any empty cell is in what convert writes."""
        played = self.objects("dump", CORPUS / "engine-games.pgn")[:1]
        words = {}
        for index in range(500):
            rng = random.Random(f"{os.environ.get('SHEET_SEED', 1)}/word/{index}")
            form = Form(rng)
            text = form.write([form.invent_game(i + 1, played) for i in range(2)])
            rows = list(csv.reader(io.StringIO(text), delimiter=form.has["separator"]))
            row = rng.choice(rows)
            row += [""] * 3
            word = f"Zed{chr(ord('a') + index % 26)}{index}x"
            row[rng.choice([i for i, cell in enumerate(row) if not cell])] = word
            text = io.StringIO()
            csv.writer(text, delimiter=form.has["separator"]).writerows(rows)
            words[self.write(f"{index}.csv", text.getvalue())] = word
        written = self.call("convert", *words).out
        lost = [(self.folder / name).read_text() for name, word in words.items()
                if word not in written]
        self.assertEqual(len(lost), 0, "\n".join(sorted(lost, key=len)[:3]))
