"""The commands that show a position and its moves."""
from support import GAME, MATE, Case


class Show(Case):
    def test_moves(self):
        self.assertEqual(self.out("moves", *"e4 d5 Be2 Nf6 Bb5".split()), "Nd7\n")
        self.assertEqual(self.out("moves", *MATE.split()), "")
        self.assertIn("[illegal-move]", self.call("moves", "Ke2").err)

    def test_show_refuses_a_move_that_is_not_there(self):
        self.assertIn("after 2.Be2", self.out("show", "--ply=3", text=GAME))
        self.out("show", "--move=3b", text=GAME, code=2)
