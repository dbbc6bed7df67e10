/* One table gives each known extension its meaning. A suffix of compression is removed first, so
 * that "games.pgn.gz" is PGN. */
#include "cli/io/file_kind.h"

#include "cli/io/pack.h"

static const struct {
    const char *extension;
    FileType type;
} EXTENSIONS[] = {
    {".pgn", {FILE_PGN, FORMAT_PGN, DUMP_FORM_NONE}},
    {".csv", {FILE_TABLE, FORMAT_TABLE, DUMP_FORM_NONE}},
    {".tsv", {FILE_TABLE, FORMAT_TABLE, DUMP_FORM_NONE}},
    {".xlsx", {FILE_WORKBOOK, FORMAT_DETECT, DUMP_FORM_NONE}},
    {".xlsm", {FILE_WORKBOOK, FORMAT_DETECT, DUMP_FORM_NONE}},
    {".xls", {FILE_WORKBOOK, FORMAT_DETECT, DUMP_FORM_NONE}},
    {".ods", {FILE_WORKBOOK, FORMAT_DETECT, DUMP_FORM_NONE}},
    {".numbers", {FILE_NUMBERS, FORMAT_DETECT, DUMP_FORM_NONE}},
    {".fods", {FILE_FLAT_ODS, FORMAT_DETECT, DUMP_FORM_NONE}},
    {".epd", {FILE_POSITIONS, FORMAT_EPD, DUMP_FORM_NONE}},
    {".fen", {FILE_POSITIONS, FORMAT_EPD, DUMP_FORM_NONE}},
    {".yaml", {FILE_DUMP, FORMAT_DETECT, DUMP_FORM_YAML}},
    {".yml", {FILE_DUMP, FORMAT_DETECT, DUMP_FORM_YAML}},
    {".jsonl", {FILE_DUMP, FORMAT_DETECT, DUMP_FORM_JSONL}},
    {".ndjson", {FILE_DUMP, FORMAT_DETECT, DUMP_FORM_JSONL}},
    {".json", {FILE_DUMP, FORMAT_DETECT, DUMP_FORM_JSONL}},
    {".zip", {FILE_ARCHIVE, FORMAT_DETECT, DUMP_FORM_NONE}},
};

static const struct {
    const char *key;
    const char *one;
    const char *several;
} NAMES[FILE_KIND_COUNT] = {
    [FILE_PGN] = {"pgn", "PGN file", "PGN files"},
    [FILE_TABLE] = {"csv", "CSV file", "CSV files"},
    [FILE_WORKBOOK] = {"workbook", "workbook", "workbooks"},
    [FILE_NUMBERS] = {"numbers", ".numbers file (export it as .xlsx)",
                      ".numbers files (export them as .xlsx)"},
    [FILE_FLAT_ODS] = {"fods", ".fods file (save it as .ods)", ".fods files (save them as .ods)"},
    [FILE_POSITIONS] = {"epd", "EPD file", "EPD files"},
    [FILE_DUMP] = {"dump", "YAML or JSON file", "YAML or JSON files"},
    [FILE_ARCHIVE] = {"zip", "zip archive", "zip archives"},
    [FILE_OTHER] = {"other", "other file", "other files"},
    [FILE_OUTPUT] = {"output", "output of this run", "outputs of this run"},
    [FILE_REPEATED] = {"repeated", "file already read", "files already read"},
};

FileType file_type(const char *path) {
    const Slice name = packing_strip_name(path);
    for (size_t i = 0; i < COUNT_OF(EXTENSIONS); i++) {
        if (slice_ends_with_nocase(name, EXTENSIONS[i].extension)) {
            return EXTENSIONS[i].type;
        }
    }
    return (FileType){FILE_OTHER, FORMAT_DETECT, DUMP_FORM_NONE};
}

const char *file_kind_noun(FileKind kind, uint64_t count) {
    return count == 1 ? NAMES[kind].one : NAMES[kind].several;
}

const char *file_kind_key(FileKind kind) {
    return NAMES[kind].key;
}
