/* The parts of an .xlsx file have no fixed names. They are found through relationships (ECMA-376
 * part 2): "_rels/.rels" names the workbook's part, say "xl/workbook.xml", and then
 * "xl/_rels/workbook.xml.rels" gives a type and a part to each id. The workbook's part lists the
 * worksheets by those ids. Only the end of a type is compared, which the strict and the
 * transitional form of the standard share. */
#include "cli/import/xlsx_parts.h"

#include "cli/output/path_text.h"
#include "parser/text/index.h"

#include <stdio.h>
#include <stdlib.h>

enum { MAX_SHEETS = 100000 };

typedef struct {
    XlsxParts *parts;
    const Package *package;
    Imported *out;
    Buffer folder; /* of the part whose relationships are read, with its slash */
    Buffer path;
    size_t workbook;
    Index ids;
    ARRAY(size_t) worksheets; /* the part for each of `ids`; 0 if it is no worksheet */
} PartFinder;

static size_t keep_name(XlsxParts *parts, Slice name) {
    const size_t offset = parts->names.length;
    buffer_add(&parts->names, name);
    buffer_add_char(&parts->names, '\0');
    return offset;
}

/* From "xl/", the targets "sheet.xml", "../xl/sheet.xml" and "/xl/sheet.xml" are the same part,
 * with slashes or with backslashes. */
static size_t keep_target(PartFinder *finder, Slice target) {
    Buffer *const path = buffer_cleared(&finder->path);
    if (!target.length || !is_one_of(target.data[0], "/\\")) {
        buffer_add(path, buffer_slice(&finder->folder));
    }
    while (target.length) {
        const Slice segment = {target.data, text_find(target, '/', '\\', '\\')};
        target = slice_from(target, segment.length + (segment.length < target.length));
        if (slice_is(segment, "..")) {
            path->length =
                path->length ? path_folder((Slice){path->data, path->length - 1}).length : 0;
        } else if (segment.length && !slice_is(segment, ".")) {
            buffer_add(path, segment);
            buffer_add_text(path, target.length ? "/" : "");
        }
    }
    return keep_name(finder->parts, buffer_slice(path));
}

static bool on_root_relationship(void *context, const Element *element) {
    PartFinder *const finder = context;
    if (slice_ends_with_nocase(element_attribute(element, "Type"), "/officeDocument")) {
        finder->workbook = keep_target(finder, element_attribute(element, "Target"));
    }
    return true;
}

static bool on_workbook_relationship(void *context, const Element *element) {
    PartFinder *const finder = context;
    const Slice type = element_attribute(element, "Type");
    const Slice target = element_attribute(element, "Target");
    size_t worksheet = 0;
    if (slice_ends_with_nocase(type, "/worksheet")) {
        worksheet = keep_target(finder, target);
    } else if (slice_ends_with_nocase(type, "/sharedStrings")) {
        finder->parts->strings = keep_target(finder, target);
    } else if (slice_ends_with_nocase(type, "/styles")) {
        finder->parts->styles = keep_target(finder, target);
    }
    if (index_add(&finder->ids, element_attribute(element, "Id")) == finder->worksheets.count) {
        finder->out->failed |= !ARRAY_PUSH(finder->worksheets, worksheet);
    }
    finder->out->failed |= finder->ids.failed;
    return true;
}

static void add_sheet(PartFinder *finder, const Element *element) {
    XlsxParts *const parts = finder->parts;
    const Slice id = element_attribute(element, "relationships id");
    if (!id.length && element_has(element, "relationships id")) {
        return; /* a module of macros has a tab, but no part */
    }
    const size_t number = index_find(&finder->ids, id);
    if (!id.length || number == INDEX_NONE) {
        set_error(&finder->out->error, "the workbook is damaged (a worksheet is missing)");
    } else if (finder->worksheets.items[number] && /* a chart has a tab too, but no cells */
               package_allows(finder->package, parts->sheets.count + 1, MAX_SHEETS, "worksheets")) {
        const XlsxSheet sheet = {keep_name(parts, element_attribute(element, "name")),
                                 finder->worksheets.items[number]};
        finder->out->failed |= !ARRAY_PUSH(parts->sheets, sheet);
    }
}

static bool on_workbook_element(void *context, const Element *element) {
    PartFinder *const finder = context;
    if (element_is_in(element, "sheets", "sheet")) {
        add_sheet(finder, element);
    } else if (element_is(element, "workbookPr")) {
        finder->parts->from_1904 = element_flag(element, "date1904", false);
    } else if (element_is(element, "calcPr")) {
        const bool is_manual = slice_is(element_attribute(element, "calcMode"), "manual");
        finder->parts->may_be_uncalculated =
            element_flag(element, "fullCalcOnLoad", false) ||
            (is_manual && !element_flag(element, "calcOnSave", true));
    }
    return element_is(element, "workbook") || element_is(element, "sheets");
}

static void read_workbook(PartFinder *finder, Package *package) {
    static const XmlHandlers RELATIONSHIPS = {.start = on_workbook_relationship};
    static const XmlHandlers WORKBOOK = {.start = on_workbook_element};
    enum { LONGEST_NAME = 1024 };
    /* Both names are copied, since `names` grows while their parts are read. */
    char workbook[LONGEST_NAME];
    char relationships[LONGEST_NAME + sizeof "_rels/.rels"];
    snprintf(workbook, sizeof workbook, "%s", finder->parts->names.data + finder->workbook);
    const size_t folder = path_folder(slice_of(workbook)).length;
    snprintf(relationships, sizeof relationships, "%.*s_rels/%s.rels", (int)folder, workbook,
             workbook + folder);
    buffer_add(&finder->folder, (Slice){workbook, folder});
    if (slice_ends_with_nocase(slice_of(workbook), ".bin")) {
        set_error(&finder->out->error, "it is a binary workbook (.xlsb); save it as .xlsx or .ods");
    }
    if (package_has(package, relationships)) {
        package_read(package, relationships, &RELATIONSHIPS, finder);
    }
    package_read(package, workbook, &WORKBOOK, finder);
}

bool xlsx_parts_read(XlsxParts *parts, Package *package) {
    static const XmlHandlers ROOT = {.start = on_root_relationship};
    PartFinder finder = {.parts = parts, .package = package, .out = package->out};
    *parts = (XlsxParts){0};
    keep_name(parts, slice_of(""));
    if (package_read(package, "_rels/.rels", &ROOT, &finder) && finder.workbook &&
        !parts->names.failed) {
        read_workbook(&finder, package);
    }
    package->out->failed |= parts->names.failed || finder.folder.failed || finder.path.failed;
    buffer_free(&finder.folder);
    buffer_free(&finder.path);
    index_free(&finder.ids);
    free(finder.worksheets.items);
    return !imported_has_stopped(package->out);
}

void xlsx_parts_free(XlsxParts *parts) {
    buffer_free(&parts->names);
    free(parts->sheets.items);
}
