/* An event's table, legend and findings as HTML, for screens and for paper. */
#include "cli/output/events/event_formats.h"

#include "cli/output/escape.h"
#include "cli/output/events/paper.h"
#include "cli/output/reports/report.h"
#include "rules/verdict/page_words.h"

#include <inttypes.h>

/* Browsers repeat a foot on each sheet only while it is low, so a longer legend follows the table.
 */
enum { LONGEST_REPEATED_LEGEND = 600 };

typedef struct {
    Buffer *out;
    Crosstable table;
    Paper paper;
    bool has_links; /* to the viewer in the same page */
    bool has_long_legend;
} Section;

/* The columns that follow the names in one table. */
typedef struct {
    size_t first;
    size_t end;
} Columns;

static const char *column_class(const Crosstable *table, size_t column) {
    static const char *const CLASSES[COLUMN_TIEBREAKS] = {"number", "rank", "name", "games",
                                                          "points"};
    if (column < table->first_result_column) {
        return column < COLUMN_TIEBREAKS ? CLASSES[column] : "tiebreak";
    }
    return table->view == RESULTS_LIST ? "results" : "result";
}

uint64_t event_viewer_number(const Event *event, uint64_t game) {
    uint64_t number = 0;
    for (size_t i = 0; i < event->encounters.count; i++) {
        const Encounter *const record = &event->encounters.items[i];
        number += record->has_moves;
        if (record->place.game == game) {
            return record->has_moves ? number : 0;
        }
    }
    return 0;
}

static bool event_has_moves(const Event *event) {
    for (size_t i = 0; i < event->encounters.count; i++) {
        if (event->encounters.items[i].has_moves) {
            return true;
        }
    }
    return false;
}

/* The title is "round 3, Ada - Bo: 1-0", since "5w1" says little to a visitor. */
static void write_link(Buffer *out, const Event *event, const Result *result) {
    const Encounter *const record = record_of_result(event, result);
    buffer_printf(out, "<a href=\"#game=%" PRIu64 "\" title=\"",
                  event_viewer_number(event, record->place.game));
    escape_xml(out, slice_of(encounter_describe(record).text));
    buffer_printf(out, ": %s\">", pairing_result_text(&result->pairing));
}

/* Each result stays on one line, and its "!" or "?" stands out. */
static void write_result(Section *section, size_t row, const Result *result) {
    Buffer *const out = section->out;
    const Encounter *const record = record_of_result(section->table.event, result);
    const bool is_link = section->has_links && record && record->has_moves;
    if (is_link) {
        write_link(out, section->table.event, result);
    } else {
        buffer_add_text(out, "<span>");
    }
    escape_xml(out, crosstable_result(&section->table, row, result));
    if (record && record->status == STATUS_INVALID) {
        buffer_add_text(out, "<b class=\"invalid-mark\" title=\"Invalid record\">!</b>");
    }
    if (record && record->disputed) {
        buffer_add_text(out, "<b class=\"conflict-mark\" title=\"Conflicting records\">?</b>");
    }
    buffer_add_text(out, is_link ? "</a>" : "</span>");
}

static void write_results(Section *section, size_t row, size_t column) {
    const char *separator = "";
    const Result *result;
    if (crosstable_is_diagonal(&section->table, row, column)) {
        buffer_add_text(section->out, "<span>x</span>");
    }
    for (size_t next = 0; (result = crosstable_next(&section->table, row, column, &next));) {
        buffer_add_text(section->out, separator);
        write_result(section, row, result);
        separator = " ";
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

static void write_row(Section *section, size_t row, Columns columns) {
    Buffer *const out = section->out;
    Crosstable *const table = &section->table;
    buffer_add_text(out, "<tr>");
    for (size_t column = 0; column < columns.end; column++) {
        if (column >= FIRST_PARTED_COLUMN && column < columns.first) {
            continue;
        }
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
            write_results(section, row, column);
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
    escape_xml(out, page_words(report.message));
    buffer_add_text(out, " <small>");
    escape_xml(out, slice_of(report.file));
    buffer_add_text(out, report.sheet.data ? ", " : ":");
    escape_xml(out, slice_of(report_place(&report).text));
    buffer_printf(out, " [%s]</small></li>\n", CODES[report.code].name);
}

/* Errors come first. */
static void write_findings(Buffer *out, const Event *event) {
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

/* Opens a block whose head, which names the event, paper repeats on each sheet. */
static void begin_sheets(Section *section, const char *kind, Phrase subtitle) {
    Buffer *const out = section->out;
    const char *const heading = section->has_links ? "h1" : "h2";
    buffer_printf(out, "<div class=\"sheets %s\">\n<div class=\"head\"><div><%s>", kind, heading);
    escape_xml(out, event_title(section->table.event));
    buffer_printf(out, "</%s><p class=\"occasion\">", heading);
    const Slice occasion = crosstable_occasion(&section->table);
    escape_xml(out, occasion);
    buffer_printf(out, "%s%s</p></div></div>\n", occasion.length && subtitle.text[0] ? " · " : "",
                  subtitle.text);
}

static void write_legend(Section *section) {
    buffer_add_text(section->out, "<p class=\"legend\">");
    escape_xml(section->out, crosstable_legend(&section->table));
    buffer_add_text(section->out, "</p>\n");
}

/* Also ends the block. Its foot stands around the table alone, so it is on no sheet without rows.
 */
static void write_table(Section *section, Columns columns) {
    Buffer *const out = section->out;
    buffer_add_text(out, "<div class=\"scroll\" tabindex=\"0\" role=\"group\" "
                         "aria-label=\"Standings\"><table>\n<thead>\n");
    write_row(section, 0, columns);
    buffer_add_text(out, "</thead>\n<tbody>\n");
    for (size_t row = 1; row < section->table.rows; row++) {
        write_row(section, row, columns);
    }
    buffer_add_text(out, "</tbody>\n</table></div>\n<div class=\"foot\"><div>");
    if (!section->has_long_legend) {
        write_legend(section);
    }
    if (section->table.rows > 1) {
        buffer_add_text(out, "<p class=\"signature\">Arbiter's signature and date</p>");
    }
    buffer_add_text(out, "</div></div>\n</div>\n");
}

/* A screen always shows the whole table. */
static void write_standings(Section *section) {
    const Paper *const paper = &section->paper;
    begin_sheets(section, paper->parts > 1 ? "on-screen" : "whole", (Phrase){""});
    if (section->has_links && event_has_moves(section->table.event)) {
        buffer_add_text(section->out,
                        "<p class=\"on-screen\">Choose a result, on the right of the table, to "
                        "replay its game. <label class=\"with-tiebreaks\">"
                        "<input type=\"checkbox\"> Show tie-breaks</label></p>\n");
    }
    write_table(section, (Columns){FIRST_PARTED_COLUMN, section->table.columns});
    for (size_t i = 0; paper->parts > 1 && i < paper->parts; i++) {
        begin_sheets(section, "part", phrase("Part %zu of %zu", i + 1, paper->parts));
        write_table(section, (Columns){i ? paper->part_ends[i - 1] : FIRST_PARTED_COLUMN,
                                       paper->part_ends[i]});
    }
}

static void write_notes(Section *section) {
    const bool has_findings = !section->has_links && section->table.event->findings.count;
    if (!has_findings && !section->has_long_legend) {
        return;
    }
    begin_sheets(section, "notes", (Phrase){""});
    buffer_add_text(section->out, "<div>");
    if (section->has_long_legend) {
        write_legend(section);
    }
    if (has_findings) {
        write_findings(section->out, section->table.event);
    }
    buffer_add_text(section->out, "</div>\n</div>\n");
}

static void write_section(Buffer *out, const Tournament *tournament, const Event *event,
                          bool has_links) {
    Section section = {.out = out,
                       .table = crosstable_start(tournament, event, MEDIUM_PAGE),
                       .has_links = has_links};
    section.paper = paper_for(&section.table);
    section.has_long_legend = crosstable_legend(&section.table).length > LONGEST_REPEATED_LEGEND;
    buffer_printf(out, "<section class=\"event%s%s%s\" style=\"--characters: %zu; --rows: %zu\">\n",
                  section.table.view == RESULTS_GRID ? " grid" : "",
                  section.paper.is_sideways ? " sideways" : "",
                  section.paper.is_stacked ? " stacked" : "", section.paper.width,
                  section.table.rows);
    write_standings(&section);
    write_notes(&section);
    buffer_add_text(out, "</section>\n");
    crosstable_end(&section.table, out);
}

void event_write_html(Buffer *out, const Tournament *tournament, const Event *event) {
    write_section(out, tournament, event, false);
}

void event_write_linked_html(Buffer *out, const Tournament *tournament, const Event *event) {
    write_section(out, tournament, event, true);
}
