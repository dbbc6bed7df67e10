"""What the tournament tests share: records and TRF for an event given as each player's rounds."""
import yaml
from support import Case


def game(round_, white, black, moves, event="Cup", tags=""):
    return (f'[Event "{event}"] [Round "{round_}"] [White "{white}"] [Black "{black}"] {tags} '
            f'{moves}\n')


def records(players):
    """`players` are texts like "11b- 2w1 0-H": opponent, colour and TRF result for each round."""
    games = []
    for number, rounds in enumerate(players, 1):
        for round_, entry in enumerate(rounds.split(), 1):
            opponent, colour, result = int(entry[:-2]), entry[-2], entry[-1]
            if not opponent and (result != "Z" or number % 2):  # an absence needs no record
                score = {"H": "1/2-1/2", "Z": "0-1"}.get(result, "1-0")
                games.append(game(round_, f"P{number}", "BYE", score))
            elif colour == "w":
                both = result + players[opponent - 1].split()[round_ - 1][-1]
                moves = {"10": "e4 1-0", "01": "e4 0-1", "==": "e4 1/2-1/2", "+-": "+/-",
                         "-+": "-/+", "--": "0-0"}[both]
                games.append(game(round_, f"P{number}", f"P{opponent}", moves))
    return "".join(games)


def trf(players, names=None):
    lines = ["012 Cup", f"062 {len(players)}"]
    for number, rounds in enumerate(players, 1):
        name = names[number - 1] if names else f"P{number}"
        entries = rounds.split()
        points = sum((entry[-1] in "1+UFW") + (entry[-1] in "=HD") / 2 for entry in entries)
        cells = "".join(f"  {int(e[:-2]) or '0000':>4} {e[-2]} {e[-1]}" for e in entries)
        lines.append(f"001 {number:4}      {name:33}{'':33}{points:4.1f} {number:4}{cells}")
    return "\n".join(lines) + "\n"


class EventCase(Case):
    def events(self, text, *args):
        done = self.call("tournament", "--format=yaml", *args, text=text)
        return list(yaml.safe_load_all(done.out))

    def event(self, text, *args):
        (event,) = self.events(text, *args)
        return event

    def raised(self, text, *args):
        return [finding["code"] for event in self.events(text, *args)
                for finding in event["findings"]]

    def points(self, text, *args):
        return {row["player"]: row["points"] for row in self.event(text, *args)["standings"]}
