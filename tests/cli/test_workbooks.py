"""Workbooks. LibreOffice 7 saved the two in workbooks/; the others are written here."""
import gzip
import io
import itertools
import random
import re
import zipfile

from support import CORPUS, ROOT, Case

SAVED = [ROOT / "tests/cli/workbooks" / name for name in ["club.xlsx", "club.ods"]]
MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
TYPES = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
ODF = " ".join(f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
               for name in ["office", "table", "text"])


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def relationships(*pairs):
    return "<Relationships>" + "".join(
        f'<Relationship Id="id{number}" Type="{TYPES}/{kind}" Target="{target}"/>'
        for number, (kind, target) in enumerate(pairs)) + "</Relationships>"


def xlsx_parts(*sheets, strings="", styles="", properties="", calculation=""):
    """The worksheets' parts are named against the order of their tabs."""
    names = [f"s{len(sheets) - number}.xml" for number in range(len(sheets))]
    tabs = "".join(f'<sheet name="Tab {n + 1}" r:id="id{n}"/>' for n in range(len(sheets)))
    return {
        "_rels/.rels": relationships(("officeDocument", "/xl/book.xml")),
        "xl/book.xml": f'<workbook {MAIN} xmlns:r="{TYPES}"><workbookPr {properties}/>'
                       f"<sheets>{tabs}</sheets><calcPr {calculation}/></workbook>",
        "xl/_rels/book.xml.rels": relationships(*[("worksheet", name) for name in names],
                                                ("sharedStrings", "../xl/Strings.xml"),
                                                ("styles", "./styles.xml")),
        "xl/strings.xml": f"<sst {MAIN}>{strings}</sst>",
        "xl/styles.xml": f"<styleSheet {MAIN}>{styles}</styleSheet>",
        **{f"xl/{name}": f"<worksheet {MAIN}><sheetData>{rows}</sheetData></worksheet>"
           for name, rows in zip(names, sheets)}}


def xlsx(*sheets, **more):
    return zipped(xlsx_parts(*sheets, **more))


def row(*cells, attributes=""):
    return f"<row {attributes}>" + "".join(
        cell if cell.startswith("<") else f'<c t="inlineStr"><is><t>{cell}</t></is></c>'
        for cell in cells) + "</row>"


def ods(rows):
    return zipped({"mimetype": "application/vnd.oasis.opendocument.spreadsheet",
                   "content.xml": f"<office:document-content {ODF}><office:body>"
                                  '<office:spreadsheet><table:table table:name="Tab 1">'
                                  f"{rows}</table:table></office:spreadsheet>"
                                  "</office:body></office:document-content>"})


def ods_cell(text="", attributes=""):
    paragraph = f"<text:p>{text}</text:p>" if text else ""
    return f"<table:table-cell {attributes}>{paragraph}</table:table-cell>"


def ods_row(*cells, repeats=1):
    return f'<table:table-row table:number-rows-repeated="{repeats}">' + "".join(
        cell if cell.startswith("<") else ods_cell(cell) for cell in cells) + "</table:table-row>"


def ods_empty(columns):
    return ods_cell(attributes=f'table:number-columns-repeated="{columns}"')


MOVES = row("1", "e4", "d5")
ODS_MOVES = ods_row("1", "e4", "d5")
ZERO_FORMULA = "<c><f>Z1</f><v>0</v></c>"
EMPTY_FORMULA = '<c t="str"><f>Z1</f><v/></c>'
RECALCULATE = 'fullCalcOnLoad="1"'


class Workbooks(Case):
    def event(self, book):
        return self.games(book)[0]["tags"]["Event"]

    def xlsx_value(self, cell, **more):
        return self.event(xlsx(row("Event:", cell) + MOVES, **more))

    def places(self, book, **more):
        return [(item["sheet"], item["cell"]) for item in self.objects("check", text=book, **more)
                if item.get("severity") == "error"]

    def assert_refused(self, book, reason):
        self.assertRegex(self.out("check", text=book, code=2),
                         reason + r".*unreadable-file.\n0 games")

    def test_what_libreoffice_saved(self):
        for path in SAVED:
            first, second = self.objects("dump", path)
            self.assertEqual(first["tags"], {
                "Event": 'Tea & <cake>, "hot"', "Date": "2026.03.14", "Round": "1.1",
                "White": "Núñez,  Ada", "Black": "Bo Sample", "Result": "1-0"})
            self.assertEqual([move["san"] for move in first["moves"]],
                             ["e4", "d5", "Be2", "dxe4", "Bb5#"])
            self.assertEqual(second["tags"]["White"], "Zoë Beispiel")
            self.assertIn(f"{path.name}:Top board!C5: error", self.out("check", path, code=1))

    def test_pipes_compression_and_small_chunks(self):
        for path in SAVED:
            for book in [path.read_bytes(), gzip.compress(path.read_bytes())]:
                self.assertEqual(self.places(book, env={"ALICEPGN_CHUNK_SIZE": "7"}),
                                 [("Top board", "C5")])

    def test_worksheets_come_in_the_order_of_their_tabs_and_end_their_games(self):
        book = xlsx(row("e4", "d5"), "", row("d4", "e5"))
        self.assertEqual(self.sans(book), ["e4 d5", "d4 e5"])

    def test_strings(self):
        strings = ("<si><t/></si><si><r><rPr><b/></rPr><t>Tea</t></r> <r><t> time</t></r>"
                   "<rPh><t>tii</t></rPh></si>")
        self.assertEqual(self.xlsx_value('<c t="s"><v>1</v></c>', strings=strings), "Tea time")
        self.assertEqual(self.xlsx_value("a_x00e9__x005F_x0041__x00"), "aé_x0041__x00")
        self.assertEqual(self.xlsx_value('<c t="str"><f>A9</f><v>a;b</v></c>'), "a;b")
        self.assertEqual(self.xlsx_value('<c t="b"><v>1</v></c>'), "TRUE")
        self.assertEqual(self.xlsx_value('<c t="e"><f>1/0</f><v>#DIV/0!</v></c>'), "#DIV/0!")

    def test_numbers_dates_and_times(self):
        for code, stored, shown in [
                (0, "1.1000000000000001", "1.1"), (14, "46095", "2026.03.14"),
                (22, "46095.75", "2026.03.14 18:00:00"), (20, "0.0625", "1:30:00"),
                (14, "59", "1900.02.28"), (14, "61", "1900.03.01"), (14, "1e300", "1e+300"),
                ("mmm\\-yy", "36526", "2000.01.01"), ("[h]:mm", "1.5", "36:00:00"),
                ("mm:ss", "6.9444444444444447E-4", "0:01:00"), ("[Red]0\\d", "7", "7"),
                ("0 &quot;days&quot;", "7", "7"), ("General", "7", "7")]:
            own = isinstance(code, str)
            styles = (f'<numFmts><numFmt numFmtId="164" formatCode="{code}"/></numFmts>'
                      '<cellStyleXfs><xf numFmtId="0"/></cellStyleXfs>'
                      f'<cellXfs><xf/><xf numFmtId="{164 if own else code}"/></cellXfs>')
            self.assertEqual(self.xlsx_value(f'<c s="1"><v>{stored}</v></c>', styles=styles), shown)
        self.assertEqual(self.xlsx_value("<c><v>44633</v></c>", properties='date1904="1"',
                                         styles='<cellXfs><xf numFmtId="14"/></cellXfs>'),
                         "2026.03.14")
        self.assertEqual(self.xlsx_value('<c t="d"><v>2026-03-14T00:00:00Z</v></c>'), "2026.03.14")

    def test_ods_values(self):
        for kind, attribute, stored, shown in [
                ("date", "date-value", "2026-03-14T18:30:00", "2026.03.14 18:30:00"),
                ("time", "time-value", "P1DT01H30M05.4S", "25:30:05"),
                ("float", "value", "0.5", "0.5"), ("boolean", "boolean-value", "false", "FALSE"),
                ("string", "string-value", "stored", "stored")]:
            cell = ods_cell("shown", f'office:value-type="{kind}" office:{attribute}="{stored}"')
            self.assertEqual(self.event(ods(ods_row("Event:", cell) + ODS_MOVES)), shown)
        text = ('a<text:span>b \n c</text:span><text:s text:c="2"/>d'
                "<office:annotation><text:p>note</text:p></office:annotation>")
        self.assertEqual(self.event(ods(ods_row("Event:", ods_cell(text)) + ODS_MOVES)), "ab c  d")

    def test_a_result_that_became_a_date_is_named(self):
        book = xlsx(MOVES + row("2", "Be2", '<c s="1"><v>36526</v></c>'),
                    styles='<cellXfs><xf/><xf numFmtId="17"/></cellXfs>')
        self.assertRegex(self.out("check", text=book, code=1), r"(?s)Tab 1!C2: .*spreadsheet")

    def test_a_spoiled_field_is_reported_at_its_cell_and_after_conversion(self):
        styles = '<cellXfs><xf/><xf numFmtId="16"/></cellXfs>'
        error = '<c t="e"><f>Z1</f><v>#N/A</v></c>'
        books = [xlsx(row(label, cell) + MOVES, styles=styles) for label, cell in [
            ("White", error), ("Round", error), ("Annotator", error),
            ("Round", '<c s="1"><v>46023</v></c>')]]
        for book in books + [ods(ods_row("Event", "Err:502") + ODS_MOVES)]:
            self.assertEqual([(item["code"], item["cell"]) for item in self.findings(book)],
                             [("spreadsheet-value", "B1")])
            for command in [["convert"], ["convert", "--to=csv"], ["dump"]]:
                self.assertEqual(self.codes(self.out(*command, text=book)), ["spreadsheet-value"])

    def test_what_a_spreadsheet_spoils_is_told_by_the_text(self):
        for tag, spoiled, sound in [
                ("Event", ["#REF!", "#NAME?", "#DIV/0!", "#¡VALOR!", "#ЗНАЧ!", "#NV", "####"],
                 ["#1", "#1!", "#chess!", "#GO ON!", "#TAG", "N/A", "Err:", "0", "2026.01.02"]),
                ("Round", ["2026-01-02 00:00:00", "1/2/2026", "02.01.2026", "1/2/26", "2-Jan",
                           "Mar-03", "01. Feb", "3:01:00", "03:01:00 AM"],
                 ["1.1", "10.12", "1.2.26", "12.10.11", "2026", "2026.3.1", "46023", "1/2", "?",
                  "Final 1", "1 replay", "March", "40.40.2026", "0", "3:1", "3:12", "1:2:3"]),
                ("Board", ["2026.01.02", "2-Jan", "3:01:00"], ["1", "1.2", "12.10.11", "Top 1"]),
                ("Time", ["#N/A"], ["3:01:00"])]:
            for value in spoiled + sound:
                for text in [f'[{tag} "{value}"] e4 *', f"{tag},{value}\n1,e4,d5\n"]:
                    self.assertEqual(self.codes(text), ["spreadsheet-value"] * (value in spoiled),
                                     text)

    def test_a_variant_that_is_an_error_is_not_skipped_in_silence(self):
        text = "Variant,#N/A\n1,e4,d5\n\nWhite,Ada\n1,d4,d5\n"
        for form in [text, self.out("convert", text=text)]:
            self.assertEqual(self.codes(form), ["spreadsheet-value"])
        self.assertEqual(self.codes(text, "--variant=alice"), ["spreadsheet-value"])

    def test_places_count_empty_repeated_and_tall_cells(self):
        far = '<c r="AA70000" t="str"><v>Ke5</v></c>'
        book = xlsx(MOVES, row("Event:", "two\nlines") + row(far, attributes='r="70000"'))
        self.assertEqual(self.places(book), [("Tab 2", "AA70000")])
        twice = ods_cell("Nf3", 'table:number-columns-repeated="2"')
        margin = '<table:covered-table-cell table:number-columns-repeated="3"/>'
        book = ods(ods_row(ods_empty(16384), repeats=500000) + "<table:table-row-group>"
                   + ods_row(margin, "1", twice, ods_empty(16000)) + "</table:table-row-group>"
                   + ods_row(ods_empty(16384), repeats=2 ** 70))
        self.assertEqual(self.places(book), [("Tab 1", "F500001")])
        self.assertEqual(self.places(ods(ods_row("e4", "d5", repeats=2))), [("Tab 1", "A2")])

    def test_a_missing_move_is_reported_at_its_empty_cell(self):
        book = xlsx(row("No", "Time", "Note", "White", "Black") + row("1", "", "", "e4", "d5")
                    + row("2", "", "", "", "dxe4"))
        self.assertEqual(self.places(book), [("Tab 1", "D3")])

    def test_a_merged_range_hides_all_but_its_first_cell(self):
        chance = random.Random(1)
        for _ in range(30):
            ranges, taken, hidden = [], set(), set()
            for _ in range(6):
                top, left = chance.randrange(2, 8), chance.randrange(6)
                bottom, right = top + chance.randrange(3), left + chance.randrange(3)
                cells = {(y, x) for y in range(top, bottom + 1) for x in range(left, right + 1)}
                if not cells & taken:
                    ranges.append(f"{chr(65 + left)}{top}:{chr(65 + right)}{bottom}")
                    taken |= cells
                    hidden |= cells - {(top, left)}
            words = {(y, x): f"word{y}{x}" for y in range(2, 9) for x in range(7)
                     if chance.random() < 0.7}
            rows = [row(*[words.get((y, x), "") for x in range(7)]) for y in range(2, 9)]
            shown = [row(*["" if (y, x) in hidden else words.get((y, x), "") for x in range(7)])
                     for y in range(2, 9)]
            parts = xlsx_parts(MOVES + "".join(rows), MOVES + "".join(rows))
            merges = "".join(f'<mergeCell ref="{ref}"/>' for ref in ranges + ["", "ZZZZ1:A", "B1"])
            parts["xl/s2.xml"] = parts["xl/s2.xml"].replace(
                "</sheetData>", f"</sheetData><mergeCells>{merges}</mergeCells>")
            self.assertEqual(self.games(zipped(parts)),
                             self.games(xlsx(MOVES + "".join(shown), MOVES + "".join(rows))))
        covered = "<table:covered-table-cell><text:p>Kd7</text:p></table:covered-table-cell>"
        self.assertEqual(self.sans(ods(ODS_MOVES + ods_row("2", "Be2", covered))), ["e4 d5 Be2"])

    def test_damage_is_never_a_pass(self):
        for path in SAVED:
            book, sound = path.read_bytes(), self.call("convert", text=path.read_bytes()).out
            self.assert_refused(book[:-30], "damaged or cut off")
            for at in range(5, len(book), 211):
                done = self.call("convert", text=book[:at] + bytes([book[at] ^ 16]) + book[at + 1:])
                self.assertTrue(done.returncode == 2 or done.out == sound, at)
        parts = xlsx_parts(MOVES, MOVES)
        for name in ["xl/s1.xml", "xl/styles.xml", "xl/book.xml", "xl/_rels/book.xml.rels"]:
            self.assert_refused(zipped({**parts, name: parts[name][:-3]}), "damaged")
            others = {key: parts[key] for key in parts if key != name}
            self.assert_refused(zipped(others), "damaged")
        self.assert_refused(xlsx(row('<c t="s"><v>0</v></c>')), "Tab 1!A1 has lost its text")
        self.assert_refused(xlsx(row("e4", attributes='r="2"') + row("d4", attributes='r="1"')),
                            "out of order")
        self.assertIn("empty or cut off", self.out("check", self.write("a.xlsx", ""), code=2))

    def uncalculated(self, book):
        """The cells of such findings, which must fail --strict and survive every writer."""
        def found(text):
            return [item for item in self.findings(text) if item["code"] == "spreadsheet-value"
                    and re.search("formula that was never calculated; open.*save", item["message"])]
        self.out("check", "--strict", text=book, code=1)
        cells = [item["cell"] for item in found(book)]
        for command in [["convert"], ["convert", "--to=csv"], ["annotate"], ["dump"]]:
            self.assertEqual(len(found(self.call(*command, text=book).out)), len(cells), command)
        return cells

    def test_a_formula_without_a_value_is_not_an_empty_cell(self):
        for cell in ["<c><f>Z1</f><v/></c>", '<c t="str"><f>Z1</f></c>']:
            self.assertEqual(self.uncalculated(xlsx(MOVES + row("2", cell))), ["B2"])
        formula = 'table:formula="of:=[.Z1]" '
        for kind in ["", 'office:value-type="string"', 'office:value-type="float"']:
            book = ods(ODS_MOVES + ods_row("2", ods_cell("", formula + kind)))
            self.assertEqual(self.uncalculated(book), ["B2"])
        empty = ods_cell("", formula + 'office:value-type="string" office:string-value=""')
        for book in [xlsx(MOVES + row("2", EMPTY_FORMULA)), ods(ODS_MOVES + ods_row("2", empty))]:
            self.assertEqual(self.sans(book), ["e4 d5"])

    def test_a_stored_zero_is_told_from_a_calculated_one(self):
        rows = row("White", ZERO_FORMULA) + row("Round", "<c><f>Z2</f><v>1</v></c>") + MOVES
        for flag in [RECALCULATE, 'fullCalcOnLoad="true"', 'calcMode="manual" calcOnSave="0"']:
            book = xlsx(rows, calculation=flag)
            self.assertEqual(self.uncalculated(book), ["B1"])
            self.assertEqual(self.games(book)[0]["tags"], {"White": "#UNCALCULATED!", "Round": "1"})
            self.assertEqual(self.xlsx_value("<c><v>0</v></c>", calculation=flag), "0")
        for flag in ["", 'fullCalcOnLoad="0"', 'calcOnSave="0"', 'calcMode="manual"']:
            self.assertEqual(self.xlsx_value(ZERO_FORMULA, calculation=flag), "0")

    def test_an_uncalculated_formula_is_reported_wherever_it_stands(self):
        sheet = [["White", "Ada", "", "", ""], ["Variant", "Alice", "", "", ""],
                 ["No", "White", "Black", "Comment", ""], ["1", "e4", "d5", "Bold", ""],
                 ["2", "Be2", "dxe4", "", ""], ["", "", "", "", ""]]
        for y, x in itertools.product(range(6), range(5)):
            rows = [[ZERO_FORMULA if (y, x) == (down, across) else cell
                     for across, cell in enumerate(cells)] for down, cells in enumerate(sheet)]
            book = xlsx("".join(row(*cells) for cells in rows), calculation=RECALCULATE)
            self.assertEqual(self.uncalculated(book), [f"{'ABCDE'[x]}{y + 1}"])
        for tag in ["Result", "Date", "FEN", "SetUp", "EnPassant", "PieceLetters", "PlyCount"]:
            book = xlsx(row(tag, ZERO_FORMULA) + MOVES, calculation=RECALCULATE)
            self.assertEqual(self.uncalculated(book), ["B1"], tag)
        skipped = row("Variant", "Atomic") + row("White", ZERO_FORMULA) + MOVES
        self.assertEqual(self.uncalculated(xlsx(skipped, MOVES, calculation=RECALCULATE)), ["B2"])

    def test_uncalculated_formulas_apart_from_the_moves_leave_the_game_valid(self):
        for cell in [ZERO_FORMULA, EMPTY_FORMULA]:
            for sheets, cells in [
                    ([row("1", "e4", "d5", "", cell, cell) + row("2", "Be2", "", "", cell)],
                     ["E1", "E2"]),
                    ([MOVES + row(cell, "Be2")], ["A2"]),
                    ([row("Variant", cell) + row("Round", cell) + MOVES + row("2", "Be2")],
                     ["B1", "B2"]),
                    ([MOVES + row("2", "Be2"), row(cell, cell) * 3], ["A1"])]:
                book = xlsx(*sheets, calculation=RECALCULATE)
                self.assertEqual(self.uncalculated(book), cells)
                game, = self.games(book)
                self.assertEqual((game["status"], [move["san"] for move in game["moves"]]),
                                 ("valid", ["e4", "d5", "Be2"]))

    def test_strict_times(self):
        styles = '<cellXfs><xf/><xf numFmtId="20"/></cellXfs>'
        for style, stored, shown in [
                (1, "01:34:00.00000000000154875", "1:34:00"), (0, "10:59:59.99999", "11:00:00"),
                (1, "T01:34:00Z", "1:34:00"), (1, "1899-12-30T01:34:00", "1:34:00"),
                (1, "PT36H0M0.000S", "36:00:00"), (0, "soon", "soon"),
                (0, "2026-03-14T18:29:59.9999", "2026.03.14 18:30:00"),
                (0, "2024-02-28T23:59:59.9", "2024.02.29"),
                (0, "2026-02-28T23:59:59.9", "2026.03.01"),
                (0, "2026-12-31T23:59:59.9", "2027.01.01")]:
            cell = f'<c t="d" s="{style}"><v>{stored}</v></c>'
            self.assertEqual(self.xlsx_value(cell, styles=styles), shown)

    def test_backslashes_in_the_names_of_parts(self):
        parts = xlsx_parts(MOVES)
        targets = {name: text.replace('"/xl/', '"\\xl\\').replace('"s1.', '"..\\xl\\s1.')
                   for name, text in parts.items()}
        for book in [targets, {name.replace("/", "\\"): text for name, text in parts.items()}]:
            self.assertEqual(self.sans(zipped(book)), ["e4 d5"])

    def test_the_tabs_of_macros_are_passed_over(self):
        parts = xlsx_parts(MOVES, row("Ke5"), MOVES)
        name = "xl/_rels/book.xml.rels"
        parts[name] = parts[name].replace('worksheet" Target="s2', 'xlMacrosheet" Target="s2')
        parts["xl/book.xml"] = parts["xl/book.xml"].replace(
            "<sheets>", '<sheets><sheet name="Module1" state="veryHidden" r:id=""/>')
        self.assertEqual(self.sans(zipped(parts)), ["e4 d5"] * 2)

    def test_limits(self):
        wide = ods_cell("e4", 'table:number-columns-repeated="16384"')
        self.assert_refused(ods(ods_row(ods_empty(16000), "e4", repeats=10 ** 6)), "5000000 cells")
        self.assert_refused(ods(ods_row("e4", wide)), "16384 columns")
        self.assert_refused(ods(ods_row('a<text:s text:c="99999999999"/>')), "more than 1 MB")
        self.assert_refused(ods("<a>" * 200 + "</a>" * 200), "nest too deeply")
        self.assert_refused(ods(f'<a b="{"c" * 5_000_000}"/>'), "a tag is too long")
        entity = '<!DOCTYPE a [<!ENTITY b "c">]><a/>'
        self.assert_refused(zipped({**xlsx_parts(MOVES), "xl/s1.xml": entity}), "document type")
        book = bytearray(xlsx(MOVES))
        size_at = book.rindex(b"PK\1\2") + 24
        for size, reason in [(300 << 20, "more than 256 MB"), (10, "damaged")]:
            book[size_at:size_at + 4] = size.to_bytes(4, "little")
            self.assert_refused(bytes(book), reason)

    def test_a_small_file_has_small_limits(self):
        def repeated(text, columns, rows):
            cell = ods_cell(text, f'table:number-columns-repeated="{columns}"')
            return ods(ods_row(cell, repeats=rows))
        spaces = 'a<text:s text:c="900000"/>b'
        shared = f"<si><t>{'word ' * 100000}</t></si>"
        parts = xlsx_parts(MOVES)
        tab = '<sheet name="Tab 1" r:id="id0"/>'
        tabs = zipped({**parts, "xl/book.xml": parts["xl/book.xml"].replace(tab, tab * 4000)})
        for book, reason in [
                (repeated("White", 500, 9000), "156250 filled cells"),
                (xlsx(row("<c><v>1</v></c>" * 1000) * 160), r"\d+ filled cells"),
                (repeated(spaces, 1, 200), "8 MB of text"), (tabs, "3125 worksheets"),
                (ods(ods_row(*[spaces] * 200)), "8 MB of text"),
                (xlsx(row('<c t="s"><v>0</v></c>') * 200, strings=shared), "8 MB of text")]:
            self.assert_refused(book, reason + ", which is the limit for so small a file")
        game = row("White", "Ada") + MOVES + row("2", "Be2", "dxe4") + row("3", "Bb5#", "1-0")
        self.assertEqual(self.objects("check", text=xlsx(game * 15000))[-1]["valid"], 15000)
        parts["xl/book.xml"] = parts["xl/book.xml"].replace("Tab 1", "é" * 99999)
        parts["xl/s1.xml"] = parts["xl/s1.xml"].replace("d5", "Ke5")
        self.assertEqual(self.places(zipped(parts)), [("é" * 127, "C1")])

    def test_other_office_documents_get_advice(self):
        self.assert_refused(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600),
                            r"\.xls.*save it as \.xlsx")
        self.assert_refused(zipped({"_rels/.rels": relationships(("officeDocument", "word/d.xml")),
                                    "word/d.xml": "<document/>"}), "without worksheets")

    def test_numbers_and_flat_files_are_named_with_advice(self):
        numbers = zipped({"Index/Document.iwa": "x", "preview.jpg": "y"})
        flat = f'<?xml version="1.0"?>\n<office:document {ODF}>{ODS_MOVES}</office:document>'
        self.write("d/bundle.numbers/Index.zip", numbers)
        self.write("d/old.numbers", zipped({"index.xml": "<a/>"}))
        self.write("d/prime.numbers/a.pgn", "e4 *")
        export, save = r"Apple Numbers.*export it as \.xlsx", r"\.fods.*save it as \.ods"
        for name, book, advice in [("a.numbers", numbers, export), ("a.fods", flat.encode(), save)]:
            self.assert_refused(book, advice)
            self.assert_refused(gzip.compress(book), advice)
            self.write("w.zip", zipped({name: book}))
            for path in [self.write("d/" + name, book), "w.zip/" + name]:
                self.assertRegex(self.out("check", path, code=2), advice)
            self.out("convert", "-o", "d/" + name, "d/" + name, code=2)
            self.assertEqual((self.folder / "d" / name).read_bytes(), book)
        for path in ["d/bundle.numbers", "d/old.numbers"]:
            self.assertRegex(self.out("check", path, code=2), export)
        self.assertRegex(self.out("check", "d"), r"1 valid.*3 \.numbers files \(export them as "
                         r"\.xlsx\), 1 \.fods file \(save it as \.ods\) passed over")
        self.assertIn("1 valid", self.out("check", self.write("game.fods", "e4 *")))

    def test_in_place_refuses(self):
        book = xlsx(MOVES)
        self.out("convert", "--in-place", self.write("a.xlsx", book), code=2)
        self.assertEqual((self.folder / "a.xlsx").read_bytes(), book)

    def test_a_folder_search_takes_workbooks_on_request(self):
        self.write("d/a.xlsx", xlsx(MOVES))
        self.write("d/~$a.xlsx", b"\0lock")
        self.write("d/b.pgn", "d4 *")
        self.assertIn("1 workbook, 1 other file passed over", self.out("check", "d"))
        self.assertEqual([game["file"] for game in self.objects("dump", "d", "--include=*.xlsx")],
                         ["d/a.xlsx", "d/b.pgn"])

    def test_the_blank_score_sheet_holds_no_game_until_it_is_filled_in(self):
        for name in ["score-sheet.xlsx", "score-sheet.ods"]:
            self.assertEqual(self.objects("check", CORPUS / name)[-1]["games"], 0)
        with zipfile.ZipFile(CORPUS / "score-sheet.xlsx") as blank:
            parts = {name: blank.read(name).decode() for name in blank.namelist()}
        sheet = parts["xl/worksheets/sheet1.xml"]
        for cell, text in {"B5": "Ada Example", "B7": "1-0", "B10": "e4", "C10": "d5"}.items():
            start = sheet.index(f'<c r="{cell}" ')
            sheet = (f'{sheet[:start]}<c r="{cell}" t="str"><v>{text}</v></c>'
                     + sheet[sheet.index("/>", start) + 2:])
        book = zipped({**parts, "xl/worksheets/sheet1.xml": sheet})
        self.assertEqual(self.sans(book), ["e4 d5"])
        self.assertEqual(self.games(book)[0]["tags"], {"White": "Ada Example", "Result": "1-0"})
