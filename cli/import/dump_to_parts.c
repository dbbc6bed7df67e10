/* Hands a document to the parser as parts, in the order of play. Its strings go as they are: a
 * comment is a comment whatever it holds, and PGN text ends where its string does. */
#include "cli/import/dump_to_parts.h"

#include "parser/parts.h"

typedef struct {
    Imported *imported;
    Buffer *out;
    const Document *document;
    const PartsPlan *plan;
} PartWriter;

static Slice text_of(const PartWriter *writer, const Node *node) {
    return node ? text_trim(node_text(writer->document, node)) : slice_of("");
}

static void open_part(PartWriter *writer, PartKind kind, const Node *source) {
    imported_mark(writer->imported, source->place);
    buffer_add_char(writer->out, (char)kind);
}

/* A carriage return, and the characters in `unfit`, become `instead`. */
static void add_text(PartWriter *writer, Slice text, const char *unfit, char instead) {
    Buffer *const out = writer->out;
    const size_t start = out->length;
    buffer_add(out, text);
    for (size_t i = start; i < out->length; i++) {
        if (out->data[i] == PART_END || is_one_of(out->data[i], unfit)) {
            out->data[i] = instead;
        }
    }
}

static void write_part(PartWriter *writer, PartKind kind, const Node *source, Slice text) {
    open_part(writer, kind, source);
    if (kind == PART_MOVETEXT) { /* a '%' is an escape only at the start of a line */
        buffer_add_repeated(writer->out, '\n', slice_starts_with(text, "%"));
        add_text(writer, text, "", '\n');
    } else {
        add_text(writer, text, "\n", ' ');
    }
    buffer_add_char(writer->out, PART_END);
}

static void write_movetext(PartWriter *writer, const Node *node) {
    const Slice text = text_of(writer, node);
    if (text.length) {
        write_part(writer, PART_MOVETEXT, node, text);
    }
}

static void write_comment(PartWriter *writer, const Node *comment) {
    write_part(writer, writer->plan->suspects_comments ? PART_SUSPECT_COMMENT : PART_COMMENT,
               comment, text_of(writer, comment));
}

/* For a value that should be a NAG or a result. The judge makes an error of it. */
static void write_unread(PartWriter *writer, const Node *node) {
    open_part(writer, PART_COMMENT, node);
    buffer_add_text(writer->out, "[%unread text] ");
    add_text(writer, text_of(writer, node), "\n", ' ');
    buffer_add_char(writer->out, PART_END);
}

static void write_tag(PartWriter *writer, const Node *source, Slice name, Slice value) {
    const bool is_broken = !tag_is_name(name);
    open_part(writer, is_broken ? PART_BROKEN_TAG : PART_TAG, source);
    buffer_add_text(writer->out, is_broken ? "[" : "");
    add_text(writer, name, "\n", ' ');
    buffer_add_text(writer->out, is_broken ? " \"" : " ");
    add_text(writer, value, "\n", ' ');
    buffer_add_text(writer->out, is_broken ? "\"]" : "");
    buffer_add_char(writer->out, PART_END);
}

static const Node *find_tag(const Document *document, Node *tags, TagId id) {
    FOR_EACH_ITEM(tag, tags) {
        if (tag_id(node_key(document, tag)) == id) {
            return tag;
        }
    }
    return NULL;
}

/* Leaves out the known tags that `replaced` marks. */
static void write_tags_of(PartWriter *writer, Node *tags, const bool *replaced) {
    FOR_EACH_ITEM(tag, tags) {
        const Slice name = node_key(writer->document, tag);
        if (!replaced || !replaced[tag_id(name)]) {
            write_tag(writer, tag, name, node_text(writer->document, tag));
        }
    }
}

static void write_tags(PartWriter *writer, Node *game) {
    Node *const implied = dump_field(game, FIELD_IMPLIED_TAGS);
    Node *const repeated = dump_field(game, FIELD_REPEATED_TAGS);
    bool replaced[TAG_OTHER + 1] = {false};
    for (TagId id = TAG_EVENT; implied && id < TAG_OTHER; id++) {
        replaced[id] = find_tag(writer->document, implied, id) != NULL;
    }
    write_tags_of(writer, dump_field(game, FIELD_TAGS), replaced);
    write_tags_of(writer, implied, NULL);
    FOR_EACH_ITEM(tags, repeated) {
        write_tags_of(writer, tags, NULL);
    }
    if (writer->plan->start_is_fen) {
        const Node *const fen = dump_field(game, FIELD_START);
        write_tag(writer, fen, TAG_NAMES[TAG_FEN], text_of(writer, fen));
    }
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

static void write_claim(PartWriter *writer, Node *claim) {
    Buffer *const out = writer->out;
    if (!claim || !claim->disagrees) {
        return;
    }
    open_part(writer, PART_COMMENT, claim);
    if (claim->field == FIELD_SAN || claim->field == FIELD_UCI) {
        buffer_add_text(out, "[%move ");
    } else if (dump_field_is_move_claim((DumpField)claim->field)) {
        buffer_add_text(out, "[%move ");
        buffer_add(out, node_key(writer->document, claim));
        buffer_add_char(out, ' ');
    } else {
        buffer_add_text(out, claim->field == FIELD_ENDING ? "[%ending " : "[%fen ");
    }
    if (claim->field == FIELD_BOARDS) {
        dump_boards_as_fen(out, writer->document, claim);
    } else {
        add_text(writer, text_of(writer, claim), "[]\n", ' ');
    }
    buffer_add_char(out, ']');
    buffer_add_char(out, PART_END);
}

static void write_claims(PartWriter *writer, Node *map) {
    FOR_EACH_ITEM(claim, map) {
        write_claim(writer, claim);
    }
}

static bool is_one_move(Slice text) {
    const Word word = word_read(text, false);
    return word.token.kind == TOKEN_MOVE && word.token.end == text.length;
}

/* What a move's own text says besides the move: the "!" and "(=)" of "e4! (=)". A dump lists these
 * among the NAGs and comments too, and they must not be written twice. */
typedef struct {
    uint8_t nags[UINT8_MAX + 1]; /* how often it has each, as "de? e.p.?" has two */
    size_t offers;
} Suffixes;

static Suffixes suffixes_of(Slice text) {
    Suffixes suffixes = {0};
    while (text.length) {
        const Word word = word_read(text, false);
        if (word.nag) {
            suffixes.nags[word.nag]++;
        }
        suffixes.offers += word.offers_draw;
        text = text_trim(slice_from(text, word.token.end));
    }
    return suffixes;
}

static bool is_nag(const PartWriter *writer, const Node *node, uint64_t nag) {
    uint64_t number = 0;
    return nag && slice_is_number(text_of(writer, node), &number) && number == nag;
}

/* A script that takes the 1 out of the `nags` of "e4!" means the "!" to go. */
static Slice without_dropped_nag(const PartWriter *writer, Node *move, Slice text) {
    Node *const nags = dump_field(move, FIELD_NAGS);
    if (!dump_field(move, FIELD_SAN) || !is_one_of(text.data[text.length - 1], "!?") ||
        !is_one_move(text)) {
        return text;
    }
    const uint64_t nag = word_read(text, false).nag;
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

static bool is_glyph(Slice text) {
    const Token token = word_read(text, false).token;
    return token.kind == TOKEN_NAG && token.end == text.length;
}

static void write_nags(PartWriter *writer, Node *move, Suffixes *in_text) {
    Node *const nags = dump_field(move, FIELD_NAGS);
    FOR_EACH_ITEM(nag, nags) {
        const Slice text = text_of(writer, nag);
        uint64_t number = 0;
        const bool is_number = slice_is_number(text, &number);
        if (is_number && number < COUNT_OF(in_text->nags) && in_text->nags[number]) {
            in_text->nags[number]--;
        } else if (is_number) {
            open_part(writer, PART_MOVETEXT, nag);
            buffer_add_char(writer->out, '$');
            buffer_add_number(writer->out, number);
            buffer_add_char(writer->out, PART_END);
        } else if (!text.length || is_glyph(text)) {
            write_movetext(writer, nag);
        } else {
            write_unread(writer, nag);
        }
    }
}

/* An item of `extra` such as "(on board B)", which is among the comments too. */
static bool is_remark(Slice text) {
    return text.length > 2 && text.data[0] == '(' && text.data[text.length - 1] == ')';
}

static Node *next_remark(const PartWriter *writer, Node *extra, Node *item) {
    do {
        item = node_next(extra, item);
    } while (item && !is_remark(text_of(writer, item)));
    return item;
}

/* Writes the comments that stand before the move, and returns the first of the others. */
static Node *write_leading_comments(PartWriter *writer, Node *move) {
    Node *const comments = dump_field(move, FIELD_COMMENTS);
    Node *comment = node_next(comments, NULL);
    uint64_t leading = 0;
    slice_read_number(text_of(writer, dump_field(move, FIELD_LEADING_COMMENTS)), &leading);
    for (; comment && leading; leading--, comment = node_next(comments, comment)) {
        write_comment(writer, comment);
    }
    return comment;
}

/* A remark takes the place of the comment with its words. */
static void write_later_comments(PartWriter *writer, Node *move, Node *first,
                                 size_t offers_in_text) {
    Node *const comments = dump_field(move, FIELD_COMMENTS);
    Node *const extra = dump_field(move, FIELD_EXTRA);
    Node *remark = next_remark(writer, extra, NULL);
    for (Node *comment = first; comment; comment = node_next(comments, comment)) {
        const Slice text = text_of(writer, comment);
        const Slice words = text_of(writer, remark);
        if (offers_in_text && slice_is(text, "(=)")) {
            offers_in_text--;
        } else if (remark &&
                   slice_equal(text_trim((Slice){words.data + 1, words.length - 2}), text)) {
            write_part(writer, PART_REMARK, remark, words);
            remark = next_remark(writer, extra, remark);
        } else {
            write_comment(writer, comment);
        }
    }
    for (; remark; remark = next_remark(writer, extra, remark)) {
        write_movetext(writer, remark);
    }
}

/* Returns the text written. A move that is left empty is a gap. */
static Slice write_spelling(PartWriter *writer, Node *move) {
    const Node *const spelling = dump_move_spelling(writer->document, move);
    Slice text = text_of(writer, spelling);
    text = text.length ? without_dropped_nag(writer, move, text) : slice_of("--");
    move->written_at = (uint32_t)writer->out->length;
    write_part(writer, PART_MOVETEXT, spelling, text);
    return text;
}

/* The length of the text up to the end of the variation that it starts with, after any comments in
 * braces; 0 if it starts otherwise, or has what `dump` does not write. */
static size_t first_variation_length(Slice text) {
    size_t depth = 0;
    for (size_t at = 0; at < text.length && text.data[at] != ';'; at++) {
        const char c = text.data[at];
        if (c == '{') {
            at += text_find_char(slice_from(text, at), '}');
        } else if (!depth && !is_one_of(c, "( ")) {
            break;
        }
        depth += c == '(';
        if (c == ')' && --depth == 0) {
            return at + 1;
        }
    }
    return 0;
}

static void write_line(PartWriter *writer, Node *line);

/* An empty list keeps the place of the next variation of `unplayed`. */
static void write_variations(PartWriter *writer, Node *move) {
    Node *const variations = dump_field(move, FIELD_VARIATIONS);
    const Node *const unplayed = dump_field(move, FIELD_UNPLAYED);
    Slice text = text_of(writer, unplayed);
    bool has_more = true;
    FOR_EACH_ITEM(variation, variations) {
        if (node_next(variation, NULL)) {
            write_part(writer, PART_OPEN, variation, slice_of(""));
            write_line(writer, variation);
            write_part(writer, PART_CLOSE, variation, slice_of(""));
            continue;
        }
        const size_t length = has_more ? first_variation_length(text) : 0;
        has_more = length > 0;
        if (has_more) {
            write_part(writer, PART_MOVETEXT, unplayed, (Slice){text.data, length});
            text = slice_from(text, length);
        }
    }
    if (text.length) {
        write_part(writer, PART_MOVETEXT, unplayed, text);
    }
}

static void write_move(PartWriter *writer, Node *move) {
    Node *const later_comments = write_leading_comments(writer, move);
    write_movetext(writer, dump_field(move, FIELD_UNPLAYED_BEFORE));
    const Slice text = write_spelling(writer, move);
    if (move->kind != NODE_MAP) {
        return;
    }
    Suffixes suffixes = suffixes_of(text);
    Node *const extra = dump_field(move, FIELD_EXTRA);
    write_nags(writer, move, &suffixes);
    FOR_EACH_ITEM(item, extra) {
        if (!is_remark(text_of(writer, item))) {
            write_movetext(writer, item);
        }
    }
    write_claims(writer, move);
    write_later_comments(writer, move, later_comments, suffixes.offers);
    write_variations(writer, move);
}

static void write_line(PartWriter *writer, Node *line) {
    FOR_EACH_ITEM(move, line) {
        write_move(writer, move);
    }
}

/* Where no tag gives a result, "*" only says that the game has none. */
static void write_result(PartWriter *writer, Node *game) {
    const Node *const field = dump_field(game, FIELD_RESULT);
    const Slice text = text_of(writer, field);
    const Node *const tag = find_tag(writer->document, dump_field(game, FIELD_TAGS), TAG_RESULT);
    bool forfeit = false;
    const Outcome outcome = word_outcome(text, &forfeit);
    if (outcome == OUTCOME_ABSENT && text.length) {
        write_unread(writer, field);
    } else if (outcome == OUTCOME_RESIGNS) {
        write_part(writer, PART_MOVETEXT, field, slice_of("resigns"));
    } else if (outcome != OUTCOME_ABSENT &&
               (outcome != OUTCOME_OPEN ||
                word_outcome(text_of(writer, tag), &forfeit) < OUTCOME_RESIGNS)) {
        write_part(writer, PART_MOVETEXT, field, slice_of(outcome_text(outcome)));
    }
}

void dump_to_parts(Imported *out, Document *document, const PartsPlan *plan) {
    Node *const game = document->nodes.items;
    Node *const moves = dump_field(game, FIELD_MOVES);
    Node *const comments = dump_field(game, FIELD_COMMENTS);
    Node *const extra = dump_field(game, FIELD_EXTRA);
    PartWriter writer = {.imported = out, .out = &out->text, .document = document, .plan = plan};
    write_part(&writer, PART_MOVETEXT, game, slice_of("")); /* this gives the game its place */
    write_tags(&writer, game);
    write_claim(&writer, dump_field(game, FIELD_START));
    FOR_EACH_ITEM(item, extra) {
        write_movetext(&writer, item);
    }
    FOR_EACH_ITEM(comment, comments) {
        write_comment(&writer, comment);
    }
    write_movetext(&writer, dump_field(game, FIELD_UNPLAYED_BEFORE));
    write_line(&writer, moves);
    write_movetext(&writer, moves); /* if they are all one string */
    write_claims(&writer, dump_field(game, FIELD_FINAL));
    write_claim(&writer, dump_field(game, FIELD_ENDING));
    if (plan->lacks_text) {
        write_part(&writer, PART_COMMENT, plan->lacks_text,
                   slice_of("[%incomplete] the dump lacks part of this game"));
    }
    write_movetext(&writer, dump_field(game, FIELD_UNPLAYED));
    write_result(&writer, game);
    buffer_add_char(writer.out, PART_GAME_END);
}
