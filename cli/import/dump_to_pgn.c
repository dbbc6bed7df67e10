/* Writes a document as the PGN that its author might have written: tags, numbered moves in their
 * own spelling, comments and variations. The ordinary parser and judge then do the rest. A faulty
 * game is later copied from this text, so it is laid out for people to read. */
#include "cli/import/dump_to_pgn.h"

#include "cli/output/escape.h"
#include "cli/output/games/dump_unplayed.h"
#include "parser/record/word.h"

#include <inttypes.h>

enum { LINE_WIDTH = 68 }; /* a line ends after the word that passes it */

typedef struct {
    Imported *imported;
    Buffer *out;
    const Document *document;
    const PgnPlan *plan;
    size_t line_start;
    bool after_move; /* so Black's next move needs no number */
    Buffer scratch;
} PgnWriter;

static Slice text_of(const PgnWriter *writer, const Node *node) {
    return node ? text_trim(node_text(writer->document, node)) : slice_of("");
}

static void end_line(PgnWriter *writer) {
    if (writer->out->length > writer->line_start) {
        buffer_add_char(writer->out, '\n');
        writer->line_start = writer->out->length;
    }
}

/* Makes room for the next word, which comes from `source`. */
static void start_word(PgnWriter *writer, const Node *source) {
    Buffer *const out = writer->out;
    if (out->length - writer->line_start > LINE_WIDTH) {
        end_line(writer);
    } else if (out->length > writer->line_start && out->data[out->length - 1] != '(') {
        buffer_add_char(out, ' ');
    }
    writer->after_move = false;
    imported_mark(writer->imported, source->place);
}

/* Line ends, and the characters in `unfit`, become spaces. */
static void add_on_one_line(Buffer *out, Slice text, const char *unfit) {
    const size_t start = out->length;
    buffer_add(out, text);
    for (size_t i = start; i < out->length; i++) {
        if (out->data[i] == '\n' || out->data[i] == '\r' || is_one_of(out->data[i], unfit)) {
            out->data[i] = ' ';
        }
    }
}

static bool is_one_move(Slice text) {
    const Word word = word_read(text, false);
    return word.token.kind == TOKEN_MOVE && word.token.end == text.length;
}

/* Text that the dump holds as PGN. A comment to the end of the line must take nothing more. */
static void add_pgn_text(PgnWriter *writer, Slice text) {
    if (writer->plan->fences_text && !is_one_move(text)) {
        dump_add_unread_text(writer->out, text);
        return;
    }
    const size_t start = writer->out->length;
    buffer_add(writer->out, text);
    for (size_t i = start; i < writer->out->length; i++) {
        if (writer->out->data[i] == '\r') {
            writer->out->data[i] = '\n';
        }
    }
    if (text_find(text, ';', '%', '[') < text.length) {
        end_line(writer);
    }
}

static void write_pgn_text(PgnWriter *writer, const Node *node) {
    const Slice text = text_of(writer, node);
    if (!text.length) {
        return;
    }
    if (text.data[0] == '%') {
        end_line(writer);
    }
    start_word(writer, node);
    add_pgn_text(writer, text);
}

static void write_comment(PgnWriter *writer, const Node *comment) {
    const Slice text = text_of(writer, comment);
    const bool fits_braces = text_find_char(text, '}') == text.length;
    start_word(writer, comment);
    buffer_add_text(writer->out, fits_braces ? "{" : "; ");
    add_on_one_line(writer->out, text, "");
    if (fits_braces) {
        buffer_add_char(writer->out, '}');
    } else {
        end_line(writer);
    }
}

static bool is_tag_name(Slice name) {
    for (size_t i = 0; i < name.length; i++) {
        const char c = name.data[i];
        if (!is_letter(c) && !is_digit(c) && !is_one_of(c, "_-+#=")) {
            return false;
        }
    }
    return name.length > 0;
}

static void write_tag(PgnWriter *writer, const Node *source, Slice name, Slice value) {
    start_word(writer, source);
    Buffer *const line = buffer_cleared(&writer->scratch);
    if (writer->plan->fences_text && !is_tag_name(name)) {
        buffer_add(line, name);
        buffer_add_char(line, ' ');
        buffer_add(line, value);
        dump_add_unread_text(writer->out, buffer_slice(line));
    } else {
        buffer_add_char(line, '[');
        buffer_add(line, name);
        buffer_add_char(line, ' ');
        escape_pgn_value(line, value);
        buffer_add_char(line, ']');
        add_on_one_line(writer->out, buffer_slice(line), "");
    }
    end_line(writer);
}

static bool has_tag(const Document *document, Node *tags, TagId id) {
    FOR_EACH_ITEM(tag, tags) {
        if (tag_id(node_key(document, tag)) == id) {
            return true;
        }
    }
    return false;
}

/* Leaves out the known tags that `replaced` marks. Stray text would end the tags, so the names that
 * become that are left for a second call, with `stray`. */
static void write_tags_of(PgnWriter *writer, Node *tags, const bool *replaced, bool stray) {
    FOR_EACH_ITEM(tag, tags) {
        const Slice name = node_key(writer->document, tag);
        const bool is_stray = writer->plan->fences_text && !is_tag_name(name);
        if (is_stray == stray && !(replaced && replaced[tag_id(name)])) {
            write_tag(writer, tag, name, node_text(writer->document, tag));
        }
    }
}

static void write_all_tags(PgnWriter *writer, Node *game, bool stray) {
    Node *const implied = dump_field(game, FIELD_IMPLIED_TAGS);
    Node *const repeated = dump_field(game, FIELD_REPEATED_TAGS);
    bool replaced[TAG_OTHER + 1] = {false};
    for (TagId id = TAG_EVENT; implied && id < TAG_OTHER; id++) {
        replaced[id] = has_tag(writer->document, implied, id);
    }
    write_tags_of(writer, dump_field(game, FIELD_TAGS), replaced, stray);
    write_tags_of(writer, implied, NULL, stray);
    FOR_EACH_ITEM(tags, repeated) {
        write_tags_of(writer, tags, NULL, stray);
    }
}

static void write_header(PgnWriter *writer, Node *game) {
    const size_t start = writer->out->length;
    write_all_tags(writer, game, false);
    if (writer->plan->start_is_fen) {
        const Node *const fen = dump_field(game, FIELD_START);
        write_tag(writer, fen, TAG_NAMES[TAG_FEN], text_of(writer, fen));
    }
    if (writer->plan->needs_tag && writer->out->length == start) {
        write_tag(writer, game, TAG_NAMES[TAG_EVENT], slice_of("?"));
    }
    if (writer->out->length > start) {
        buffer_add_char(writer->out, '\n');
        writer->line_start = writer->out->length;
    }
    write_all_tags(writer, game, true);
}

/* A square that both boards fill, or a row of the wrong length, makes a FEN that cannot be read. */
static void add_fen_row(Buffer *out, Slice on_a, Slice on_b) {
    uint64_t empty = 0;
    if (on_a.length != 8 || on_b.length != 8) {
        buffer_add_char(out, '?');
        return;
    }
    for (size_t file = 0; file < 8; file++) {
        const char a = on_a.data[file];
        const char b = on_b.data[file];
        if (a == '.' && b == '.') {
            empty++;
            continue;
        }
        if (empty) {
            buffer_add_number(out, empty);
            empty = 0;
        }
        if (a != '.') {
            buffer_add_char(out, (char)(is_letter(a) ? a : '?'));
        }
        if (b != '.') {
            buffer_add_char(out, '|');
            buffer_add_char(out, (char)(is_letter(b) ? b : '?'));
        }
    }
    if (empty) {
        buffer_add_number(out, empty);
    }
}

void dump_boards_as_fen(Buffer *out, const Document *document, Node *boards) {
    Node *const board_a = dump_field(boards, FIELD_BOARD_A);
    Node *const board_b = dump_field(boards, FIELD_BOARD_B);
    Node *row_a = node_next(board_a, NULL);
    Node *row_b = node_next(board_b, NULL);
    while (row_a && row_b) {
        add_fen_row(out, node_text(document, row_a), node_text(document, row_b));
        row_a = node_next(board_a, row_a);
        row_b = node_next(board_b, row_b);
        buffer_add_text(out, row_a || row_b ? "/" : "");
    }
}

static void write_claim(PgnWriter *writer, Node *claim) {
    Buffer *const out = writer->out;
    if (!claim || !claim->disagrees) {
        return;
    }
    start_word(writer, claim);
    if (claim->field == FIELD_SAN || claim->field == FIELD_UCI) {
        buffer_add_text(out, "{[%move ");
    } else if (dump_field_is_move_claim((DumpField)claim->field)) {
        buffer_add_text(out, "{[%move ");
        buffer_add(out, node_key(writer->document, claim));
        buffer_add_char(out, ' ');
    } else {
        buffer_add_text(out, claim->field == FIELD_ENDING ? "{[%ending " : "{[%fen ");
    }
    if (claim->field == FIELD_BOARDS) {
        dump_boards_as_fen(out, writer->document, claim);
    } else {
        add_on_one_line(out, text_of(writer, claim), "[]{}");
    }
    buffer_add_text(out, "]}");
}

static void write_claims(PgnWriter *writer, Node *map) {
    FOR_EACH_ITEM(claim, map) {
        write_claim(writer, claim);
    }
}

static void write_extra(PgnWriter *writer, Node *owner) {
    Node *const extra = dump_field(owner, FIELD_EXTRA);
    FOR_EACH_ITEM(item, extra) {
        write_pgn_text(writer, item);
    }
}

/* What a move's own text says besides the move: the "!" and "(=)" of "e4! (=)". A dump lists these
 * among the NAGs and comments too, and they must not be written twice. */
typedef struct {
    uint64_t nag;
    bool offers_draw;
} Suffixes;

static Suffixes suffixes_of(Slice text) {
    Suffixes suffixes = {0};
    while (text.length) {
        const Word word = word_read(text, false);
        suffixes.nag = word.nag ? word.nag : suffixes.nag;
        suffixes.offers_draw |= word.offers_draw;
        text = text_trim(slice_from(text, word.token.end));
    }
    return suffixes;
}

static bool is_nag(const PgnWriter *writer, const Node *node, uint64_t nag) {
    uint64_t number = 0;
    return nag && slice_is_number(text_of(writer, node), &number) && number == nag;
}

/* A script that takes the 1 out of the `nags` of "e4!" means the "!" to go. */
static Slice without_dropped_nag(const PgnWriter *writer, Node *move, Slice text) {
    Node *const nags = dump_field(move, FIELD_NAGS);
    if (!dump_field(move, FIELD_SAN) || !is_one_of(text.data[text.length - 1], "!?") ||
        !is_one_move(text)) {
        return text;
    }
    const uint64_t nag = suffixes_of(text).nag;
    FOR_EACH_ITEM(item, nags) {
        if (is_nag(writer, item, nag)) {
            return text;
        }
    }
    while (is_one_of(text.data[text.length - 1], "!?")) {
        text.length--;
    }
    return text;
}

static void write_nags(PgnWriter *writer, Node *move, uint64_t nag_in_text) {
    Node *const nags = dump_field(move, FIELD_NAGS);
    FOR_EACH_ITEM(nag, nags) {
        const Slice text = text_of(writer, nag);
        uint64_t number = 0;
        if (is_nag(writer, nag, nag_in_text)) {
            nag_in_text = 0;
        } else if (slice_is_number(text, &number)) {
            start_word(writer, nag);
            buffer_printf(writer->out, "$%" PRIu64, number);
        } else if (text.length) {
            const Word word = word_read(text, false);
            const bool is_glyph = word.token.kind == TOKEN_NAG && word.token.end == text.length;
            start_word(writer, nag);
            if (is_glyph) {
                buffer_add(writer->out, text);
            } else {
                dump_add_unread_text(writer->out, text);
            }
        }
    }
}

/* Whether `extra` holds the comment in its parentheses, as it does "(on board B)". */
static bool is_in_extra(const PgnWriter *writer, Node *move, Slice comment) {
    enum { MOST_SEARCHED = 8 };
    Node *const extra = dump_field(move, FIELD_EXTRA);
    Node *item = node_next(extra, NULL);
    for (int i = 0; item && i < MOST_SEARCHED; i++, item = node_next(extra, item)) {
        const Slice text = text_of(writer, item);
        if (text.length > 2 && text.data[0] == '(' &&
            slice_equal(text_trim((Slice){text.data + 1, text.length - 2}), comment)) {
            return true;
        }
    }
    return false;
}

/* Writes the comments that stand before the move, and returns the first of the others. */
static Node *write_leading_comments(PgnWriter *writer, Node *move) {
    Node *const comments = dump_field(move, FIELD_COMMENTS);
    Node *comment = node_next(comments, NULL);
    uint64_t leading = 0;
    slice_read_number(text_of(writer, dump_field(move, FIELD_LEADING_COMMENTS)), &leading);
    for (; comment && leading; leading--, comment = node_next(comments, comment)) {
        write_comment(writer, comment);
    }
    return comment;
}

static void write_later_comments(PgnWriter *writer, Node *move, Node *first, bool offer_in_text) {
    Node *const comments = dump_field(move, FIELD_COMMENTS);
    const bool has_extra = dump_field(move, FIELD_EXTRA) != NULL;
    for (Node *comment = first; comment; comment = node_next(comments, comment)) {
        const Slice text = text_of(writer, comment);
        if (offer_in_text && slice_is(text, "(=)")) {
            offer_in_text = false;
        } else if (!has_extra || !is_in_extra(writer, move, text)) {
            write_comment(writer, comment);
        }
    }
}

static void write_number(PgnWriter *writer, Counter counter) {
    buffer_add_number(writer->out, counter.number);
    buffer_add_text(writer->out, counter_dots(&counter));
}

/* Returns the text written. A move that is left empty is a gap. */
static Slice write_numbered_move(PgnWriter *writer, Node *move, Counter counter) {
    const Node *const spelling = dump_move_spelling(writer->document, move);
    Slice text = text_of(writer, spelling);
    text = text.length ? without_dropped_nag(writer, move, text) : slice_of("--");
    const bool needs_number = counter.side == WHITE || !writer->after_move;
    start_word(writer, spelling);
    if (needs_number && word_read(text, false).token.kind != TOKEN_NUMBER) {
        write_number(writer, counter);
        buffer_add_char(writer->out, ' ');
    }
    move->written_at = (uint32_t)writer->out->length;
    add_pgn_text(writer, text);
    writer->after_move = true;
    return text;
}

static void write_line(PgnWriter *writer, Node *line, Counter counter);

static void write_move(PgnWriter *writer, Node *move, Counter counter) {
    Node *const later_comments = write_leading_comments(writer, move);
    write_pgn_text(writer, dump_field(move, FIELD_UNPLAYED_BEFORE));
    const Slice text = write_numbered_move(writer, move, counter);
    if (move->kind != NODE_MAP) {
        return;
    }
    const Suffixes suffixes = suffixes_of(text);
    write_nags(writer, move, suffixes.nag);
    write_extra(writer, move);
    write_claims(writer, move);
    write_later_comments(writer, move, later_comments, suffixes.offers_draw);
    Node *const variations = dump_field(move, FIELD_VARIATIONS);
    FOR_EACH_ITEM(variation, variations) {
        if (node_next(variation, NULL)) {
            start_word(writer, variation);
            buffer_add_char(writer->out, '(');
            write_line(writer, variation, counter);
            buffer_add_char(writer->out, ')');
            writer->after_move = false;
        }
    }
    write_pgn_text(writer, dump_field(move, FIELD_UNPLAYED));
}

static void write_line(PgnWriter *writer, Node *line, Counter counter) {
    FOR_EACH_ITEM(move, line) {
        write_move(writer, move, counter);
        counter_step(&counter);
    }
}

static const Node *result_tag(const Document *document, Node *game) {
    Node *const tags = dump_field(game, FIELD_TAGS);
    FOR_EACH_ITEM(tag, tags) {
        if (tag_id(node_key(document, tag)) == TAG_RESULT) {
            return tag;
        }
    }
    return NULL;
}

/* Without a `result` the Result tag is repeated. One that cannot be read is kept as an error. */
static void write_result(PgnWriter *writer, Node *game) {
    const Node *const field = dump_field(game, FIELD_RESULT);
    const Node *const source = field ? field : result_tag(writer->document, game);
    const Slice text = text_of(writer, source);
    bool forfeit = false;
    const Outcome outcome = word_outcome(text, &forfeit);
    start_word(writer, source ? source : game);
    if (field && text.length && outcome == OUTCOME_ABSENT) {
        dump_add_unread_text(writer->out, text);
        buffer_add_char(writer->out, ' ');
    }
    if (field && outcome == OUTCOME_RESIGNS) {
        buffer_add_text(writer->out, "resigns");
    } else {
        buffer_add_text(writer->out, outcome_text(outcome));
    }
}

void dump_to_pgn(Imported *out, Document *document, const PgnPlan *plan) {
    Node *const game = document->nodes.items;
    Node *const moves = dump_field(game, FIELD_MOVES);
    Node *const comments = dump_field(game, FIELD_COMMENTS);
    PgnWriter writer = {.imported = out,
                        .out = &out->text,
                        .document = document,
                        .plan = plan,
                        .line_start = out->text.length};
    imported_mark(out, game->place);
    write_header(&writer, game);
    write_claim(&writer, dump_field(game, FIELD_START));
    FOR_EACH_ITEM(comment, comments) {
        write_comment(&writer, comment);
    }
    if (dump_field(game, FIELD_EXTRA)) { /* before any number, it could pass for a title */
        start_word(&writer, game);
        write_number(&writer, plan->first);
    }
    write_extra(&writer, game);
    write_pgn_text(&writer, dump_field(game, FIELD_UNPLAYED_BEFORE));
    write_line(&writer, moves, plan->first);
    write_pgn_text(&writer, moves); /* if they are all one string */
    write_claims(&writer, dump_field(game, FIELD_FINAL));
    write_claim(&writer, dump_field(game, FIELD_ENDING));
    if (plan->lacks_text) {
        start_word(&writer, plan->lacks_text);
        buffer_add_text(writer.out, "{[%incomplete] the dump lacks part of this game}");
    }
    write_pgn_text(&writer, dump_field(game, FIELD_UNPLAYED));
    if (!plan->omits_result) {
        write_result(&writer, game);
    }
    end_line(&writer);
    buffer_add_char(writer.out, '\n');
    out->failed |= writer.scratch.failed;
    buffer_free(&writer.scratch);
}
