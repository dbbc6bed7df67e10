/* Both kinds of workbook are zip archives of XML, told apart by the parts that their standards
 * require. Either reader hands its cells to a grid, which writes the text. */
#include "cli/import/workbook.h"

#include "cli/import/ods.h"
#include "cli/import/xlsx.h"

static bool is_office_open_xml(const Package *package) {
    return package_has(package, "[Content_Types].xml") || package_has(package, "_rels/.rels");
}

static bool is_open_document(const Package *package) {
    return package_has(package, "META-INF/manifest.xml") ||
           (package_has(package, "mimetype") && package_has(package, "content.xml"));
}

bool workbook_is_likely(zip_t *zip) {
    const Package package = {.zip = zip};
    return is_office_open_xml(&package) || is_open_document(&package);
}

void workbook_import(zip_t *zip, Imported *out) {
    Package package = {.zip = zip, .out = out};
    Grid grid = {.out = out};
    if (!workbook_is_likely(zip)) {
        imported_refuse(out, "it is a zip archive, but no workbook; it is damaged or misnamed");
        return;
    }
    const bool has_sheets =
        is_office_open_xml(&package) ? xlsx_read(&package, &grid) : ods_read(&package, &grid);
    grid_finish(&grid);
    if (!has_sheets) {
        imported_refuse(out, "it is an office document without worksheets; save the games as "
                             ".xlsx, .ods, CSV or plain text");
    }
    if (out->error[0]) {
        /* A checksum comes at the end of its part, so what was read before cannot be trusted. */
        out->text.length = 0;
        out->counted = 0;
    }
}
