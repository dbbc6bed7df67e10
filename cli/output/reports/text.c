/* Findings as a compiler prints them. */
#include "cli/output/escape.h"
#include "cli/output/reports/report.h"
#include "cli/output/unicode.h"

#include <inttypes.h>

/* A long line is shown as a window of so many characters around the finding. */
enum { WINDOW_BEFORE = 72, WINDOW_AFTER = 48, WINDOW_SPAN = 48, GUTTER = 5 };

static const char *const SEVERITY_COLORS[SEVERITY_COUNT] = {"\033[1;31m", "\033[1;35m",
                                                            "\033[1;36m"};

static void paint(const Printer *printer, const char *color) {
    buffer_add_text(printer->out, printer->look.color ? color : "");
}

void report_headline(const Printer *printer, const Report *report) {
    Buffer *const out = printer->out;
    paint(printer, "\033[1m");
    escape_terminal(out, slice_of(report->file ? report->file : "alicepgn"));
    if (report->sheet.data || report->location.line) {
        buffer_add_char(out, ':');
        escape_terminal(out, slice_of(report_place(report).text));
    }
    buffer_add_text(out, ": ");
    paint(printer, SEVERITY_COLORS[report->severity]);
    buffer_printf(out, "%s:", SEVERITY_NAMES[report->severity]);
    paint(printer, "\033[0m");
    buffer_add_char(out, ' ');
    escape_terminal(out, report->message);
    buffer_printf(out, " [%s]\n", CODES[report->code].name);
}

/* Moves over at most `count` characters of a line, and not beyond `limit`. */
static size_t step_forward(Slice text, size_t at, size_t limit, size_t count) {
    for (; count && at < limit && text.data[at] != '\n'; count--) {
        do {
            at++;
        } while (at < text.length && is_continuation(text.data[at]));
    }
    return at;
}

static size_t step_back(Slice text, size_t at, size_t count) {
    for (; count && at > 0 && text.data[at - 1] != '\n'; count--) {
        do {
            at--;
        } while (at > 0 && is_continuation(text.data[at]));
    }
    return at;
}

/* Only the game's own text is shown, so the report is the same however the file was divided. */
static void write_source(const Printer *printer, const Report *report, size_t gutter) {
    Buffer *const out = printer->out;
    const Slice text = report->record->text;
    const size_t start = report->place.start;
    const size_t from = step_back(text, start, WINDOW_BEFORE);
    const size_t end = step_forward(text, start, report->place.end, WINDOW_SPAN);
    const size_t to = step_forward(text, end, text.length, WINDOW_AFTER);
    const Slice before = {text.data + from, start - from};
    const char *const lead =
        text_count_characters(before) + 1 < report->location.column ? "..." : "";
    const size_t width = terminal_width((Slice){text.data + start, end - start});
    buffer_printf(out, "%*" PRIu64 " | %s", (int)gutter, report->location.line, lead);
    escape_terminal(out, (Slice){text.data + from, to - from});
    buffer_printf(out, "%s\n%*s | ", to < text.length && text.data[to] != '\n' ? "..." : "",
                  (int)gutter, "");
    buffer_add_repeated(out, ' ', strlen(lead) + terminal_width(before));
    paint(printer, SEVERITY_COLORS[report->severity]);
    buffer_add_char(out, '^');
    buffer_add_repeated(out, '~', width ? width - 1 : 0);
    paint(printer, "\033[0m");
    buffer_add_char(out, '\n');
}

static void write_remark(Buffer *out, size_t gutter, Slice text) {
    if (text.length) {
        buffer_add_repeated(out, ' ', gutter);
        buffer_add_text(out, " = ");
        escape_terminal(out, text);
        buffer_add_char(out, '\n');
    }
}

static void write_boards(const Printer *printer, const Scene *scene, size_t gutter) {
    static const char *const OF_MOVE[SPOT_KINDS] = {NULL, "the piece", "its target", "the cause"};
    static const char *const OF_REPLIES[SPOT_KINDS] = {NULL, "can move", "arrives here",
                                                       "gives check"};
    Diagram diagram;
    diagram_of_scene(&diagram, scene);
    diagram_write_text(printer->out, &diagram, printer->look, gutter + 3,
                       scene->arrows_escape ? OF_REPLIES : OF_MOVE);
}

static void text_finding(const Printer *printer, const Report *report) {
    size_t gutter = GUTTER;
    for (uint64_t line = report->location.line; line >= 100000; line /= 10) {
        gutter++;
    }
    report_headline(printer, report);
    if (report->record && !report->imported) {
        write_source(printer, report, gutter);
    }
    if (report->record) {
        report_game_title(buffer_cleared(printer->scratch), report->game, report->record);
        write_remark(printer->out, gutter, buffer_slice(printer->scratch));
        printer->out->failed |= printer->scratch->failed;
    }
    write_remark(printer->out, gutter, report->detail);
    write_remark(printer->out, gutter, slice_of(printer->remark ? printer->remark : ""));
    if (report->scene && report->severity == SEVERITY_ERROR && report->code != CODE_SYNTAX) {
        write_boards(printer, report->scene, gutter);
    }
}

static void write_count(Buffer *out, const char *before, uint64_t count, const char *noun) {
    buffer_printf(out, "%s%" PRIu64 " %s%s", before, count, noun, count == 1 ? "" : "s");
}

void report_passed_files(Buffer *out, const char *before, const Summary *summary) {
    for (const PassedFiles *kind = summary->passed; kind->count; kind++) {
        buffer_printf(out, "%s%" PRIu64 " %s", kind == summary->passed ? before : ", ", kind->count,
                      kind->noun);
    }
    if (summary->passed[0].count) {
        buffer_add_text(out, " passed over");
    }
    if (summary->passed_records) {
        buffer_add_text(out, " (name them, or use --include)");
    }
}

void report_summary_text(Buffer *out, const Summary *summary) {
    const Tally *const total = summary->total;
    write_count(out, "", tally_games(total), "game");
    write_count(out, " in ", summary->files, "file");
    buffer_printf(out, ": %" PRIu64 " valid, %" PRIu64 " invalid", total->games[STATUS_VALID],
                  total->games[STATUS_INVALID]);
    if (total->games[STATUS_SKIPPED]) {
        buffer_printf(out, ", %" PRIu64 " skipped", total->games[STATUS_SKIPPED]);
    }
    write_count(out, "; ", total->findings[SEVERITY_ERROR], "error");
    write_count(out, ", ", total->findings[SEVERITY_WARNING], "warning");
    if (total->suppressed) {
        buffer_printf(out, ", %" PRIu64 " suppressed", total->suppressed);
    }
    if (summary->unprinted) {
        write_count(out, "; ", summary->unprinted, "finding");
        buffer_add_text(out, " not shown");
    }
    if (summary->has_baseline) {
        buffer_printf(out, "; baseline: %" PRIu64 " known, %" PRIu64 " fixed", summary->known,
                      summary->fixed);
    }
    if (tally_left_out(total)) {
        write_count(out, "; ", tally_left_out(total), "game");
        buffer_add_text(out, " left out");
    }
    report_passed_files(out, "; ", summary);
    buffer_add_char(out, '\n');
}

const ReportFormat REPORT_TEXT = {
    .name = "text", .finding = text_finding, .summary = report_summary_text};
const ReportFormat REPORT_SHORT = {.name = "short", .finding = report_headline};
