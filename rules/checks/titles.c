/* A title or sign-off is kept as a comment, and is not judged. So each line that could be part of
 * a game draws a warning, and each run of other lines gets one note. */
#include "rules/checks/checks.h"

#include "parser/record/resemblance.h"
#include "parser/record/slips.h"
#include "rules/verdict/findings.h"

/* The known tag that a name spells or misspells. */
static TagId id_meant(Slice name) {
    return tag_id(name) != TAG_OTHER ? tag_id(name) : slip_tag_id(name);
}

/* Removes the name of a label from a title, with the colon after it or the punctuation that a slip
 * has made of that. */
static TagId take_label_name(Slice *title) {
    Slice name = {title->data, 0};
    while (name.length < title->length && is_letter(title->data[name.length])) {
        name.length++;
    }
    const Slice before_colon = {title->data, text_find_char(*title, ':')};
    if (id_meant(before_colon) != TAG_OTHER) { /* as in "Res'ult: 0-1" */
        name = before_colon;
    }
    *title = text_trim(slice_from(*title, name.length));
    const TagId id = id_meant(name);
    const bool has_colon = slice_starts_with(*title, ":");
    while (title->length && is_one_of(title->data[0], " :;.,=-")) {
        *title = slice_from(*title, 1);
    }
    return has_colon || id == TAG_RESULT ? id : TAG_OTHER;
}

/* "Result: 0-1" below the moves, or beside a tag in brackets, was not made a tag. Nor were
 * "Result; 0-1" and the scanned "Result: O-1". */
static bool is_unused_label(Slice title) {
    const TagId id = take_label_name(&title);
    bool forfeit = false;
    if (id == TAG_RESULT) {
        const bool like_score =
            title.length < sizeof "1/2-1/2 " && text_find_char(title, '-') < title.length;
        return like_score || word_outcome(title, &forfeit) != OUTCOME_ABSENT;
    }
    return title.length && (id == TAG_WHITE || id == TAG_BLACK || id == TAG_VARIANT);
}

/* Example: "Result: 1-0" under a game that ends with 1-0. */
static bool repeats_tag(const Judge *judge, Slice title) {
    const TagId id = take_label_name(&title);
    const Tag *const tag = record_tag(judge->record, id);
    bool forfeit = false;
    if (id == TAG_RESULT) {
        return word_outcome(title, &forfeit) == verdict_result(&judge->verdict);
    }
    return tag && slice_equal_nocase(text_trim(title), tag_raw_value(judge->record, tag));
}

/* Why the title could be part of a game; or NULL. `most_innocent` is how like moves it may be. */
static const char *doubt_about(const Judge *judge, Slice title, Resemblance most_innocent) {
    const Resemblance resemblance = resemblance_of(title);
    if (resemblance == RESEMBLES_POSITION) {
        return "looks like a position, but is kept as a comment; a position goes in a FEN tag";
    }
    if (resemblance == RESEMBLES_TAG || (is_unused_label(title) && !repeats_tag(judge, title))) {
        return "looks like a tag, but is kept as a comment";
    }
    Slice last_word = title;
    for (Slice rest = title; rest.length;) {
        last_word = text_next_word(&rest);
    }
    if (slip_is_result(last_word)) {
        return "looks like a result, but is kept as a comment";
    }
    bool forfeit = false;
    if (word_outcome(title, &forfeit) != OUTCOME_ABSENT && !is_letter(title.data[0])) {
        return "looks like a result, but is kept as a comment; if it ends a game, put a blank line "
               "after it";
    }
    if (resemblance > most_innocent || slip_starts_moves(title)) {
        return "seems to hold moves, but is kept as a comment and not checked; a remark goes in "
               "braces";
    }
    return NULL;
}

/* The index of the "1." that the game's moves start with; 0 if they start otherwise. */
static uint32_t find_first_number(const Record *record) {
    for (uint32_t i = 0; i < record->token_count; i++) {
        if (record->tokens[i].kind != TOKEN_COMMENT) {
            return record->tokens[i].kind == TOKEN_NUMBER && record->tokens[i].value == 1 ? i : 0;
        }
    }
    return 0;
}

/* Notes the `count` titles that end before the token `end`. */
static void note_run(Judge *judge, uint32_t end, uint32_t count) {
    if (!count) {
        return;
    }
    const Place place = place_of_token(judge, end - count, 0);
    const Slice first = token_text(judge->record, &judge->record->tokens[end - count]);
    if (count == 1) {
        finding_add(judge, CODE_TITLE_TEXT, place,
                    "'%s' is read as prose, and is kept as a comment", phrase_quote(first).text);
    } else {
        finding_add(judge, CODE_TITLE_TEXT, place,
                    "'%s' starts %u pieces of prose, which are kept as comments",
                    phrase_quote(first).text, (unsigned)count);
    }
}

void titles_check(Judge *judge) {
    const Record *const record = judge->record;
    /* A game that starts at "1." has lost no single move to the prose above it. */
    const uint32_t first_number = find_first_number(record);
    const Resemblance innocent_above = record->from_table ? RESEMBLES_MENTION : RESEMBLES_LONE_MOVE;
    uint32_t run = 0;
    for (uint32_t i = 0; i < record->token_count; i++) {
        const Token *const token = &record->tokens[i];
        const bool is_title = token->kind == TOKEN_COMMENT && token->detail == COMMENT_TITLE;
        const Slice text = token_text(record, token);
        const char *const doubt =
            is_title
                ? doubt_about(judge, text, i < first_number ? innocent_above : RESEMBLES_NOTHING)
                : NULL;
        if (is_title && !doubt) {
            run++;
            continue;
        }
        note_run(judge, i, run);
        run = 0;
        if (doubt) {
            finding_add(judge, CODE_UNREAD_MOVES, place_of_token(judge, i, 0), "'%s' %s",
                        phrase_quote(text).text, doubt);
        }
    }
    note_run(judge, record->token_count, run);
}
