"""Standings, and the findings that take more than one game."""
import yaml
from support import Case


def game(round_, white, black, moves, event="Cup"):
    return f'[Event "{event}"] [Round "{round_}"] [White "{white}"] [Black "{black}"] {moves}\n'


class Tournament(Case):
    def events(self, *games):
        return list(yaml.safe_load_all(self.call("tournament", "--format=yaml",
                                                 text="".join(games)).out))

    def test_standings(self):
        event, other = self.events(
            game(1, "A", "B", "e4 1-0"), game(1, "C", "D", "1/2-1/2"), game(2, "B", "C", "+/-"),
            game(2, "D", "A", "Ke2 1/2-1/2"), game(3, "A", "C", "*"), game(3, "B", "D", "0-0"),
            game("-", "A", "B", "e4 1-0", "Match"), game("-", "B", "A", "e4 1-0", "Match"))
        self.assertEqual([list(row.values()) for row in event["standings"]],
                         [[1, "A", 2, 1.5, 1.5, 2], [2, "D", 3, 1, 1, 3], [3, "B", 3, 1, 0.5, 3],
                          [4, "C", 2, 0.5, 0.5, 2]])
        self.assertEqual([finding["code"] for finding in event["findings"]], ["illegal-move"])
        self.assertEqual([row["rank"] for row in other["standings"]], [1, 1])

    def test_findings_across_games(self):
        first = game("3.1", "Núñez, Ada", "Bo", "e4 1-0")
        for second, codes in [(game("3.2", "Bo", "Núñez, Ada", "d4 1-0"), []),
                              (game("3.2", "Cy", "Bo", "d4 1-0"), ["double-booked"]),
                              (game("3.1", "Núñez, Ada", "Bo", "e4 0-1"), ["conflicting-records"]),
                              (game("?", "ada  NUNEZ", "Cy", "*"), ["name-spelling"]),
                              (game("3", "?", "?", "*"), [])]:
            self.assertEqual([f["code"] for f in self.events(first, second)[0]["findings"]], codes)

    def test_a_large_event_lists_rounds(self):
        games = "".join(game(1, f"P{i}", f"Q{i}", "e4 1-0") for i in range(5000))
        table = self.out("tournament", text=games)
        self.assertIn("R1:5001w1", table)
        self.assertLess(max(map(len, table.splitlines())), 80)

    def test_names_in_other_scripts_are_matched(self):
        for one, other in [("Æsir Weiß", "AESIR WEISS"), ("Пример", "пример"), ("Thử", "Thu")]:
            text = f'[White "{one}"] [Black "Bo"] e4 1-0 [White "Cy"] [Black "{other}"] d4 1-0'
            self.assertIn("[name-spelling]", self.call("tournament", text=text).err, one)
