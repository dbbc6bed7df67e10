/* A line is a position and then any operations, each an opcode with its operands:
 *
 *     4k3/8/8/8/4|P3/8/8/4K3 w - - dm 2; id "first";
 *
 * The position becomes the FEN tag, `dm` the Stipulation, and every other operation a tag of its
 * own name. The parser only finds where the position ends; the rules read it, so a line that is no
 * position is a game with a bad FEN. A line that starts with '#', ';' or '%' is a comment on the
 * next position. */
#include "parser/epd.h"

static uint32_t offset_of(const Scanner *scanner, const char *text) {
    return (uint32_t)(text - scanner->text);
}

bool epd_starts_with_position(Slice line) {
    enum { SLASHES = 7 };
    const Slice placement = text_next_word(&line);
    size_t slashes = 0;
    for (size_t i = 0; i < placement.length && placement.data[i] != ';'; i++) {
        const char c = placement.data[i];
        if (!is_letter(c) && !is_digit(c) && !is_one_of(c, "/|-~")) {
            return false;
        }
        slashes += c == '/';
    }
    return slashes >= SLASHES;
}

/* "dm", "id" or "c0". A move is none, so that a game after a position is an error, not a tag. */
static bool is_opcode(Slice word) {
    for (size_t i = 0; i < word.length; i++) {
        if (!is_letter(word.data[i]) && !is_digit(word.data[i]) && word.data[i] != '_') {
            return false;
        }
    }
    if (!word.length || !is_letter(word.data[0])) {
        return false;
    }
    const bool is_comment_opcode = word.length == 2 && word.data[0] == 'c';
    const Token token = word_read(word, false).token;
    return is_comment_opcode || token.kind != TOKEN_MOVE || token.to >= FILE_ONLY;
}

/* These may follow a position that stops short of its four fields: "4k3/8/.../4K3 w dm 2;". */
static bool is_common_opcode(Slice word) {
    static const char *const OPCODES[] = {"dm", "bm", "am", "sm", "pv", "id", "c0"};
    return slice_choice(word, OPCODES, COUNT_OF(OPCODES)) >= 0;
}

/* The start of the line up to its first operation. */
static Slice position_of(Slice line) {
    enum { CASTLING_FIELD = 2, FIELDS = 4 };
    Slice rest = {line.data, text_find_char(line, ';')};
    Slice position = {line.data, 0};
    size_t fields_due = FIELDS;
    size_t field = 0;
    for (Slice word = text_next_word(&rest); word.length; word = text_next_word(&rest)) {
        if (field > 0 && (is_common_opcode(word) || (field >= fields_due && is_opcode(word)))) {
            break;
        }
        /* vchess.club has a move counter before the castling rights: "w 0 ahah -". */
        if (field == CASTLING_FIELD && is_digit(word.data[0])) {
            fields_due = FIELDS + 1;
        }
        field = slice_is(word, "|") ? 0 : field + 1; /* the FEN of board B follows the bar */
        position.length = (size_t)(word.data + word.length - line.data);
    }
    return position;
}

/* Removes the first operation from `text`, and returns it. A semicolon in quotes ends nothing. */
static Slice next_operation(Slice *text) {
    bool in_quotes = false;
    size_t length = 0;
    for (; length < text->length && (in_quotes || text->data[length] != ';'); length++) {
        if (text->data[length] == '"') {
            in_quotes = !in_quotes;
        } else if (in_quotes && text->data[length] == '\\' && length + 1 < text->length) {
            length++;
        }
    }
    const Slice operation = text_trim((Slice){text->data, length});
    *text = slice_from(*text, length + (length < text->length));
    return operation;
}

static Tag tag_over(const Scanner *scanner, Slice name, Slice value) {
    const uint32_t start = offset_of(scanner, name.data);
    const uint32_t value_start = offset_of(scanner, value.data);
    return (Tag){.start = start,
                 .end = value_start + (uint32_t)value.length,
                 .name_start = start,
                 .name_end = start + (uint32_t)name.length,
                 .value_start = value_start,
                 .value_end = value_start + (uint32_t)value.length,
                 .id = (uint8_t)tag_id(name)};
}

static void push_comment(Scanner *scanner, Slice text, CommentStyle style) {
    const uint32_t start = offset_of(scanner, text.data);
    scanner->at = start + (uint32_t)text.length;
    scanner_push(scanner, start, (Token){.kind = TOKEN_COMMENT, .detail = (uint8_t)style});
}

static void read_operation(Scanner *scanner, Slice operation) {
    Slice operands = operation;
    const Slice opcode = text_next_word(&operands);
    if (!is_opcode(opcode)) {
        push_comment(scanner, operation, COMMENT_TITLE);
        return;
    }
    operands = text_trim(operands);
    Tag tag = tag_over(scanner, opcode, operands);
    if (operands.length > 1 && operands.data[0] == '"' &&
        operands.data[operands.length - 1] == '"') {
        tag.value_start++;
        tag.value_end--;
        tag.flags = TAG_ESCAPED;
    }
    if (slice_is_nocase(opcode, "dm")) {
        tag.id = TAG_STIPULATION;
        tag.flags = TAG_MATE_IN;
    }
    scanner_push_tag(scanner, &tag);
}

static void read_position_line(Scanner *scanner, Slice line) {
    const Slice position = position_of(line);
    Tag fen = tag_over(scanner, (Slice){line.data, 0}, position);
    fen.id = TAG_FEN;
    scanner_push_tag(scanner, &fen);
    for (Slice rest = slice_from(line, position.length); rest.length;) {
        const Slice operation = next_operation(&rest);
        if (operation.length) {
            read_operation(scanner, operation);
        }
    }
}

static Slice line_here(Scanner *scanner) {
    return text_trim(scanner_slice(scanner, scanner->at, scanner_line_end(scanner, scanner->at)));
}

/* Reads comment lines, and returns whether a position follows them. */
static bool read_comment_lines(Scanner *scanner) {
    while (!scanner_stopped(scanner) && scanner_skip_space(scanner)) {
        scanner_begin_item(scanner);
        if (!is_one_of(scanner->text[scanner->at], "#;%")) {
            return true;
        }
        push_comment(scanner, line_here(scanner), COMMENT_LINE);
    }
    return false;
}

bool epd_read_game(Scanner *scanner) {
    scanner->record.rearranged = true;
    if (!read_comment_lines(scanner)) {
        return false;
    }
    const Slice line = line_here(scanner);
    read_position_line(scanner, line);
    scanner->at = offset_of(scanner, line.data + line.length);

    /* Comments below the last position of the file are its own. */
    scanner->settled = !scanner->starved;
    scanner->settled_at = scanner_checkpoint(scanner);
    if (read_comment_lines(scanner)) {
        scanner_rewind(scanner, scanner->settled_at);
        scanner_skip_space(scanner);
    }
    return true;
}
