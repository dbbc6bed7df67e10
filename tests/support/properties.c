/* Each property compares renderings: of an input, and of what a writer made of it. */
#include "tests/support/properties.h"

#include "parser/text/text.h"
#include "tests/support/library_user.h"
#include "tests/support/strict_pgn.h"

#include <stdio.h>

/* What the manual says that `convert` corrects in a sound game. */
static CodeSet corrected_codes(void) {
    static const Code CORRECTED[] = {CODE_FALSE_CHECK,    CODE_FALSE_CAPTURE, CODE_MOVE_NUMBER,
                                     CODE_MISSING_RESULT, CODE_OPEN_RESULT,   CODE_DUPLICATE_TAG,
                                     CODE_STALE_CASTLING};
    CodeSet set = {0};
    for (size_t i = 0; i < COUNT_OF(CORRECTED); i++) {
        code_set_add(&set, CORRECTED[i]);
    }
    return set;
}

static const struct {
    Rendering rendering;
    Format format;
    bool annotates;
    bool corrects;
} WRITERS[] = {
    [TRIP_THROUGH_PGN] = {RENDER_PGN, FORMAT_PGN, false, true},
    [TRIP_THROUGH_ANNOTATED_PGN] = {RENDER_PGN, FORMAT_PGN, true, false},
    [TRIP_THROUGH_CSV] = {RENDER_CSV, FORMAT_TABLE, false, true},
    [TRIP_THROUGH_DUMP] = {RENDER_DUMP, FORMAT_PARTS, false, false},
};

static void show(const char *heading, Slice text) {
    fprintf(stderr, "--- %s\n", heading);
    fwrite(text.data, 1, text.length, stderr);
    fputc('\n', stderr);
}

/* Frees both. */
static bool are_equal(const char *what, Buffer one, Buffer other) {
    const bool equal = slice_equal(buffer_slice(&one), buffer_slice(&other));
    if (!equal) {
        fprintf(stderr, "BROKEN: %s\n", what);
        show("one", buffer_slice(&one));
        show("other", buffer_slice(&other));
    }
    buffer_free(&one);
    buffer_free(&other);
    return equal;
}

static size_t find(Slice text, const char *word) {
    size_t at = 0;
    while (at < text.length && !slice_starts_with(slice_from(text, at), word)) {
        at++;
    }
    return at;
}

/* A dump says where its game and its findings stood, which is elsewhere the second time. */
static Buffer without_places(Slice dump) {
    Buffer out = {0};
    while (dump.length) {
        Slice game = text_next_item(&dump, '\n');
        game = slice_from(game, find(game, "\"status\":"));
        const size_t findings = find(game, ",\"findings\":[");
        buffer_add(&out, (Slice){game.data, findings});
        game = slice_from(game, findings);
        buffer_add(&out, slice_from(game, find(game, "],\"comments\":[")));
    }
    return out;
}

static bool is_stable(Slice written, Trial writing, bool is_first) {
    Buffer again = harness_render(written, writing);
    Buffer once = {0};
    if (writing.rendering == RENDER_DUMP) {
        /* The first reading makes tags of `implied_tags`, so it is the next that changes nothing.
         */
        if (is_first && find(written, "\"implied_tags\":") < written.length) {
            const bool holds = is_stable(buffer_slice(&again), writing, false);
            buffer_free(&again);
            return holds;
        }
        Buffer second = again;
        once = without_places(written);
        again = without_places(buffer_slice(&second));
        buffer_free(&second);
    } else {
        buffer_add(&once, written);
    }
    return are_equal("writing again changes nothing", once, again);
}

static bool is_well_formed(Slice written, Rendering rendering) {
    const char *const fault =
        rendering == RENDER_PGN || rendering == RENDER_REPAIRS ? strict_pgn_fault(written) : NULL;
    if (fault) {
        fprintf(stderr, "BROKEN: what is written is well-formed: %s\n", fault);
    }
    return !fault;
}

static Trial writing_by(Property writer, Format format, Slice bytes) {
    const bool annotates = WRITERS[writer].annotates;
    return (Trial){
        .format = format,
        .rendering = WRITERS[writer].rendering,
        .style = {.annotate = annotates, .positions = annotates && bytes.length % 8 == 0}};
}

static bool survives_trip(Property writer, Slice bytes, Format format) {
    const bool corrects = WRITERS[writer].corrects;
    bool is_past_limit = false;
    Buffer before =
        harness_render(bytes, (Trial){.format = format,
                                      .rendering = RENDER_FINDINGS,
                                      .corrected = corrects ? corrected_codes() : (CodeSet){{0}},
                                      .skips_variations = writer == TRIP_THROUGH_CSV,
                                      .is_partial = &is_past_limit});
    if (is_past_limit) { /* the commands refuse to write such a game */
        buffer_free(&before);
        return true;
    }
    Trial writing = writing_by(writer, format, bytes);
    Buffer text = harness_render(bytes, writing);
    const Slice written = buffer_slice(&text);
    writing.format = WRITERS[writer].format;
    /* Of those findings, only a "*" that the author wrote after a mate may be left. */
    Trial reading = {.format = writing.format, .rendering = RENDER_FINDINGS};
    if (corrects) {
        code_set_add(&reading.corrected, CODE_OPEN_RESULT);
    }
    const bool holds =
        are_equal("the findings come back", before, harness_render(written, reading)) &&
        is_stable(written, writing, true) && is_well_formed(written, writing.rendering);
    if (!holds) {
        show("written", written);
    }
    buffer_free(&text);
    return holds;
}

/* The manual has it that [%finding] and [%upheld] comments are replaced, that [quote=Ada] is only
 * layout, and that some fields of a dump are not read. */
static bool planted_word_is_written(Slice bytes, Format format) {
    static const char *const PLANTINGS[] = {" Zyzzyva ", "\nZyzzyva\n", ",Zyzzyva,", ",,Zyzzyva",
                                            "Zyzzyva"};
    if (format == FORMAT_PARTS || slice_contains_nocase(bytes, "%finding") ||
        slice_contains_nocase(bytes, "%upheld") || slice_contains_nocase(bytes, "[quote")) {
        return true;
    }
    uint64_t choice = slice_hash(bytes) >> 8;
    const Property writer = (Property)(choice % COUNT_OF(WRITERS));
    choice /= COUNT_OF(WRITERS);
    const char *const planting = PLANTINGS[choice % COUNT_OF(PLANTINGS)];
    const size_t at = choice / COUNT_OF(PLANTINGS) % (bytes.length + 1);
    Buffer planted = {0};
    buffer_add(&planted, (Slice){bytes.data, at});
    buffer_add_text(&planted, planting);
    buffer_add(&planted, slice_from(bytes, at));
    bool is_partial = false;
    Trial writing = writing_by(writer, format, bytes);
    writing.is_partial = &is_partial;
    Buffer text = harness_render(buffer_slice(&planted), writing);
    /* Input with no game is the error no-games. In UTF-16 the word's bytes spell another. */
    const bool may_be_utf16 = memchr(bytes.data, '\0', bytes.length) ||
                              slice_starts_with(bytes, "\xFE\xFF") ||
                              slice_starts_with(bytes, "\xFF\xFE");
    Buffer games = harness_render(buffer_slice(&planted),
                                  (Trial){.format = format, .rendering = RENDER_STATUS});
    const bool holds = !games.length || is_partial || may_be_utf16 ||
                       slice_contains_nocase(buffer_slice(&text), "Zyzzyva");
    if (!holds) {
        fprintf(stderr, "BROKEN: a planted word is written\n");
        show("planted", buffer_slice(&planted));
        show("written", buffer_slice(&text));
    }
    buffer_free(&games);
    buffer_free(&planted);
    buffer_free(&text);
    return holds;
}

static bool cuts_do_not_matter(Slice bytes, Format format) {
    bool is_refused[2] = {false, false};
    Trial trial = {.format = format, .rendering = RENDER_DUMP, .is_refused = &is_refused[0]};
    Buffer whole = harness_render(bytes, trial);
    trial.piece_size = 1 + bytes.length % 7;
    trial.is_refused = &is_refused[1];
    Buffer in_pieces = harness_render(bytes, trial);
    /* libyaml looks ahead for control characters, so it may refuse a whole dump sooner. */
    if (is_refused[0] && is_refused[1] && whole.length < in_pieces.length) {
        in_pieces.length = whole.length;
    }
    return are_equal("the size of the pieces does not matter", whole, in_pieces) &&
           is_refused[0] == is_refused[1];
}

static bool page_and_repair_are_written(Slice bytes, Format format) {
    Trial trial = {.format = format, .rendering = bytes.length % 4 ? RENDER_PAGE : RENDER_REPAIRS};
    for (Code code = 0; code < CODE_COUNT; code++) {
        options_want(&trial.options, code);
    }
    Buffer text = harness_render(bytes, trial);
    const bool holds = !text.failed && is_well_formed(buffer_slice(&text), trial.rendering);
    buffer_free(&text);
    return holds;
}

/* Under the sanitizers this also shows that each string of the public reader is live memory. */
static bool library_agrees(Slice bytes, Format format) {
    static const char *const FORMS[] = {
        [FORMAT_PGN] = "pgn", [FORMAT_TABLE] = "csv", [FORMAT_EPD] = "epd"};
    if (format == FORMAT_PARTS) { /* the library reads no dumps */
        return true;
    }
    LibraryOutput output = library_read_all(bytes, FORMS[format]);
    bool is_partial = false;
    Trial trial = {.format = format,
                   .rendering = RENDER_TAGS,
                   .options.proof_nodes = 2000,
                   .is_partial = &is_partial};
    const bool has_tags =
        are_equal("the library gives the tags", output.tags, harness_render(bytes, trial));
    if (is_partial) {
        buffer_free(&output.pgn);
        return has_tags && output.is_partial;
    }
    trial.rendering = RENDER_PGN;
    return are_equal("the library writes the same PGN", output.pgn, harness_render(bytes, trial)) &&
           has_tags;
}

bool property_holds(Property property, Slice bytes, Format format) {
    bool holds = false;
    switch (property) {
    case PLANTED_WORD_IS_WRITTEN: holds = planted_word_is_written(bytes, format); break;
    case CUTS_DO_NOT_MATTER: holds = cuts_do_not_matter(bytes, format); break;
    case PAGE_AND_REPAIR_ARE_WRITTEN: holds = page_and_repair_are_written(bytes, format); break;
    case LIBRARY_AGREES: holds = library_agrees(bytes, format); break;
    default: holds = survives_trip(property, bytes, format);
    }
    if (!holds) {
        show("source", bytes);
        fprintf(stderr, "--- end of property %d in format %d\n", (int)property, (int)format);
    }
    return holds;
}
