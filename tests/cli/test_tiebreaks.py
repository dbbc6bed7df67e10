"""FIDE's tie-breaks.

data/tiebreaks.jsonl holds the values that FIDE published in Mario Held's "Exercises in
Tie-Breaking" (2024), and random events with the answers of FIDE's TieBreakServer.
"""
import json
from pathlib import Path

from events import EventCase, game, records, trf

EVENTS = [json.loads(line) for line in
          (Path(__file__).parent / "data/tiebreaks.jsonl").read_text().splitlines()]


class Tiebreaks(EventCase):
    def assert_reproduced(self, known, text, *args):
        event = self.event(text, "--tiebreaks", ",".join(known["tiebreaks"]),
                           "--tiebreak-rules", known["rules"], *args)
        self.assertEqual(event["system"], known["system"])
        self.assertEqual(event["findings"], [])
        rows = {row["player"]: {**row, **row["tiebreaks"]} for row in event["standings"]}
        self.assertEqual(len(rows), len(known["players"]))
        for number, player in enumerate(known["players"], 1):
            wanted = {key: value for key, value in player.items() if key != "rounds"}
            self.assertEqual({key: rows[f"P{number}"][key] for key in wanted}, wanted, number)

    def test_known_events_from_records_and_from_trf(self):
        self.assertEqual(len(EVENTS), 25)
        for known in EVENTS:
            with self.subTest(known["name"]):
                players = [player["rounds"] for player in known["players"]]
                text = records(players)
                played = "".join(line for line in text.splitlines(True) if "e4" in line)
                self.assert_reproduced(known, text)
                self.write("a.trf", trf(players))
                self.assert_reproduced(known, played, "--results", "a.trf")
                self.write("b.trf", self.out("tournament", "--format=trf", text=text))
                self.assert_reproduced(known, text, "--results", "b.trf")

    def test_the_other_tiebreaks_on_an_event_worked_out_from_the_rules(self):
        # The points are 2.5, 2, 0.5 and 1, and no adjusted score differs. P3 has a forfeit loss,
        # which is worth its own 0.5 points and is cut first.
        text = trf(["2w1 3b1 4w=", "1b0 4w1 3b+", "4w= 1w0 2w-", "3b= 2b0 1b="])
        for number, rating in enumerate([2000, 1901, 1800, 1700], 1):
            text = text.replace(f"P{number}".ljust(38), f"P{number}".ljust(34) + str(rating))
        wanted = {"bh-c2": [2, 2.5, 2.5, 2.5], "bh-m1": [1, 1, 1, 2], "bh-m2": [0, 0, 0, 0],
                  "sb-c2": [2, 0, 0, 1.25], "bpg": [1, 1, 0, 3], "rep": [3, 3, 2, 3],
                  "ps": [5.5, 3, 1.5, 2], "ks": [1, 0, 0, 0.5], "aro": [1800, 1850, 1850, 1900],
                  "aro-c1": [1851, 2000, 2000, 1951]}
        event = self.event("", "--system=swiss", "--tiebreaks", ",".join(wanted),
                           "--results", self.write("a.trf", text))
        rows = sorted(event["standings"], key=lambda row: row["player"])
        self.assertEqual({name: [row["tiebreaks"][name] for row in rows] for name in wanted},
                         wanted)

    def test_the_tables_show_the_chosen_order(self):
        text = records([player["rounds"] for player in EVENTS[0]["players"]])
        args = ["tournament", "--tiebreaks=won,bh", "--tiebreak-rules=2024"]
        self.assertRegex(self.out(*args, text=text),
                         r"Points +WON +BH +R1 .*\n 1 +1 +P2 +5 +4 +3 +13 ")
        header, first = self.out(*args, "--format=csv", text=text).splitlines()[:2]
        self.assertTrue(header.endswith(",sonneborn_berger,buchholz,rounds,won,bh"))
        self.assertTrue(first.endswith(",3,13"))
        self.assertRegex(self.out(*args, "--format=html", text=text), ">WON</th>.*>BH</th>")

    def test_a_note_names_the_option_only_where_it_matters(self):
        with_bye = records(["2w1 3b1", "1b0 0-U", "4w= 1w0", "3b= 0-Z"])
        self.assertIn("--tiebreaks", self.out("tournament", text=with_bye))
        self.assertIn("--tiebreaks", self.call("tournament", "--format=csv", text=with_bye).err)
        self.assertNotIn("tiebreaks", self.event(with_bye)["standings"][0])
        self.assertNotIn("note", self.event(with_bye, "--tiebreaks=bh"))
        self.assertNotIn("note", self.event(records(["2w1 3b1", "1b0 4w1", "4w= 1w0", "3b= 2b0"])))

    def test_direct_encounter_places_only_who_cannot_be_caught(self):
        def ranks(*games):
            byes = [game(9, name, "BYE", "1-0") for name in "BC"]
            text = "".join([*games, *byes])
            rows = self.event(text, "--tiebreaks=de", "--system=swiss")["standings"]
            return {row["player"]: (row["rank"], row["tiebreaks"]["de"]) for row in rows}

        first = game(1, "A", "B", "e4 1-0")
        self.assertEqual(ranks(first), {"A": (1, 0), "B": (1, 0), "C": (1, 0)})
        self.assertEqual(ranks(first, game(2, "A", "C", "e4 1-0"), game(8, "B", "BYE", "1-0"),
                               game(8, "C", "BYE", "1-0")), {"A": (1, 2), "B": (2, 0), "C": (2, 0)})

    def test_a_wrong_list_is_refused(self):
        for value, message in [("bh,koya", "'koya' is no tie-break"), ("sb,sb", "named twice")]:
            done = self.call("tournament", "--tiebreaks", value, text=game(1, "A", "B", "1-0"))
            self.assertEqual((done.returncode, done.out), (2, ""))
            self.assertIn(message, done.err)
