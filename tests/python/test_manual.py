"""The Python examples of the manual are run, and their output is compared."""
import doctest
import os
import unittest

from support import ROOT


class Manual(unittest.TestCase):
    def test_examples(self):
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(ROOT)
        text = (ROOT / "docs/python.md").read_text().replace("```", "")
        test = doctest.DocTestParser().get_doctest(text, {}, "python.md", "docs/python.md", 0)
        failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
        self.assertEqual((failed, tried > 0), (0, True))
