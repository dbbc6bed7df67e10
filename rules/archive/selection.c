/* Tests a game against the conditions of a selection. */
#include "rules/archive/selection.h"

#include "rules/archive/identity.h"
#include "rules/verdict/walk.h"

bool selection_takes_all(const Selection *selection) {
    return !selection->numbers.count && !selection->names.count && !selection->tags.count &&
           !selection->statuses && !selection->endings && !selection->findings.count &&
           !selection->plies.count && !selection->opening.count && !selection->positions.count;
}

static bool in_range(NumberRange range, uint64_t number) {
    return number >= range.first && number <= range.last;
}

static bool contains(Slice text, Slice part) {
    for (; text.length >= part.length; text = slice_from(text, 1)) {
        if (memcmp(text.data, part.data, part.length) == 0) {
            return true;
        }
    }
    return false;
}

/* "Núñez-Roy, Ada" becomes " nunez roy  ada ". */
void selection_words(Buffer *out, Slice name, FoldText *fold) {
    buffer_add_char(buffer_cleared(out), ' ');
    name_fold(out, name, fold);
    buffer_add_char(out, ' ');
    for (size_t i = 0; i < out->length; i++) {
        const char c = out->data[i];
        if (!is_letter(c) && !is_digit(c) && (unsigned char)c < 0x80) {
            out->data[i] = ' ';
        }
    }
}

static bool has_words(Slice name, Slice words) {
    for (Slice word = text_next_word(&words); word.length; word = text_next_word(&words)) {
        const Slice with_spaces = {word.data - 1, word.length + 2};
        if (!contains(name, with_spaces)) {
            return false;
        }
    }
    return true;
}

static bool meets_name(const Selection *selection, const NameCondition *condition,
                       const Record *record, SelectionScratch *scratch) {
    for (TagId id = TAG_WHITE; id <= TAG_BLACK; id++) {
        if (condition->sides & (id == TAG_WHITE ? SIDE_WHITE : SIDE_BLACK)) {
            selection_words(&scratch->folded, record_value(record, id, &scratch->value),
                            selection->fold);
            if (has_words(buffer_slice(&scratch->folded), buffer_slice(&condition->words))) {
                return true;
            }
        }
    }
    return false;
}

Slice selection_tag_value(const Record *record, Slice name, Buffer *scratch) {
    for (uint32_t i = 0; i < record->tag_count; i++) {
        if (slice_equal_nocase(tag_name(record, &record->tags[i]), name)) {
            return tag_value(record, &record->tags[i], scratch);
        }
    }
    /* Without the tag, the result is the one that closes the moves. */
    for (uint32_t i = record->token_count; i > 0 && tag_id(name) == TAG_RESULT; i--) {
        if (record->tokens[i - 1].kind == TOKEN_RESULT) {
            return slice_of(outcome_text((Outcome)record->tokens[i - 1].detail));
        }
    }
    return slice_of("");
}

static Order order_of(int comparison) {
    if (comparison == 0) {
        return ORDER_EQUAL;
    }
    return comparison < 0 ? ORDER_LESS : ORDER_GREATER;
}

/* The two that follow return this where a tag cannot be compared, as "?" cannot with 2000. */
enum { NO_ORDER = 0 };

/* Compares as many parts as `wanted` has, so 2015.06.01 equals 2015, and round 3.2 equals 3. */
static unsigned compare_parts(const uint32_t *parts, const uint32_t *wanted, size_t count) {
    for (size_t i = 0; i < count && wanted[i]; i++) {
        if (!parts[i]) {
            return NO_ORDER;
        }
        if (parts[i] != wanted[i]) {
            return order_of(parts[i] < wanted[i] ? -1 : 1);
        }
    }
    return ORDER_EQUAL;
}

/* Reads "2400", "-3" or "+0.25" in millionths. */
static bool read_decimal(Slice text, int64_t *millionths) {
    enum { MILLION = 1000000 };
    const bool negative = slice_starts_with(text, "-");
    uint64_t whole = 0;
    text = slice_from(text, negative || slice_starts_with(text, "+"));
    if (!slice_is_number(text_next_item(&text, '.'), &whole) || whole >= INT64_MAX / MILLION) {
        return false;
    }
    *millionths = (int64_t)whole * MILLION;
    for (int64_t unit = MILLION / 10; text.length; unit /= 10) {
        if (!is_digit(text.data[0])) {
            return false;
        }
        *millionths += unit * (text.data[0] - '0');
        text = slice_from(text, 1);
    }
    *millionths = negative ? -*millionths : *millionths;
    return true;
}

/* The Order between a tag's value and the condition's, as dates, rounds, numbers or text. */
static unsigned compare(const TagCondition *condition, Slice value, Slice folded) {
    uint32_t parts[3] = {0};
    uint32_t wanted[3] = {0};
    int64_t number = 0;
    int64_t wanted_number = 0;
    if (slice_ends_with_nocase(condition->name, "date") &&
        identity_read_date(condition->value, wanted)) {
        identity_read_date(value, parts);
        return compare_parts(parts, wanted, 3);
    }
    if (condition->id == TAG_ROUND && identity_read_round(condition->value, wanted)) {
        return identity_read_round(value, parts) ? compare_parts(parts, wanted, 2) : NO_ORDER;
    }
    if (read_decimal(condition->value, &wanted_number)) {
        if (!read_decimal(value, &number)) {
            return NO_ORDER;
        }
        return order_of((number > wanted_number) - (number < wanted_number));
    }
    if (!value.length || slice_is(value, "?")) {
        const bool wants_none = !condition->value.length || slice_is(condition->value, "?");
        return wants_none ? ORDER_EQUAL : NO_ORDER;
    }
    return order_of(slice_compare(folded, buffer_slice(&condition->folded)));
}

static bool meets_tag(const Selection *selection, const TagCondition *condition,
                      const Record *record, SelectionScratch *scratch) {
    const Slice value = text_trim(selection_tag_value(record, condition->name, &scratch->value));
    name_fold(buffer_cleared(&scratch->folded), value, selection->fold);
    const Slice folded = buffer_slice(&scratch->folded);
    if (condition->orders == ORDER_CONTAINS) {
        return contains(folded, buffer_slice(&condition->folded));
    }
    const unsigned order = compare(condition, value, folded);
    if (order == NO_ORDER) {
        return condition->orders == (ORDER_LESS | ORDER_GREATER); /* only != holds then */
    }
    return (order & condition->orders) != 0;
}

bool selection_takes_record(const Selection *selection, const Game *game,
                            SelectionScratch *scratch) {
    bool taken = !selection->numbers.count;
    for (size_t i = 0; i < selection->numbers.count && !taken; i++) {
        taken = in_range(selection->numbers.items[i], game->number);
    }
    for (size_t i = 0; i < selection->names.count && taken; i++) {
        taken = meets_name(selection, &selection->names.items[i], game->record, scratch);
    }
    for (size_t i = 0; i < selection->tags.count && taken; i++) {
        taken = meets_tag(selection, &selection->tags.items[i], game->record, scratch);
    }
    return taken;
}

static bool has_finding(const Verdict *verdict, const CodeSet *codes) {
    for (size_t i = 0; i < verdict->findings.count; i++) {
        if (code_set_has(codes, verdict->findings.items[i].code)) {
            return true;
        }
    }
    return false;
}

static uint64_t plies_played(const Game *game) {
    Walk walk;
    uint64_t plies = 0;
    walk_start(&walk, game->record, game->verdict, 0);
    while (walk_next_main_move(&walk)) {
        plies++;
    }
    return plies;
}

static bool begins_so(const Selection *selection, const Game *game) {
    Walk walk;
    walk_start(&walk, game->record, game->verdict, 0);
    for (size_t i = 0; i < selection->opening.count; i++) {
        const Move wanted = selection->opening.items[i];
        if (!walk_next_main_move(&walk) || !move_equal(walk.step->move, wanted) ||
            walk.step->move.piece != wanted.piece) {
            return false;
        }
    }
    return true;
}

static bool reaches(const Game *game, const WantedPosition *wanted) {
    Walk walk;
    if (!game->verdict->has_start) {
        return false;
    }
    walk_start(&walk, game->record, game->verdict, WALK_POSITIONS);
    do {
        const Position *const now = &walk.line->now;
        if (!pos_differences(now, &wanted->position) &&
            (!wanted->has_turn || now->turn == wanted->position.turn)) {
            return true;
        }
    } while (walk_next_main_move(&walk));
    return false;
}

bool selection_takes_verdict(const Selection *selection, const Game *game) {
    const Verdict *const verdict = game->verdict;
    bool taken = (!selection->statuses || selection->statuses >> verdict->status & 1U) &&
                 (!selection->endings || selection->endings >> verdict->ending & 1U);
    for (size_t i = 0; i < selection->findings.count && taken; i++) {
        taken = has_finding(verdict, &selection->findings.items[i]);
    }
    for (size_t i = 0; i < selection->plies.count && taken; i++) {
        taken = in_range(selection->plies.items[i], plies_played(game));
    }
    for (size_t i = 0; i < selection->positions.count && taken; i++) {
        taken = reaches(game, &selection->positions.items[i]);
    }
    return taken && (!selection->opening.count || begins_so(selection, game));
}
