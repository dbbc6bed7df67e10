#include "cli/io/forms.h"

#include "cli/io/codec.h"
#include "parser/dump_detect.h"
#include "parser/text/decode.h"

/* A flat OpenDocument file is text, which would otherwise be read as a very odd game. */
static bool is_flat_document(Slice head) {
    head = text_trim(slice_from(head, slice_starts_with(head, UTF8_MARK) ? strlen(UTF8_MARK) : 0));
    return slice_starts_with(head, "<") && slice_contains_nocase(head, "<office:document");
}

const FormInfo FORMS[FORM_COUNT] = {
    [FORM_PGN] = {"pgn", "PGN file", "PGN files", ".pgn", "pgn", .format = FORMAT_PGN},
    [FORM_TABLE] = {"csv", "CSV file", "CSV files", ".csv .tsv", "csv", .format = FORMAT_TABLE},
    [FORM_WORKBOOK] = {"workbook", "workbook", "workbooks", ".xlsx .xlsm .xls .ods",
                       .importer = &WORKBOOK_IMPORTER},
    [FORM_NUMBERS] = {"numbers", ".numbers file (export it as .xlsx)",
                      ".numbers files (export them as .xlsx)", ".numbers",
                      .refusal = NUMBERS_ADVICE},
    [FORM_FLAT_ODS] = {"fods", ".fods file (save it as .ods)", ".fods files (save them as .ods)",
                       ".fods",
                       .refusal =
                           "it is a flat OpenDocument file (.fods); save it as .ods, .xlsx or CSV",
                       .is_shown_by = is_flat_document},
    [FORM_POSITIONS] = {"epd", "EPD file", "EPD files", ".epd .fen", "epd", .format = FORMAT_EPD},
    [FORM_YAML] = {"dump", "YAML or JSON file", "YAML or JSON files", ".yaml .yml", "yaml",
                   .importer = &YAML_IMPORTER, .is_shown_by = dump_is_yaml},
    [FORM_JSON] = {"dump", "YAML or JSON file", "YAML or JSON files", ".jsonl .ndjson .json",
                   "jsonl", .importer = &JSON_IMPORTER, .is_shown_by = dump_is_json},
    [FORM_ARCHIVE] = {"zip", "zip archive", "zip archives", .extensions = ".zip"},
    [FORM_OTHER] = {.key = "other", "other file", "other files"},
    [FORM_ARTICLE] = {.extensions = ".txt .md .markdown .bbcode", .importer = &ARTICLE_IMPORTER},
    [FORM_OUTPUT] = {.key = "output", "output of this run", "outputs of this run"},
    [FORM_REPEATED] = {.key = "repeated", "file already read", "files already read"},
};

static bool has_extension(const FormInfo *form, Slice name) {
    for (Slice rest = slice_of(form->extensions); rest.length;) {
        const Slice extension = text_next_item(&rest, ' ');
        if (extension.length <= name.length &&
            slice_equal_nocase(slice_from(name, name.length - extension.length), extension)) {
            return true;
        }
    }
    return false;
}

bool form_has_extension(const FormInfo *form, const char *path) {
    return has_extension(form, packing_strip_name(path));
}

Form form_of_name(const char *path) {
    const Slice name = packing_strip_name(path);
    Form form = 0;
    while (form < FORM_OTHER && !has_extension(&FORMS[form], name)) {
        form++;
    }
    return form;
}

Form form_of_head(Slice head) {
    Form form = 0;
    while (form < FORM_OTHER && !(FORMS[form].is_shown_by && FORMS[form].is_shown_by(head))) {
        form++;
    }
    return form;
}

Form form_of_option(const char *value) {
    Form form = 0;
    while (form < FORM_OTHER && !(FORMS[form].option && strcmp(FORMS[form].option, value) == 0)) {
        form++;
    }
    return form;
}
