/* Random bytes would fail a zip archive's checksums and never reach the XML. So the input becomes
 * the inside of one part of a sound workbook, and its first byte says which. */
#include "cli/import/import.h"
#include "tests/fuzz/fuzz.h"

typedef struct {
    const char *name;
    const char *opening;
    const char *usual;
    const char *closing;
} Part;

/* The last is an .ods workbook's, and the others an .xlsx workbook's. */
static const Part PARTS[] = {
    {"x/sheet.xml", "<worksheet><sheetData>",
     "<row><c t='s'><v>0</v></c><c s='1'><v>1.5</v></c></row>", "</sheetData></worksheet>"},
    {"x/strings.xml", "<sst>", "<si><t>e4</t></si>", "</sst>"},
    {"x/styles.xml", "<styleSheet>", "<cellXfs><xf/><xf numFmtId='14'/></cellXfs>",
     "</styleSheet>"},
    {"x/book.xml", "<workbook xmlns:r='relationships'>",
     "<sheets><sheet name='A' r:id='a'/></sheets>", "</workbook>"},
    {"x/_rels/book.xml.rels", "<R>",
     "<R Id='a' Type='/worksheet' Target='sheet.xml'/><R Type='/styles' Target='styles.xml'/>"
     "<R Type='/sharedStrings' Target='strings.xml'/>",
     "</R>"},
    {"_rels/.rels", "<R>", "<R Type='/officeDocument' Target='x/book.xml'/>", "</R>"},
    {"content.xml",
     "<spreadsheet xmlns:o='office:1.0' xmlns:t='table:1.0' xmlns:x='text:1.0'><table>", "",
     "</table></spreadsheet>"},
};

enum { PART_COUNT = COUNT_OF(PARTS), ODS_PART = PART_COUNT - 1 };

static void add_member(zip_t *zip, const char *name, Slice content) {
    zip_source_t *const source = zip_source_buffer(zip, content.data, content.length, 0);
    const zip_int64_t index = zip_file_add(zip, name, source, 0);
    require(index >= 0 && zip_set_file_compression(zip, (zip_uint64_t)index, ZIP_CM_STORE, 0) == 0);
}

static zip_t *build_workbook(size_t chosen, Slice inside) {
    Buffer texts[PART_COUNT] = {0};
    zip_source_t *const bytes = zip_source_buffer_create(NULL, 0, 0, NULL);
    zip_t *const zip = zip_open_from_source(bytes, ZIP_TRUNCATE, NULL);
    zip_source_keep(bytes);
    add_member(zip, "mimetype", slice_of("x"));
    for (size_t i = 0; i < PART_COUNT; i++) {
        if ((i == ODS_PART) == (chosen == ODS_PART)) {
            buffer_add_text(&texts[i], PARTS[i].opening);
            buffer_add(&texts[i], i == chosen ? inside : slice_of(PARTS[i].usual));
            buffer_add_text(&texts[i], PARTS[i].closing);
            add_member(zip, PARTS[i].name, buffer_slice(&texts[i]));
        }
    }
    require(zip_close(zip) == 0);
    for (size_t i = 0; i < PART_COUNT; i++) {
        buffer_free(&texts[i]);
    }
    return zip_open_from_source(bytes, ZIP_RDONLY, NULL);
}

static void require_text(Slice text) {
    while (text.length) {
        uint32_t code = 0;
        require(utf8_decode(text, &code) > 0 && code != '\r' && code != '\0');
        utf8_next(&text);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    enum { MOST_PARSED = 4096 };
    if (!size) {
        return 0;
    }
    zip_t *const zip =
        build_workbook(data[0] % PART_COUNT, (Slice){(const char *)data + 1, size - 1});
    Imported imported;
    imported_start(&imported, (Location){1, 1});
    WORKBOOK_IMPORTER.next(&(Import){.zip = zip}, &imported);
    const Slice text = buffer_slice(&imported.text);
    require(!imported.error.text[0] || !text.length);
    require_text(slice_of(imported.error.text));
    if (text.length && text.length < MOST_PARSED) {
        require_text(text);
        const FilePlace place = imported_place(&imported, imported_end(&imported));
        require(place.sheet && is_upper(place.cell[0]));
        Buffer codes =
            harness_render(text, (Trial){.format = FORMAT_TABLE, .rendering = RENDER_CODES});
        buffer_free(&codes);
    }
    imported_free(&imported);
    zip_discard(zip);
    return 0;
}
