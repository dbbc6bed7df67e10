/* Places findings in a sheet's file, long after that was read. */
#include "rules/publish/steps.h"

#include <inttypes.h>

Report sheet_report(const ScoreSheet *sheet, const Record *record, const Verdict *verdict,
                    const Finding *finding) {
    Finding placed = *finding;
    if (placed.place.end > sheet->source_length) { /* in the text that a repair has added */
        placed.place.start = placed.place.end = sheet->header;
    }
    Cursor cursor = {record->text.data, sheet->start};
    Game game = {sheet->file.data, sheet->number,    record,      verdict,
                 &cursor,          sheet->relocator, sheet->start};
    return game_report(&game, &placed);
}

static Report report_at(const ScoreSheet *sheet, uint32_t offset) {
    static const Verdict NO_VERDICT;
    const Finding finding = {.place = {offset, offset, AT_HEADER, 0}};
    return sheet_report(sheet, &sheet->kept.record, &NO_VERDICT, &finding);
}

void raise_at_sheet(Publication *publication, Concern concern, const ScoreSheet *sheet,
                    uint32_t offset, Code code, Slice message) {
    Report report = report_at(sheet, offset);
    report.code = code;
    report.message = message;
    if (options_grade(publication->options->judge, code, false, false, &report.severity)) {
        publication->report(publication->context, concern, &report);
    }
}

void add_sheet_place(Buffer *out, const ScoreSheet *sheet, uint32_t offset) {
    const Report report = report_at(sheet, offset);
    buffer_printf(out, "%s:", report.file);
    if (report.sheet.data) {
        buffer_add(out, report.sheet);
        buffer_printf(out, "!%s", report.cell);
    } else {
        buffer_printf(out, "%" PRIu64 ":%" PRIu64, report.location.line, report.location.column);
    }
}
