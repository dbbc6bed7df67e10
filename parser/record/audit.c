/* A map has a byte for each byte of the text, which is set once that is accounted for. */
#include "parser/record/audit.h"

void audit_start(Scanner *scanner, uint32_t start, uint32_t end) {
    Buffer *const map = buffer_cleared(&scanner->list->accounted);
    buffer_add_repeated(map, 0, end - start);
    scanner->list->failed |= map->failed;
    scanner->audit_start = start;
}

static void account_for(Scanner *scanner, uint32_t start, uint32_t end) {
    Buffer *const map = &scanner->list->accounted;
    const size_t first = scanner->audit_start;
    start = start > first ? start : (uint32_t)first;
    end = end < first + map->length ? end : (uint32_t)(first + map->length);
    if (start < end) {
        memset(map->data + (start - first), 1, end - start);
    }
}

void audit_pass_over(Scanner *scanner, Slice text) {
    const uint32_t start = (uint32_t)(text.data - scanner->text);
    account_for(scanner, start, start + (uint32_t)text.length);
}

/* The length of the mark that the text starts with, or 0. These part and frame things, or
 * are the lines and dots that a form prints to write on. */
static size_t mark_length(Slice text, bool in_table) {
    static const char *const WIDE_MARKS[] = {"…", "–", "．", "，"};
    size_t length = space_length(text) ? space_length(text) : invisible_length(text);
    if (!length && !in_table) {
        length = margin_fence_length(text);
    }
    for (size_t i = 0; i < COUNT_OF(WIDE_MARKS) && !length && text.data[0] & 0x80; i++) {
        length = slice_starts_with(text, WIDE_MARKS[i]) ? strlen(WIDE_MARKS[i]) : 0;
    }
    return length ? length : is_one_of(text.data[0], ",;:|.\"'>_-()[]");
}

static void account_for_record(Scanner *scanner, uint32_t first_token) {
    const RecordList *const list = scanner->list;
    for (uint32_t i = first_token; i < scanner_token_count(scanner); i++) {
        account_for(scanner, scanner_token(scanner, i)->start, scanner_token(scanner, i)->end);
    }
    /* Between a sheet's label and its value there may be other cells. */
    for (size_t i = scanner->first_tag; i < list->tags.count; i++) {
        const Tag *const tag = &list->tags.items[i];
        if (scanner->record.from_table && !(tag->flags & TAG_RAW)) {
            account_for(scanner, tag->name_start, tag->name_end);
            account_for(scanner, tag->value_start, tag->value_end);
        } else {
            account_for(scanner, tag->start, tag->end);
        }
    }
}

bool audit_finish(Scanner *scanner, uint32_t first_token, char separator) {
    account_for_record(scanner, first_token);
    const Slice map = buffer_slice(&scanner->list->accounted);
    const uint32_t position = scanner->at;
    const uint32_t count = scanner_token_count(scanner);
    for (size_t at = 0; (at += text_find_char(slice_from(map, at), 0)) < map.length;) {
        const uint32_t start = scanner->audit_start + (uint32_t)at;
        Slice left = {scanner->text + start, map.length - at};
        const size_t mark = mark_length(left, scanner->record.from_table);
        if (mark) {
            at += mark;
            continue;
        }
        left.length = text_find(left, '\n', separator, separator);
        left.length = text_find_char((Slice){map.data + at, left.length}, 1);
        at += left.length;
        scanner->at = start + (uint32_t)text_trim(left).length;
        scanner_push(
            scanner, start,
            (Token){.kind = TOKEN_COMMENT,
                    .detail = scanner->record.from_table ? COMMENT_STRAY : DOUBT_UNREAD_MOVES});
    }
    scanner->at = position;
    return scanner_token_count(scanner) > count;
}
