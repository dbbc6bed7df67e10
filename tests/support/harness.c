/* Reads text as the program does, and renders each game in one of its forms. The properties below
 * compare such renderings: of the input, and of what a writer made of it. */
#include "tests/support/harness.h"

#include "cli/output/games/dump.h"
#include "cli/output/games/pgn.h"
#include "cli/output/pages/page.h"
#include "rules/read/reader.h"
#include "rules/repair/repair.h"

#include <stdio.h>
#include <stdlib.h>

#define UNREAD_CODES                                                                               \
    (CODE_BIT(CODE_UNREAD_MOVES) | CODE_BIT(CODE_SUSPECT_COMMENT) | CODE_BIT(CODE_STRAY_ROWS))

static void render_tags(Buffer *out, const Game *game, Buffer *scratch) {
    Tree tree;
    tree_begin(&tree, out, TREE_JSON);
    dump_tags(&tree, game->record, scratch);
    tree_end(&tree);
}

static void render(Buffer *out, Game *game, const Trial *trial) {
    const Record *const record = game->record;
    const Verdict *const verdict = game->verdict;
    Buffer scratch[2] = {{0}, {0}};
    switch (trial->rendering) {
    case RENDER_PGN: pgn_write_game(out, record, verdict, &trial->style, &trial->options); break;
    case RENDER_CSV: csv_write_game(out, record, verdict, &trial->style, &trial->options); break;
    case RENDER_DUMP: dump_game(out, game, &(DumpStyle){.format = TREE_JSON}, scratch); break;
    case RENDER_PAGE: page_write_game(out, game, scratch); break;
    case RENDER_STATUS: buffer_add_char(out, STATUS_NAMES[verdict->status][0]); break;
    case RENDER_CODES:
        for (size_t i = 0; i < verdict->findings.count; i++) {
            buffer_add_char(out, (char)verdict->findings.items[i].code);
        }
        break;
    case RENDER_TAGS: render_tags(out, game, scratch); break;
    case RENDER_REPAIRS:
        if (repair_is_needed(record, verdict) && game->number == 1) {
            repair_hint(out, record, verdict);
        }
        break;
    case RENDER_MAIN_LINE:
        dump_fens(out, game, false);
        buffer_add_text(out, outcome_text(verdict_result(verdict)));
    }
    buffer_free(&scratch[0]);
    buffer_free(&scratch[1]);
}

Buffer harness_render(Slice bytes, Trial trial) {
    static Reader
        reader; /* kept, as a worker keeps its own: its table of words is costly to make */
    ReadSettings settings = {.format = trial.format, .judge = trial.options};
    settings.judge.proof_nodes = 2000; /* a claim like "mate in 9" would take seconds */
    Buffer out = {0};
    Game game;
    reader_start(&reader, &settings, "-");
    for (;;) {
        const ReadStatus status = reader_next(&reader, &game);
        if (status == READ_GAME) {
            render(&out, &game, &trial);
        } else if (status == READ_NEEDS_INPUT) {
            const bool is_last = !trial.piece_size || trial.piece_size >= bytes.length;
            const Slice piece = {bytes.data, is_last ? bytes.length : trial.piece_size};
            reader_feed(&reader, piece, is_last);
            bytes = slice_from(bytes, piece.length);
        } else {
            return out;
        }
    }
}

void harness_require_equal(const char *what, Buffer one, Buffer other) {
    if (!slice_equal(buffer_slice(&one), buffer_slice(&other))) {
        fprintf(stderr, "BROKEN: %s\n--- one\n%s\n--- other\n%s\n--- end\n", what,
                buffer_text(&one), buffer_text(&other));
        abort();
    }
    buffer_free(&one);
    buffer_free(&other);
}

/* A text, and what is known of its games. */
typedef struct {
    Slice bytes;
    Format format;
    Buffer statuses;
    bool all_valid;
    CodeSet codes;
} Sample;

static Buffer render_sample(const Sample *sample, Rendering rendering, ExportStyle style) {
    return harness_render(
        sample->bytes, (Trial){.format = sample->format, .rendering = rendering, .style = style});
}

static Sample sample_of(Slice bytes, Format format) {
    Sample sample = {.bytes = bytes, .format = format};
    Buffer codes = render_sample(&sample, RENDER_CODES, (ExportStyle){0});
    for (size_t i = 0; i < codes.length; i++) {
        sample.codes |= CODE_BIT(codes.data[i]);
    }
    buffer_free(&codes);
    sample.statuses = render_sample(&sample, RENDER_STATUS, (ExportStyle){0});
    sample.all_valid = strspn(buffer_text(&sample.statuses), "v") == sample.statuses.length;
    return sample;
}

static void require(bool holds, const char *what, const Sample *source, const Sample *written) {
    if (!holds) {
        fprintf(stderr, "BROKEN: %s\n--- source\n%.*s\n--- written\n%.*s\n--- end\n", what,
                (int)source->bytes.length, source->bytes.data, (int)written->bytes.length,
                written->bytes.data);
        abort();
    }
}

static void require_round_trip(const Sample *source, Rendering writer, ExportStyle style) {
    Buffer text = render_sample(source, writer, style);
    Sample written =
        sample_of(buffer_slice(&text), writer == RENDER_CSV ? FORMAT_TABLE : FORMAT_PGN);
    require(slice_equal(buffer_slice(&source->statuses), buffer_slice(&written.statuses)),
            "writing keeps every game and its verdict", source, &written);
    require(!source->all_valid || !(source->codes & UNREAD_CODES) || written.codes & UNREAD_CODES,
            "writing keeps a warning of unread text", source, &written);
    if (source->all_valid && !style.annotate) {
        harness_require_equal("converting keeps the main line",
                              render_sample(source, RENDER_MAIN_LINE, style),
                              render_sample(&written, RENDER_MAIN_LINE, style));
    }
    /* Closing what was left open, or marking a cell as unread, changes the findings. */
    const CodeSet unsettled = CODE_BIT(CODE_SYNTAX) | CODE_BIT(CODE_UNCLOSED_COMMENT) |
                              CODE_BIT(CODE_MISSING_RESULT) | UNREAD_CODES;
    const bool is_copy = source->format == FORMAT_PGN && !style.annotate;
    if (writer == RENDER_PGN && (is_copy || !((source->codes | written.codes) & unsettled))) {
        Buffer again = render_sample(&written, writer, style);
        require(slice_equal(written.bytes, buffer_slice(&again)), "writing again changes nothing",
                &written, &(Sample){.bytes = buffer_slice(&again)});
        buffer_free(&again);
    }
    buffer_free(&written.statuses);
    buffer_free(&text);
}

void harness_require_round_trips(Slice bytes, Format format) {
    harness_require_equal(
        "the size of the pieces does not matter",
        harness_render(bytes, (Trial){.format = format, .rendering = RENDER_DUMP}),
        harness_render(bytes, (Trial){.format = format,
                                      .rendering = RENDER_DUMP,
                                      .piece_size = 1 + bytes.length % 7}));
    Sample source = sample_of(bytes, format);
    /* A NUL that moves into the first 4 KiB makes a file binary, and the commands refuse to write a
     * game past a limit. */
    if (!memchr(bytes.data, '\0', bytes.length) && !(source.codes & CODE_BIT(CODE_LIMIT))) {
        require_round_trip(&source, RENDER_PGN, (ExportStyle){0});
        require_round_trip(&source, RENDER_PGN, (ExportStyle){.annotate = true});
        require_round_trip(&source, RENDER_CSV, (ExportStyle){0});
    }
    buffer_free(&source.statuses);
    /* A search for repairs takes as long as all the rest many times over. */
    const Rendering last = bytes.length % 16 ? RENDER_PAGE : RENDER_REPAIRS;
    for (Rendering rendering = RENDER_PAGE; rendering <= last; rendering++) {
        Buffer out =
            harness_render(bytes, (Trial){.format = format,
                                          .rendering = rendering,
                                          .options = {.pedantic = codes_with(CODE_IS_PEDANTIC)}});
        buffer_free(&out);
    }
}
