#include "tests/support/harness.h"

#include "cli/output/games/dump.h"
#include "cli/output/games/pgn.h"
#include "cli/output/games/repairs.h"
#include "cli/output/pages/page.h"
#include "parser/text/decode.h"

#include <stdio.h>
#include <stdlib.h>

static void render_tags(Buffer *out, const Game *game, Buffer *scratch) {
    Tree tree;
    tree_begin(&tree, out, TREE_JSON);
    dump_tags(&tree, game->record, scratch);
    tree_end(&tree);
}

static void render(Buffer *out, Game *game, const Trial *trial) {
    Buffer scratch[2] = {{0}, {0}};
    Export export;
    export_start(&export, game->record, game->verdict, &trial->style, scratch);
    switch (trial->rendering) {
    case RENDER_PGN: pgn_write(out, &export, &trial->options); break;
    case RENDER_CSV: csv_write(out, &export, &trial->options); break;
    case RENDER_DUMP: dump_game(out, game, &(DumpStyle){.format = TREE_JSON}, scratch); break;
    case RENDER_PAGE: page_write_game(out, game, scratch); break;
    case RENDER_STATUS: buffer_add_char(out, STATUS_NAMES[game->verdict->status][0]); break;
    case RENDER_CODES:
        for (size_t i = 0; i < game->verdict->findings.count; i++) {
            buffer_add_char(out, (char)game->verdict->findings.items[i].code);
        }
        break;
    case RENDER_TAGS: render_tags(out, game, scratch); break;
    case RENDER_REPAIRS:
        if (repair_is_needed(game->record, game->verdict) && game->number == 1) {
            repairs_write_hint(out, game);
        }
        break;
    case RENDER_MAIN_LINE:
        dump_fens(out, game, false);
        buffer_add_text(out, outcome_text(verdict_result(game->verdict)));
    }
    export_free(&export);
    buffer_free(&scratch[0]);
    buffer_free(&scratch[1]);
}

Buffer harness_render(Slice bytes, Trial trial) {
    static Batch batch; /* kept, as a worker keeps it: its table of words is costly to make */
    Buffer out = {0};
    Decoder decoder;
    Stream stream = {0};
    Judge judge = {0};
    decoder_init(&decoder, NULL);
    stream_start(&stream, trial.format);
    do {
        const Slice piece = {bytes.data, trial.piece_size && trial.piece_size < bytes.length
                                             ? trial.piece_size
                                             : bytes.length};
        bytes = slice_from(bytes, piece.length);
        batch.last = !decoder_feed(&decoder, piece, !bytes.length, buffer_cleared(&batch.text)) ||
                     !bytes.length;
        stream_advance(&stream, &batch);
        for (size_t i = 0; i < batch.records.records.count; i++) {
            Game game = batch_game(&batch, i, "-");
            game.verdict = &judge.verdict;
            judge_game(&judge, game.record, &trial.options);
            render(&out, &game, &trial);
        }
    } while (!batch.last);
    decoder_free(&decoder);
    stream_free(&stream);
    judge_free(&judge);
    return out;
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

static void require_same(const char *what, Rendering rendering, Slice bytes, Format format,
                         Slice written, Format written_format) {
    harness_require_equal(
        what, harness_render(bytes, (Trial){.format = format, .rendering = rendering}),
        harness_render(written, (Trial){.format = written_format, .rendering = rendering}));
}

static bool has_finding(Slice bytes, Format format, CodeSet codes) {
    Buffer raised = harness_render(bytes, (Trial){.format = format, .rendering = RENDER_CODES});
    bool found = false;
    for (size_t i = 0; i < raised.length; i++) {
        found |= (codes & CODE_BIT(raised.data[i])) != 0;
    }
    buffer_free(&raised);
    return found;
}

static void require_pgn_round_trip(Slice bytes, Format format, ExportStyle style, bool all_valid) {
    Buffer written = harness_render(bytes, (Trial){.format = format, .style = style});
    const Slice text = buffer_slice(&written);
    require_same("writing keeps every game and its verdict", RENDER_STATUS, bytes, format, text,
                 FORMAT_PGN);
    if (all_valid && !style.annotate) {
        require_same("converting keeps the main line", RENDER_MAIN_LINE, bytes, format, text,
                     FORMAT_PGN);
    }
    /* Unreadable words may join or part when they are written out, and be numbered differently. */
    if (!has_finding(bytes, format, CODE_BIT(CODE_SYNTAX) | CODE_BIT(CODE_UNCLOSED_COMMENT))) {
        harness_require_equal("writing again changes nothing", written,
                              harness_render(text, (Trial){.format = FORMAT_PGN, .style = style}));
    } else {
        buffer_free(&written);
    }
}

void harness_require_round_trips(Slice bytes, Format format) {
    harness_require_equal(
        "the size of the pieces does not matter",
        harness_render(bytes, (Trial){.format = format, .rendering = RENDER_DUMP}),
        harness_render(bytes, (Trial){.format = format,
                                      .rendering = RENDER_DUMP,
                                      .piece_size = 1 + bytes.length % 7}));
    Buffer verdicts = harness_render(bytes, (Trial){.format = format, .rendering = RENDER_STATUS});
    const bool all_valid = strspn(buffer_text(&verdicts), "v") == verdicts.length;
    buffer_free(&verdicts);
    /* A NUL that moves into the first 4 KiB makes a file binary, and the commands refuse to write a
     * game past a limit. */
    if (!memchr(bytes.data, '\0', bytes.length) &&
        !has_finding(bytes, format, CODE_BIT(CODE_LIMIT))) {
        require_pgn_round_trip(bytes, format, (ExportStyle){0}, all_valid);
        require_pgn_round_trip(bytes, format, (ExportStyle){.annotate = true}, all_valid);
    }
    Buffer sheet = harness_render(bytes, (Trial){.format = format, .rendering = RENDER_CSV});
    if (all_valid && !memchr(bytes.data, '\0', bytes.length)) {
        require_same("a sheet keeps the main line", RENDER_MAIN_LINE, bytes, format,
                     buffer_slice(&sheet), FORMAT_TABLE);
    }
    buffer_free(&sheet);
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
