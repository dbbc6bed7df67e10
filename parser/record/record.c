/* A record holds only spans, so these functions make the text of a tag or comment when asked:
 * they return the span itself if they can, and a cleaned copy in the caller's buffer if not. */
#include "parser/record/record.h"

#include "parser/text/text.h"

#include <stdlib.h>

#define NAME(text)                                                                                 \
    { text, sizeof(text) - 1 }

const Slice TAG_NAMES[TAG_OTHER] = {
    NAME("Event"),        NAME("Site"),        NAME("Date"),      NAME("Round"),
    NAME("White"),        NAME("Black"),       NAME("Result"),    NAME("FEN"),
    NAME("SetUp"),        NAME("Variant"),     NAME("EnPassant"), NAME("BoardMarks"),
    NAME("PieceLetters"), NAME("Termination"), NAME("EventDate"), NAME("UTCDate"),
    NAME("Stipulation"),  NAME("PlyCount"),
};

void record_list_clear(RecordList *list) {
    list->records.count = 0;
    list->tags.count = 0;
    list->tokens.count = 0;
}

void record_list_free(RecordList *list) {
    free(list->records.items);
    free(list->tags.items);
    free(list->tokens.items);
    free(list->known_words);
    buffer_free(&list->accounted);
    index_free(&list->other_tags);
    *list = (RecordList){0};
}

TagId tag_id(Slice name) {
    const char initial = (char)(name.length ? to_upper(name.data[0]) : '\0');
    for (TagId id = TAG_EVENT; id < TAG_OTHER; id++) {
        const Slice known = TAG_NAMES[id];
        if (known.data[0] == initial && known.length == name.length &&
            (slice_equal(known, name) || slice_equal_nocase(known, name))) {
            return id;
        }
    }
    return TAG_OTHER;
}

bool tag_is_name_character(char c) {
    return is_letter(c) || is_digit(c) || c == '_' || c == '-' || c == '+' || c == '#' || c == '=';
}

bool tag_is_name(Slice text) {
    for (size_t i = 0; i < text.length; i++) {
        if (!tag_is_name_character(text.data[i])) {
            return false;
        }
    }
    return text.length > 0;
}

const char *outcome_text(Outcome outcome) {
    static const char *const TEXTS[] = {"*", "1-0", "0-1", "1/2-1/2", "1/2-0", "0-1/2", "*", "*"};
    return TEXTS[outcome];
}

Slice tag_name(const Record *record, const Tag *tag) {
    if (tag->standard_name) {
        return slice_of(tag->standard_name);
    }
    if (tag->id != TAG_OTHER) {
        return TAG_NAMES[tag->id];
    }
    return (Slice){record->text.data + tag->name_start, tag->name_end - tag->name_start};
}

Slice raw_payload(Slice comment) {
    comment.length--;
    return text_trim(slice_from(comment, text_find_char(comment, ']') + 1));
}

int raw_escaped_character(Slice text) {
    if (text.length < RAW_ESCAPE_LENGTH || !slice_starts_with(text, "\\x") ||
        !is_one_of(text.data[2], "01234567") || !is_one_of(text.data[3], "0123456789abcdef")) {
        return -1;
    }
    const int low = is_digit(text.data[3]) ? text.data[3] - '0' : text.data[3] - 'a' + 10;
    const int character = (text.data[2] - '0') * 16 + low;
    return character == '\n' || character == '\r' ? ' ' : character;
}

/* Joins the lines of a text with single spaces, without the '>' of quoted mail. It also undoubles a
 * quoted cell's quotes, and undoes a raw comment's escapes. */
static Slice on_one_line(const Record *record, Slice text, bool quoted, bool raw, Buffer *scratch) {
    const char *const margin = record->quoted_in_mail ? " \t\n>" : " \t\n";
    const char quote = quoted ? '"' : '\n';
    if (text_find(text, '\n', quote, raw ? '\\' : '\n') == text.length) {
        return text;
    }
    buffer_cleared(scratch);
    for (size_t i = 0; i < text.length; i++) {
        const size_t plain = text_find(slice_from(text, i), '\n', quote, raw ? '\\' : '\n');
        buffer_add(scratch, (Slice){text.data + i, plain});
        i += plain;
        if (i == text.length) {
            break;
        }
        const int escaped = raw ? raw_escaped_character(slice_from(text, i)) : -1;
        if (escaped >= 0) {
            buffer_add_char(scratch, (char)escaped);
            i += RAW_ESCAPE_LENGTH - 1;
            continue;
        }
        if (text.data[i] != '\n') {
            buffer_add_char(scratch, text.data[i]);
            i += text.data[i] == quote && i + 1 < text.length && text.data[i + 1] == quote;
            continue;
        }
        while (scratch->length && is_one_of(scratch->data[scratch->length - 1], " \t")) {
            scratch->length--;
        }
        while (i + 1 < text.length && is_one_of(text.data[i + 1], margin)) {
            i++;
        }
        buffer_add_char(scratch, ' ');
    }
    return buffer_slice(scratch);
}

Slice tag_value(const Record *record, const Tag *tag, Buffer *scratch) {
    const Slice raw = tag_raw_value(record, tag);
    if (tag->flags & TAG_MATE_IN) {
        buffer_add_char(buffer_cleared(scratch), '#');
        buffer_add(scratch, raw);
        return buffer_slice(scratch);
    }
    if (tag->flags & (TAG_QUOTED | TAG_RAW)) {
        return on_one_line(record, raw, tag->flags & TAG_QUOTED, tag->flags & TAG_RAW, scratch);
    }
    if (!(tag->flags & TAG_ESCAPED)) {
        return raw;
    }
    buffer_cleared(scratch);
    for (size_t i = 0; i < raw.length; i++) {
        i += raw.data[i] == '\\' && i + 1 < raw.length && is_one_of(raw.data[i + 1], "\"\\");
        buffer_add_char(scratch, raw.data[i]);
    }
    return buffer_slice(scratch);
}

Slice record_value(const Record *record, TagId id, Buffer *scratch) {
    const Tag *const tag = record_tag(record, id);
    return tag ? tag_value(record, tag, scratch) : slice_of("");
}

Slice comment_raw_text(const Record *record, const Token *comment) {
    const Slice text = token_text(record, comment);
    if (comment->flags & TOKEN_RAW) {
        return text;
    }
    switch ((CommentStyle)comment->detail) {
    case COMMENT_BRACES:
    case COMMENT_PROSE:
        return (Slice){text.data + 1, text.length - (comment->flags & COMMENT_UNCLOSED ? 1 : 2)};
    case COMMENT_LINE:
    case COMMENT_ESCAPE: return slice_from(text, 1);
    case COMMENT_OFFER: return slice_of("(=)");
    default: return text;
    }
}

Slice comment_text(const Record *record, const Token *comment, Buffer *scratch) {
    /* A last line that holds only the '>' of quoted mail leaves a space to trim again. */
    return text_trim(on_one_line(record, text_trim(comment_raw_text(record, comment)),
                                 comment->flags & TOKEN_QUOTED, comment->flags & TOKEN_RAW,
                                 scratch));
}

Slice with_plain_spaces(Slice text, Buffer *scratch) {
    if (text_find_below_space(text) == text.length) {
        return text;
    }
    /* Text that lies in `scratch` needs no more room, and is copied towards the front. */
    buffer_cleared(scratch);
    for (size_t i = 0; i < text.length; i++) {
        const char c = text.data[i];
        buffer_add_char(scratch, (char)(space_length((Slice){&c, 1}) ? ' ' : c));
    }
    return buffer_slice(scratch);
}

Slice token_line(const Record *record, const Token *token, Buffer *scratch) {
    if (token->kind == TOKEN_CLAIM && token->detail) {
        return slice_of(token->detail == 'A' ? "/A" : "/B");
    }
    const Slice line = on_one_line(record, token_text(record, token), token->flags & TOKEN_QUOTED,
                                   token->flags & TOKEN_RAW, scratch);
    return with_plain_spaces(line, scratch);
}
