/* Each part becomes a tag or a token as it is. Only movetext is read further, as a cell of a sheet
 * is. */
#include "parser/parts.h"

#include "parser/pgn/movetext.h"

static void push_tag(Scanner *scanner, Slice text) {
    const Slice name = text_next_item(&text, ' ');
    const Tag tag = scanner_tag_over(scanner, name, text);
    scanner_push_tag(scanner, &tag);
}

/* The scanner stands at the end of the text. */
static void read_part(Scanner *scanner, PartKind kind, uint32_t start) {
    const Slice text = scanner_slice(scanner, start, scanner->at);
    Token comment = {.kind = TOKEN_COMMENT, .detail = COMMENT_BARE};
    switch (kind) {
    case PART_TAG: push_tag(scanner, text); break;
    case PART_BROKEN_TAG:
        scanner_push(scanner, start, (Token){.kind = TOKEN_FAULT, .detail = FAULT_BROKEN_TAG});
        break;
    case PART_MOVETEXT: movetext_read_part(scanner, text, false); break;
    case PART_REMARK:
        comment_push_prose(scanner, start, (Slice){text.data + 1, text.length - 2}, 0);
        break;
    case PART_OPEN: movetext_open_variation(scanner); break;
    case PART_CLOSE: movetext_close_variation(scanner); break;
    default:
        comment.flags = kind == PART_SUSPECT_COMMENT ? comment_suspicions(text) : 0;
        scanner_push(scanner, start, comment);
    }
}

bool parts_read_game(Scanner *scanner) {
    scanner->record.in_parts = true;
    scanner->in_moves = true;
    while (!scanner_stopped(scanner) && scanner_peek(scanner, scanner->at) != PART_GAME_END) {
        const uint32_t start = scanner->at;
        const uint32_t end =
            start + (uint32_t)text_find_char(scanner_rest(scanner, start), PART_END);
        scanner_begin_item(scanner);
        if (scanner_peek(scanner, end) != PART_END) {
            scanner->at = scanner->end;
            return false;
        }
        scanner->at = end;
        read_part(scanner, (PartKind)scanner->text[start], start + 1);
        scanner->at = scanner_stopped(scanner) ? end : end + 1;
    }
    numbers_settle(scanner);
    movetext_settle_forfeit(scanner);
    return true;
}
