/* An event's table, legend and findings as HTML. Paper cannot scroll, so the table's least width is
 * worked out here and handed to the style sheet, which picks a font size that fits it on the page.
 */
#include "cli/output/events/event_formats.h"

#include "cli/output/escape.h"
#include "cli/output/events/crosstable.h"
#include "cli/output/reports/report.h"

/* In characters. Names and lists wrap, so they need no more than their least widths. */
enum { LEAST_CELL = 2, LEAST_NAME = 22, LEAST_LIST = 36, PADDING = 1 };
enum { WIDEST_RESULTS = 130, WIDEST_UPRIGHT = 112 };

static size_t least_width(Crosstable *table) {
    size_t total = 0;
    for (size_t column = 0; column < table->columns; column++) {
        size_t widest = crosstable_width(table, column);
        if (column == COLUMN_NAME) {
            widest = LEAST_NAME;
        } else if (column >= table->first_result_column && table->view == RESULTS_LIST) {
            widest = LEAST_LIST;
        }
        total += (widest > LEAST_CELL ? widest : LEAST_CELL) + PADDING;
    }
    return total;
}

static const char *column_class(const Crosstable *table, size_t column) {
    static const char *const CLASSES[COLUMN_TIEBREAKS] = {"number", "rank", "name", "games",
                                                          "points"};
    if (column < table->first_result_column) {
        return column < COLUMN_TIEBREAKS ? CLASSES[column] : "tiebreak";
    }
    return table->view == RESULTS_LIST ? "results" : "result";
}

static bool ends_with_mark(Slice text) {
    return text.length && is_one_of(text.data[text.length - 1], "!?");
}

/* Each result stays on one line, and its "!" or "?" stands out. */
static void write_results(Buffer *out, Slice cell) {
    while (cell.length) {
        const Slice word = text_next_item(&cell, ' ');
        Slice result = word;
        while (ends_with_mark(result)) {
            result.length--;
        }
        buffer_add_text(out, "<span>");
        escape_xml(out, result);
        for (size_t i = result.length; i < word.length; i++) {
            buffer_add_text(out,
                            word.data[i] == '!'
                                ? "<b class=\"invalid-mark\" title=\"Invalid record\">!</b>"
                                : "<b class=\"conflict-mark\" title=\"Conflicting records\">?</b>");
        }
        buffer_add_text(out, cell.length ? "</span> " : "</span>");
    }
}

static const char *state_class(const Crosstable *table, Slice cell) {
    if (table->view == RESULTS_LIST) {
        return "";
    }
    if (text_find_char(cell, '!') < cell.length) {
        return " error";
    }
    if (text_find_char(cell, '?') < cell.length) {
        return " conflict";
    }
    return slice_is(cell, "x") ? " self" : "";
}

static void write_row(Buffer *out, Crosstable *table, size_t row) {
    buffer_add_text(out, "<tr>");
    for (size_t column = 0; column < table->columns; column++) {
        const Slice cell = crosstable_cell(table, row, column);
        const char *const kind = column_class(table, column);
        if (row == 0 || column == COLUMN_NAME) {
            buffer_printf(out, "<th scope=\"%s\" class=\"%s\">", row ? "row" : "col", kind);
            escape_xml(out, cell);
            buffer_add_text(out, "</th>");
        } else if (column < table->first_result_column) {
            buffer_printf(out, "<td class=\"%s\">%.*s</td>", kind, (int)cell.length, cell.data);
        } else {
            buffer_printf(out, "<td class=\"%s%s\">", kind, state_class(table, cell));
            write_results(out, cell);
            buffer_add_text(out, "</td>");
        }
    }
    buffer_add_text(out, "</tr>\n");
}

static void write_finding(Buffer *out, const Event *event, const KeptReport *kept) {
    const Report report = kept->report;
    Phrase about = {""};
    if (kept->encounter != NO_ENCOUNTER) {
        about = encounter_describe(&event->encounters.items[kept->encounter]);
    }
    buffer_printf(out, "<li class=\"%s\"><b>%s</b> ", SEVERITY_NAMES[report.severity],
                  SEVERITY_NAMES[report.severity]);
    if (about.text[0]) {
        buffer_add_text(out, "<strong>");
        escape_xml(out, slice_of(about.text));
        buffer_add_text(out, ":</strong> ");
    }
    escape_xml(out, report.message);
    buffer_add_text(out, " <small>");
    escape_xml(out, slice_of(report.file));
    buffer_add_text(out, report.sheet.data ? ", " : ":");
    escape_xml(out, slice_of(report_place(&report).text));
    buffer_printf(out, " [%s]</small></li>\n", CODES[report.code].name);
}

/* Errors come first. */
static void write_findings(Buffer *out, const Event *event) {
    if (!event->findings.count) {
        return;
    }
    buffer_add_text(out, "<h3>Findings</h3>\n<ul>\n");
    for (Severity severity = SEVERITY_ERROR; severity < SEVERITY_COUNT; severity++) {
        for (size_t i = 0; i < event->findings.count; i++) {
            if (event->findings.items[i].report.severity == severity) {
                write_finding(out, event, &event->findings.items[i]);
            }
        }
    }
    buffer_add_text(out, "</ul>\n");
}

void event_write_html(Buffer *out, const Tournament *tournament, const Event *event) {
    Crosstable table = crosstable_start(tournament, event, WIDEST_RESULTS);
    const size_t width = least_width(&table);
    buffer_printf(out, "<section class=\"event%s\" style=\"--characters: %zu\">\n<h2>",
                  width > WIDEST_UPRIGHT ? " sideways" : "", width);
    escape_xml(out, event_title(event));
    buffer_add_text(out, "</h2>\n<div class=\"scroll\" tabindex=\"0\" role=\"group\" "
                         "aria-label=\"Standings\"><table>\n<thead>\n");
    write_row(out, &table, 0);
    buffer_add_text(out, "</thead>\n<tbody>\n");
    for (size_t row = 1; row < table.rows; row++) {
        write_row(out, &table, row);
    }
    buffer_add_text(out, "</tbody>\n</table></div>\n<p>");
    escape_xml(out, crosstable_legend(&table));
    buffer_add_text(out, "</p>\n");
    write_findings(out, event);
    buffer_add_text(out, "<p class=\"signature\">Arbiter's signature and date</p>\n</section>\n");
    crosstable_end(&table, out);
}
