/* People write "White: Ada" above the moves. Such a line is first read as a title, and becomes a
 * tag once the header is whole, because a tag in brackets, above or below it, comes first. */
#include "parser/pgn/tag.h"
#include "parser/record/date.h"

#include <stdlib.h>

Slice label_name(Slice text) {
    static const char *const OTHERS[] = {"WhiteElo", "BlackElo", "TimeControl", "Annotator",
                                         "Board",    "ECO",      "Opening"};
    enum { LONGEST = 16 };
    Slice name = {text.data, 0};
    while (name.length < text.length && name.length < LONGEST &&
           is_letter(text.data[name.length])) {
        name.length++;
    }
    const Slice rest = slice_from(text, name.length);
    const bool labels =
        (slice_starts_with(rest, ":") || slice_starts_with(rest, " :")) &&
        (tag_id(name) != TAG_OTHER || slice_choice(name, OTHERS, COUNT_OF(OTHERS)) >= 0);
    return labels ? name : (Slice){text.data, 0};
}

/* A label follows a space or, where a line break was lost, starts with the capital in
 * "Black: BoResult: 0-1". */
static bool label_starts_at(Slice text, size_t at) {
    const bool starts_word = at > 0 && (is_one_of(text.data[at - 1], " \t,;|") ||
                                        (is_upper(text.data[at]) && !is_upper(text.data[at - 1])));
    return starts_word && label_name(slice_from(text, at)).length;
}

/* Removes one label and its value from a line such as "White: Ada, Black: Bo". */
static Tag take_label(const Scanner *scanner, Slice *line) {
    const Slice name = label_name(*line);
    const Slice rest = slice_from(*line, text_find_char(*line, ':') + 1);
    size_t length = 0;
    while (length < rest.length && !label_starts_at(rest, length)) {
        length++;
    }
    *line = slice_from(rest, length);
    Slice value = text_trim((Slice){rest.data, length});
    const char *const separators = line->length ? ",;|/-" : ";|";
    if (value.length > 1 && is_one_of(value.data[value.length - 1], separators)) {
        value = text_trim((Slice){value.data, value.length - 1});
    }
    if (value.length >= 2 && value.data[0] == '"' && value.data[value.length - 1] == '"') {
        value = (Slice){value.data + 1, value.length - 2};
    }
    Tag tag = scanner_tag_over(scanner, name, value);
    tag.end = (uint32_t)(rest.data - scanner->text) + (uint32_t)length;
    tag.flags = TAG_LENIENT | TAG_LABELLED;
    return tag;
}

/* "Date: Sat, 14 Mar 2026 10:00" dates a mail, "Result: a sad one" is a remark, and "Black: Bo;
 * 0-1" holds more than a name. */
static bool has_fitting_value(const Scanner *scanner, const Tag *tag) {
    const Slice value = tag_raw_value(&scanner->record, tag);
    bool forfeit = false;
    if (tag->id == TAG_RESULT) {
        return word_outcome(value, &forfeit) != OUTCOME_ABSENT;
    }
    if (tag->id == TAG_WHITE || tag->id == TAG_BLACK) {
        return text_find_char(value, ';') == value.length;
    }
    return !tag_holds_date((TagId)tag->id) ||
           (text_find_char(value, ':') == value.length && date_is_possible(value));
}

static bool is_labelled_line(const Scanner *scanner, const Token *token) {
    Slice line = token_text(&scanner->record, token);
    if (token->kind != TOKEN_COMMENT || token->detail != COMMENT_TITLE ||
        !label_name(line).length) {
        return false;
    }
    while (line.length) {
        const Tag tag = take_label(scanner, &line);
        if (scanner_has_tag(scanner, &tag) || !has_fitting_value(scanner, &tag)) {
            return false;
        }
    }
    return true;
}

static int compare_starts(const void *one, const void *other) {
    const uint32_t a = ((const Tag *)one)->start;
    const uint32_t b = ((const Tag *)other)->start;
    return (a > b) - (a < b);
}

/* Puts the tags back in the order of the text. */
static void sort_tags(Scanner *scanner) {
    Tag *const tags = scanner->list->tags.items + scanner->first_tag;
    const size_t count = scanner->list->tags.count - scanner->first_tag;
    qsort(tags, count, sizeof *tags, compare_starts);
    for (uint32_t i = 0; i < count; i++) {
        if (tags[i].id != TAG_OTHER && !(tags[i].flags & TAG_DUPLICATE)) {
            scanner->record.known_tags[tags[i].id] = i + 1;
        }
    }
}

void labels_make_tags(Scanner *scanner) {
    const uint32_t count = scanner_token_count(scanner);
    /* All lines are chosen before any is a tag, so that a label given twice is a duplicate tag. */
    for (uint32_t i = 0; i < count; i++) {
        Token *const token = scanner_token(scanner, i);
        token->flags |= is_labelled_line(scanner, token) ? COMMENT_IS_LABEL : 0;
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Token token = *scanner_token(scanner, i);
        if (!(token.flags & COMMENT_IS_LABEL)) {
            *scanner_token(scanner, kept++) = token;
            continue;
        }
        for (Slice line = token_text(&scanner->record, &token); line.length;) {
            const Tag tag = take_label(scanner, &line);
            scanner_push_tag(scanner, &tag);
        }
    }
    if (kept < count && !scanner->list->failed) {
        scanner_keep_tokens(scanner, kept);
        sort_tags(scanner);
    }
}
