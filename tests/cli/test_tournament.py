"""Standings, and the findings that take more than one game."""
import itertools

from events import EventCase, game, records


class Tournament(EventCase):
    def test_standings(self):
        event, other = self.events("".join([
            game(1, "A", "B", "e4 1-0"), game(1, "C", "D", "1/2-1/2"), game(2, "B", "C", "+/-"),
            game(2, "D", "A", "Ke2 1/2-1/2"), game(3, "A", "C", "*"), game(3, "B", "D", "0-0"),
            game("-", "A", "B", "e4 1-0", "Match"), game("-", "B", "A", "e4 1-0", "Match")]))
        self.assertEqual([list(row.values()) for row in event["standings"]],
                         [[1, "A", 2, 1.5, 1.5, 2], [2, "D", 3, 1, 1, 3], [3, "B", 3, 1, 0.5, 3],
                          [4, "C", 2, 0.5, 0.5, 2]])
        self.assertEqual([finding["code"] for finding in event["findings"]], ["illegal-move"])
        self.assertEqual([row["rank"] for row in other["standings"]], [1, 1])

    def test_findings_across_games(self):
        first = game("3.1", "Núñez, Ada", "Bo", "e4 1-0")
        for second, codes in [(game("3.2", "Bo", "Núñez, Ada", "d4 1-0"), []),
                              (game("3.2", "Cy", "Bo", "d4 1-0"), ["double-booked"]),
                              (game("3", "Bo", "BYE", "1-0"), ["double-booked"]),
                              (game("3.1", "Núñez, Ada", "Bo", "e4 0-1"), ["conflicting-records"]),
                              (game("3", "Núñez, Ada", "Bo", "e2-e4 1-0"), ["duplicate-game"]),
                              (game("3", "Núñez, Ada", "Bo", "d4 1-0"), []),
                              (game("?", "ada  NUNEZ", "Cy", "*"), ["name-spelling"]),
                              (game("4", "Cy", "Bo", "*", "c UP"), ["event-spelling"]),
                              (game("3", "?", "?", "*"), ["unnamed-player"]),
                              (game("4", "Bo", "?", "*"), ["unnamed-player"]),
                              (game("4", "Bo", "?", "e4 1-0"), ["unnamed-player"])]:
            self.assertEqual(self.raised(first + second), codes, second)
            ignoring = [f"--ignore={code}" for code in codes]
            self.assertEqual(self.raised(first + second, *ignoring), [])

    def test_byes_score_as_written_and_are_no_players(self):
        for nobody in ["BYE", "bye", "Spielfrei", "exempt", "(bye)", "?", "-", ""]:
            text = (game(1, "A", nobody, "1-0") + game(1, nobody, "B", "1/2-1/2")
                    + game(1, "C", nobody, "0-1") + game(2, nobody, "C", "-/+"))
            self.assertEqual(self.points(text), {"A": 1, "B": 0.5, "C": 1}, nobody)
            self.assertEqual(self.raised(text), [])
        self.assertEqual(self.points(game(1, "A", "Bye", "e4 0-1")), {"A": 0, "Bye": 1})

    def test_forfeits(self):
        for termination, moves, forfeit in [
                ("forfeit", "1-0", True), ("Unplayed", "0-1", True), ("abandoned", "1-0", True),
                ("rules infraction", "1-0", True), ("normal", "1-0", False),
                ("abandoned", "e4 1-0", False), ("time forfeit", "1-0", False)]:
            event = self.event(game(1, "A", "B", moves, tags=f'[Termination "{termination}"]'))
            self.assertEqual(event["games"][0]["forfeit"], forfeit, termination)

    def test_results_that_do_not_add_up_to_one(self):
        for result, points in [("0-0", [0, 0]), ("1/2-0", [0.5, 0]), ("0-1/2", [0, 0.5])]:
            for moves in ["", "e4 e5"]:
                event = self.event(game(1, "A", "B", moves, tags=f'[Result "{result}"]'))
                rows = sorted(event["standings"], key=lambda row: row["player"])
                self.assertEqual([(row["points"], row["games"]) for row in rows],
                                 [(points[0], 1), (points[1], 1)], (result, moves))

    def test_an_engine_match(self):
        text = "".join(game(n // 2 + 1, "XY"[n % 2], "YX"[n % 2], "e4 1-0") for n in range(6))
        self.assertIn("--system match", self.call("tournament", text=text).err)
        timed = [game(1, "X", other, "e4 1-0", tags='[GameStartTime "now"]') for other in "YZ"]
        self.assertIn("--system match", self.call("tournament", text="".join(timed)).err)
        event = self.event(text + text, "--system=match")
        self.assertEqual((event["system"], event["findings"]), ("match", []))
        self.assertEqual([row["points"] for row in event["standings"]], [6, 6])

    def test_the_system_is_told_from_the_pairings(self):
        robin = records(["4w1 2w1 3b1", "3w1 1b0 4b1", "2b0 4w1 1w0", "1b0 3b0 2w0"])
        swiss = records(["4w1 2w1", "3w1 1b0", "2b0 4w1", "1b0 3b0"])
        for text, system, heading in [
                (robin, "round-robin", "Buchholz  1  2"),
                (robin.split("\n", 1)[1], "round-robin", "Buchholz  1  2"),
                (robin + "".join(game(n, "P1", "P2", "d4 1-0") for n in [4, 5]), "match", "  1  "),
                (swiss, "swiss", "Buchholz  R1   R2"),
                (game(1, "A", "B", "1-0") + game(2, "B", "A", "1-0"), "match", "Buchholz  1")]:
            self.assertEqual(self.event(text)["system"], system)
            table = self.out("tournament", text=text)
            self.assertIn(heading, table)
            self.assertIn(system.replace("-", " "), table.lower())
        self.assertEqual(self.event(robin, "--system=swiss")["system"], "swiss")

    def test_similar_names(self):
        for one, other, alike in [
                ("Müller, Jörg", "Mueller, Joerg", True), ("Müller, Jörg", "Müller, J.", True),
                ("J. Mueller", "Müller, Jörg", True), ("Müller, Jörg", "Müller Jörg", True),
                ("Müller, Jörg", "Müller", True), ("Müller, Jörg", "Müler, Jörg", True),
                ("Müller, Jörg", "Möller, Jörg", True), ("Example, Ada", "Exampel, Ada", True),
                ("Примеров, Иван", "Премеров, Иван", True), ("Müller, Jörg", "Müller, Jan", False),
                ("Müller, J.", "Müller, K.", False), ("Engine 14", "Engine 15", False),
                ("Engine 1", "Engine 11", False), ("Engine", "Engine2", False),
                ("Engine 1.2", "Engine 2.1", False), ("Player A", "Player B", False)]:
            with self.subTest((one, other)):
                first = game(1, one, "X", "e4 1-0")
                apart = first + game(2, other, "X", "e4 1-0")
                self.assertEqual(self.raised(apart), ["similar-names"] * alike)
                self.assertEqual(len(self.points(apart)), 3)
                self.assertEqual(self.raised(first + game(1, other, "Y", "e4 1-0")), [])
                self.assertEqual(self.raised(game("?", one, other, "e4 1-0")), [])

    def test_similar_names_are_found_among_many(self):
        names = ["".join(letter * 3 for letter in letters) + ", Ada"
                 for letters in itertools.product("bcdfghjklm", repeat=4)]
        text = "".join(game(n + 1, name, "X", "1-0") for n, name in enumerate(names))
        err = self.call("tournament", text=text + game(0, "X", "fffggghhxjjj, Ada", "1-0")).err
        self.assertEqual(err.count("[similar-names]"), 1)
        self.assertIn("is probably 'fffggghhhjjj, Ada'", err)

    def test_a_large_event_lists_rounds(self):
        games = "".join(game(1, f"P{i}", f"Q{i}", "e4 1-0") for i in range(5000))
        table = self.out("tournament", text=games)
        self.assertIn("R1:5001w1", table)
        self.assertLess(max(map(len, table.splitlines())), 80)

    def test_names_in_other_scripts_are_matched(self):
        for one, other in [("Æsir Weiß", "AESIR WEISS"), ("Пример", "пример"), ("Thử", "Thu"),
                           ("Οδυσσέας", "ΟΔΥΣΣΈΑΣ"), ("Андрей", "Андреи\u0306")]:
            text = f'[White "{one}"] [Black "Bo"] e4 1-0 [White "Cy"] [Black "{other}"] d4 1-0'
            self.assertIn("[name-spelling]", self.call("tournament", text=text).err, one)

    def test_the_page_marks_records_and_names_their_games(self):
        text = (game(2, "A<i>", "B", "Ke2 1-0") + game(3, "B", "C", "e4 1-0")
                + game(3, "B", "C", "e4 0-1"))
        page = self.call("tournament", "--format=html", text=text).out
        self.assertEqual(page.count('<b class="invalid-mark"'), 2)
        self.assertEqual(page.count('<b class="conflict-mark"'), 2)
        self.assertIn("round 2, A&lt;i&gt; - B:", page)
        self.assertNotIn("<i>", page)
