/* What the report formats share, and the two that are a line a finding. */
#include "cli/output/reports/report.h"

#include "cli/output/escape.h"
#include "cli/output/path_text.h"
#include "rules/core/fen.h"
#include "rules/verdict/phrase.h"

#include <inttypes.h>

Phrase report_place(const Report *report) {
    if (report->sheet.data) {
        return phrase("%.*s!%s", (int)report->sheet.length, report->sheet.data, report->cell);
    }
    return phrase("%" PRIu64 ":%" PRIu64, report->location.line, report->location.column);
}

Slice hosted_message(Buffer *scratch, const Report *report) {
    buffer_cleared(scratch);
    if (report->sheet.data) {
        buffer_printf(scratch, "%s: ", report_place(report).text);
    }
    buffer_add(scratch, report->message);
    return buffer_slice(scratch);
}

Slice hosted_path(Buffer *scratch, const Report *report) {
    path_for_host(buffer_cleared(scratch), report->file ? report->file : ".");
    return buffer_slice(scratch);
}

static void report_fields(Tree *tree, const Report *report) {
    tree_text(tree, "type", "finding");
    if (report->file) {
        tree_text(tree, "file", report->file);
    }
    if (report->game) {
        tree_number(tree, "game", report->game);
    }
    if (report->sheet.data) {
        tree_slice(tree, "sheet", report->sheet);
        tree_text(tree, "cell", report->cell);
    }
    if (report->location.line) {
        tree_number(tree, "line", report->location.line);
        tree_number(tree, "column", report->location.column);
        tree_number(tree, "end_column", report->end_column);
    }
    tree_text(tree, "severity", SEVERITY_NAMES[report->severity]);
    tree_text(tree, "code", CODES[report->code].name);
    if (report->reason != REASON_NONE) {
        tree_text(tree, "reason", REASONS[report->reason].name);
    }
    if (report->ply) {
        tree_number(tree, "ply", report->ply);
    }
    if (report->move.data) {
        tree_slice(tree, "move", report->move);
    }
    if (report->scene) {
        tree_text(tree, "fen", fen_of(&report->scene->before).text);
    }
    tree_slice(tree, "message", report->message);
}

void report_item(Tree *tree, const Report *report) {
    tree_open_map(tree, NULL, TREE_BLOCK);
    report_fields(tree, report);
    tree_close_map(tree);
}

/* A title is written for every finding, so only as much of a long name is read as could be shown.
 */
static void write_title_part(Buffer *out, const Record *record, TagId id, const char *before) {
    enum { LONGEST = 2 * PHRASE_SIZE };
    const Tag *const tag = record_tag(record, id);
    Buffer scratch = {0};
    Slice value = slice_of("");
    if (tag) {
        Tag start = *tag;
        if (start.value_end - start.value_start > LONGEST) {
            start.value_end = start.value_start + LONGEST;
        }
        value = tag_value(record, &start, &scratch);
    }
    buffer_printf(out, "%s%s", before, value.length ? phrase_quote(value).text : "?");
    out->failed |= scratch.failed;
    buffer_free(&scratch);
}

static bool is_named(const Record *record, TagId id) {
    const Tag *const tag = record_tag(record, id);
    const Slice value = tag ? tag_raw_value(record, tag) : slice_of("");
    return value.length && !slice_is(value, "?") && !slice_is(value, "-");
}

void report_game_title(Buffer *out, uint64_t number, const Record *record) {
    buffer_printf(out, "game %" PRIu64, number);
    if (is_named(record, TAG_WHITE) || is_named(record, TAG_BLACK)) {
        write_title_part(out, record, TAG_WHITE, ", ");
        write_title_part(out, record, TAG_BLACK, " - ");
    }
    if (is_named(record, TAG_ROUND)) {
        write_title_part(out, record, TAG_ROUND, ", round ");
    }
}

static void jsonl_finding(const Printer *printer, const Report *report) {
    Tree tree;
    tree_begin(&tree, printer->out, tree_json);
    report_fields(&tree, report);
    tree_end(&tree);
}

static void write_passed_files(Tree *tree, const Summary *summary) {
    if (!summary->passed[0].count) {
        return;
    }
    tree_open_map(tree, "passed_over", TREE_FLOW);
    for (const PassedFiles *kind = summary->passed; kind->count; kind++) {
        tree_number(tree, kind->key, kind->count);
    }
    tree_close_map(tree);
}

static void jsonl_summary(Buffer *out, const Summary *summary) {
    const Tally *const total = summary->total;
    Tree tree;
    tree_begin(&tree, out, tree_json);
    tree_text(&tree, "type", "summary");
    tree_number(&tree, "files", summary->files);
    tree_number(&tree, "games", tally_games(total));
    for (int status = 0; status < STATUS_COUNT; status++) {
        tree_number(&tree, STATUS_NAMES[status], total->games[status]);
    }
    tree_number(&tree, "errors", total->findings[SEVERITY_ERROR]);
    tree_number(&tree, "warnings", total->findings[SEVERITY_WARNING]);
    tree_number(&tree, "suppressed", total->suppressed);
    if (summary->tables_passed) {
        tree_number(&tree, "tables_passed_over", summary->tables_passed);
    }
    write_passed_files(&tree, summary);
    if (tally_left_out(total)) {
        tree_number(&tree, "left_out", tally_left_out(total));
    }
    if (summary->has_baseline) {
        tree_number(&tree, "known", summary->known);
        tree_number(&tree, "fixed", summary->fixed);
    }
    tree_end(&tree);
}

const ReportFormat REPORT_JSONL = {
    .name = "jsonl", .finding = jsonl_finding, .summary = jsonl_summary};

static void github_finding(const Printer *printer, const Report *report) {
    static const char *const LEVELS[SEVERITY_COUNT] = {"error", "warning", "notice"};
    Buffer *const out = printer->out;
    buffer_printf(out, "::%s ", LEVELS[report->severity]);
    if (report->file) {
        buffer_add_text(out, "file=");
        escape_github_property(out, hosted_path(printer->scratch, report));
        buffer_add_char(out, ',');
    }
    if (report->location.line && !report->sheet.data) {
        buffer_printf(out, "line=%" PRIu64 ",col=%" PRIu64 ",endColumn=%" PRIu64 ",",
                      report->location.line, report->location.column, report->end_column);
    }
    buffer_printf(out, "title=%s::", CODES[report->code].name);
    escape_github_message(out, hosted_message(printer->scratch, report));
    buffer_add_char(out, '\n');
}

const ReportFormat REPORT_GITHUB = {
    .name = "github", .is_for_code_host = true, .finding = github_finding};
