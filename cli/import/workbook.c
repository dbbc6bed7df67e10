/* Both kinds of workbook are zip archives of XML, told apart by the parts that their standards
 * require. Either reader hands its cells to a grid, which writes the text. */
#include "cli/import/import.h"

#include "cli/import/grid.h"

const char NUMBERS_ADVICE[] = "it is a document of Apple Numbers (.numbers) or another iWork "
                              "program; export it as .xlsx or CSV";

static bool has_member(zip_t *zip, const char *name) {
    return zip_name_locate(zip, name, ZIP_FL_NOCASE) >= 0;
}

static bool is_office_open_xml(zip_t *zip) {
    return has_member(zip, "[Content_Types].xml") || has_member(zip, "_rels/.rels") ||
           has_member(zip, "_rels\\.rels");
}

static bool is_open_document(zip_t *zip) {
    return has_member(zip, "META-INF/manifest.xml") ||
           (has_member(zip, "mimetype") && has_member(zip, "content.xml"));
}

static bool is_iwork_document(zip_t *zip) {
    return has_member(zip, "Index/Document.iwa");
}

bool workbook_is_likely(zip_t *zip) {
    return is_office_open_xml(zip) || is_open_document(zip) || is_iwork_document(zip);
}

static bool import_workbook(Import *import, Imported *out) {
    zip_t *const zip = import->zip;
    if (is_iwork_document(zip)) {
        return set_error(&out->error, "%s", NUMBERS_ADVICE);
    }
    if (!workbook_is_likely(zip)) {
        return set_error(&out->error,
                         "it is a zip archive, but no workbook; it is damaged or misnamed");
    }
    Package package;
    WorkbookGrid grid = {.out = out, .package = &package};
    package_open(&package, zip, out);
    const bool has_sheets =
        is_office_open_xml(zip) ? xlsx_read(&package, &grid) : ods_read(&package, &grid);
    package_close(&package);
    grid_finish(&grid);
    if (!has_sheets) {
        set_error(&out->error, "it is an office document without worksheets; save the games as "
                               ".xlsx, .ods, CSV or plain text");
    }
    if (out->error.text[0]) {
        /* A checksum comes at the end of its part, so what was read before cannot be trusted. */
        out->text.length = 0;
        out->counted = 0;
    }
    return false;
}

const Importer WORKBOOK_IMPORTER = {FORMAT_TABLE, .takes_zip = true, .next = import_workbook};
