"""Score sheets as tables."""
from support import Case

LINE = "e4 d5 Be2 dxe4 Bb5#"
SHEETS = [
    "sep=;\n1;e4;d5\n2;Be2;dxe4\n3;Bb5#;1-0\n", "e4\td5\nBe2\tdxe4\nBb5#\t\n1-0\t\n",
    ',,\n,Club night\n,#,White,Black\n,"1.", e4 ,d5\n,,\n,2.0,Be2,dxe4\n,3,Bb5#,1-0\n,4,,\n',
    "No,White,Time,Black,Time\n1,e4,0:05,d5,0:03\n2,Be2,0:09,dxe4,0:04\n3,Bb5#,1,1-0\nSigned\n",
    '1,e4,d5,"said ""oh"",\nthen left"\n2,Be2 {hm},dxe4,5" board\n3,Bb5 mate\nResult,1-0\n',
    "1,e4,d5,,3,Bb5#,1-0\n2,Be2,dxe4,,4,,\n",
]


class Sheets(Case):
    def test_sheets(self):
        for sheet in SHEETS:
            with self.subTest(sheet):
                self.assertEqual(self.sans(sheet), [LINE])
                self.assertEqual(self.games(sheet)[0]["result"], "1-0")

    def test_a_header_names_the_columns_in_any_order(self):
        for sheet in ["Remark;Black;White;No\n;d5;e4;1\nhm;dxe4;Be2;2\n;1-0;Bb5#;3",
                      "Event,No,White,Black\nCup,1,e4,d5\nCup,2,Be2,dxe4\nCup,3,Bb5#,1-0",
                      "Board,No,White,Black\n7,1,e4,d5\n7,2,Be2,dxe4\n7,3,Bb5#,1-0",
                      "Black,White\nNo,White,Black\ne4,d5\nBe2,dxe4\nBb5#,1-0"]:
            self.assertEqual(self.sans(sheet), [LINE], sheet)

    def test_sheet_findings_point_at_the_cell(self):
        for sheet, place in {"1,e4,\n2,d4,d5": ("missing-move", 1, 6),
                             '1,e4,d5\n2,"Nf9",e6': ("syntax", 2, 4),
                             "1,e4,1-0,,2,d4,\n": ("missing-move", 1, 6)}.items():
            finding = self.findings(sheet)[0]
            self.assertEqual((finding["code"], finding["line"], finding["column"]), place)

    def test_several_sheets_in_a_file(self):
        text = "White,Ada\n1,e4,d5\n\nSecond game\nWhite,Bo\n1,d4,1-0\n1,c4,\n"
        self.assertEqual(self.sans(text), ["e4 d5", "d4", "c4"])

    def test_sheets_with_odd_layouts(self):
        for sheet, lines in {"No,White,Time,Black\n1,e4,0:05,d5\n": ["e4 d5"],
                             "No,White,Time,Black\n1,,0:05,\n": [""],
                             "White:,Ada\n\nWhite:,Bo\n1,e4,...\n": ["", "e4"],
                             "1,e4 +=,d5\n2,Be2,\nResult,1-0\n,,\n": ["e4 d5 Be2"]}.items():
            self.assertEqual(self.sans(sheet), lines, sheet)
