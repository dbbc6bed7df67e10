/* Explains finding codes from their table. Each example is really judged, so that what is shown is
 * what `check` says. */
#include "cli/commands/commands.h"
#include "cli/commands/topics.h"
#include "parser/text/suggest.h"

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

static bool is_named(Suggestion *suggestion, const char *name) {
    suggest_consider(suggestion, name);
    return slice_is_nocase(suggestion->typed, name);
}

static bool write_explanation(Buffer *out, Slice name) {
    Suggestion suggestion = {.typed = name};
    for (int code = 0; code < CODE_COUNT; code++) {
        if (is_named(&suggestion, CODES[code].name)) {
            write_code(out, (Code)code);
            return true;
        }
    }
    for (int reason = REASON_NONE + 1; reason < REASON_COUNT; reason++) {
        if (is_named(&suggestion, REASONS[reason].name)) {
            buffer_printf(out, "%s (a reason for illegal-move)\n", REASONS[reason].name);
            write_paragraph(out, REASONS[reason].summary);
            write_example(out, REASONS[reason].example, CODE_ILLEGAL_MOVE);
            return true;
        }
    }
    for (int topic = 0; topic < TOPIC_COUNT; topic++) {
        if (is_named(&suggestion, TOPICS[topic].name)) {
            write_topic(out, (Topic)topic);
            return true;
        }
    }
    return complain("'%s' is no finding code or topic%s", phrase_quote(name).text,
                    suggest_question(&suggestion, "").text);
}

ExitCode command_explain(Options *options) {
    const Strings *const names = &options->inputs.paths;
    Buffer out = {0};
    for (size_t i = 0; i < names->count; i++) {
        buffer_add_text(&out, i ? "\n" : "");
        if (!write_explanation(&out, slice_of(names->items[i]))) {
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
        help_write_topics(&out);
    }
    return print_whole(options, &out);
}
