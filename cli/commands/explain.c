/* Explains finding codes from their table. Each example is really judged, so that what is shown is
 * what `check` says. */
#include "cli/commands/commands.h"
#include "cli/output/grammar.h"
#include "rules/write/wrap.h"

static void write_paragraph(Buffer *out, const char *text) {
    buffer_add_char(out, '\n');
    Wrap wrap = wrap_lines(out);
    wrap_text(&wrap, "", slice_of(text), "");
    wrap_end_line(&wrap);
}

/* The example, and what `check` really says of it. */
static void write_example(Buffer *out, const char *example, Code code) {
    ReadSettings settings = {.format = FORMAT_PGN};
    options_want(&settings.judge, code);
    Reader reader = {0};
    Game game;
    Buffer scratch = {0};
    buffer_add_text(out, "\nExample:\n\n    ");
    for (const char *at = example; *at; at++) {
        buffer_add_char(out, *at);
        buffer_add_text(out, at[0] == '\n' && at[1] != '\n' ? "    " : "");
    }
    buffer_add_char(out, '\n');
    out->failed |=
        reader_first(&reader, &settings, "example.pgn", slice_of(example), &game) != READ_GAME;
    for (size_t i = 0; !out->failed && i < game.verdict->findings.count; i++) {
        const Report report = game_report(&game, &game.verdict->findings.items[i]);
        if (report.code == code) {
            buffer_add_char(out, '\n');
            REPORT_TEXT.finding(&(Printer){.out = out, .scratch = &scratch}, &report);
        }
    }
    buffer_free(&scratch);
    reader_free(&reader);
}

static void write_reasons(Buffer *out) {
    buffer_add_text(out, "\nReasons for an illegal move:\n");
    for (int reason = REASON_NONE + 1; reason < REASON_COUNT; reason++) {
        buffer_printf(out, "  %s\n      %s\n", REASONS[reason].name, REASONS[reason].summary);
    }
}

static void write_code(Buffer *out, Code code) {
    const CodeInfo *const info = &CODES[code];
    buffer_printf(out, "%s (%s%s): %s\n", info->name, SEVERITY_NAMES[info->severity],
                  info->traits & CODE_IS_PEDANTIC ? ", under --pedantic" : "", info->summary);
    write_paragraph(out, info->explanation);
    if (code == CODE_ILLEGAL_MOVE) {
        write_reasons(out);
    }
    if (!(info->traits & CODE_EXAMPLE_IN_WORDS)) {
        write_example(out, info->example, code);
    } else {
        buffer_printf(out, "\nExample: %s.\n", info->example);
    }
}

static bool write_topic(Buffer *out, Slice name) {
    Code code = CODE_COUNT;
    const Phrase problem = settings_read_code(&code, name);
    if (code != CODE_COUNT) {
        write_code(out, code);
        return true;
    }
    if (slice_is_nocase(name, "claims")) {
        grammar_write(out);
        return true;
    }
    for (int reason = REASON_NONE + 1; reason < REASON_COUNT; reason++) {
        if (slice_is_nocase(name, REASONS[reason].name)) {
            buffer_printf(out, "%s (a reason for illegal-move)\n", REASONS[reason].name);
            write_paragraph(out, REASONS[reason].summary);
            write_example(out, REASONS[reason].example, CODE_ILLEGAL_MOVE);
            return true;
        }
    }
    return complain("%s", problem.text);
}

ExitCode command_explain(Options *options) {
    const Strings *const names = &options->inputs.paths;
    Buffer out = {0};
    for (size_t i = 0; i < names->count; i++) {
        buffer_add_text(&out, i ? "\n" : "");
        if (!write_topic(&out, slice_of(names->items[i]))) {
            buffer_free(&out);
            return EXIT_TROUBLE;
        }
    }
    for (int code = 0; code < CODE_COUNT && !names->count; code++) {
        buffer_printf(&out, "%-23s%-9s%s\n", CODES[code].name, SEVERITY_NAMES[CODES[code].severity],
                      CODES[code].summary);
    }
    if (!names->count) {
        write_reasons(&out);
        buffer_add_text(
            &out, "\n'alicepgn explain claims' lists the words that are checked as claims.\n");
    }
    return print_whole(options, &out);
}
