/* Each filled field becomes a tag, under its standard name if it has one. Below the head a field
 * may come again: page two repeats the players, and the foot repeats the result. An equal value is
 * dropped, another result is kept for the judge to compare, and anything else stays as a comment or
 * a duplicate tag. */
#include "parser/sheet/tags.h"

#include "parser/record/audit.h"
#include "parser/sheet/fields.h"
#include "parser/sheet/remarks.h"

static uint32_t head_rows(const Layout *layout) {
    return layout->pages.count ? layout->pages.items[0].first_row : layout->row_count;
}

static bool has_field(const Table *table, Meaning meaning) {
    for (size_t i = 0; i < table->fields.count; i++) {
        if (table->fields.items[i].label.meaning == meaning) {
            return true;
        }
    }
    return false;
}

/* "White Ada Example" could be a title like "White Rose Open". It is a field where the other side
 * is named in the same way and no label names either; then so is "Event Club Cup". */
static void gather_fields_without_colons(Table *table, const Layout *layout) {
    enum { LAST = LABEL_SITE };
    Cell *cells[LAST + 1] = {NULL};
    Field fields[LAST + 1];
    if (has_field(table, LABEL_WHITE) || has_field(table, LABEL_BLACK)) {
        return;
    }
    for (uint32_t index = 0; index < head_rows(layout); index++) {
        const Row *const row = table_row(table, index);
        for (uint32_t i = 0; i < row->cell_count && row->kind <= ROW_FIELDS && !row->is_stray;
             i++) {
            Cell *const cell = row_cell(table, row, i);
            Field field;
            if (!cell->in_field && fields_split_at_space(table, cell, &field) &&
                (int)field.label.meaning <= LAST) {
                cells[field.label.meaning] = cell;
                fields[field.label.meaning] = field;
            }
        }
    }
    for (int meaning = LABEL_WHITE; meaning <= LAST && cells[LABEL_WHITE] && cells[LABEL_BLACK];
         meaning++) {
        if (cells[meaning] && !has_field(table, (Meaning)meaning)) {
            cells[meaning]->in_field = true;
            table->failed |= !ARRAY_PUSH(table->fields, fields[meaning]);
        }
    }
}

static bool is_score_of_side(const Field *field) {
    const Meaning meaning = field->label.meaning;
    return (meaning == LABEL_POINTS || meaning == LABEL_RESULT) && field->label.side != SIDE_NONE &&
           !field->result && cell_is_score(field->value);
}

/* "White,Ada,1" and "Black,Bo,0" make one result. */
static void join_scores(Table *table) {
    Field *scores[2] = {NULL, NULL};
    for (size_t i = 0; i < table->fields.count; i++) {
        Field *const field = &table->fields.items[i];
        if (is_score_of_side(field)) {
            scores[field->label.side] = field;
        }
    }
    Field *const white = scores[SIDE_WHITE];
    Field *const black = scores[SIDE_BLACK];
    if (white && black && result_of_scores(white->value, black->value)) {
        white->result = result_of_scores(white->value, black->value);
        white->label.meaning = LABEL_RESULT;
        white->name = TAG_NAMES[TAG_RESULT];
        white->has_standard_name = true;
        black->is_said_again = true;
    }
}

/* Where a sheet has both "Site" and "Venue", or "Board" and "Table", the word that is not the
 * standard one names a tag of its own. */
static void keep_synonyms_apart(Table *table) {
    bool has_standard_word[LABEL_COUNT] = {false};
    for (size_t i = 0; i < table->fields.count; i++) {
        const Field *const field = &table->fields.items[i];
        has_standard_word[field->label.meaning] |=
            field_is_filled(field) && slice_equal_nocase(field->written_label, field->name);
    }
    for (size_t i = 0; i < table->fields.count; i++) {
        Field *const field = &table->fields.items[i];
        const Meaning meaning = field->label.meaning;
        if (has_standard_word[meaning] && meaning >= LABEL_EVENT && meaning <= LABEL_OPENING &&
            text_could_name_tag(field->written_label) &&
            !slice_equal_nocase(field->written_label, field->name)) {
            field->name = field->written_label;
            field->has_standard_name = false;
        }
    }
}

void sheet_tags_gather(Table *table, const Layout *layout) {
    size_t count = 0;
    for (uint32_t index = 0; index < layout->row_count; index++) {
        Row *const row = table_row(table, index);
        for (uint32_t i = 0; i < row->field_count; i++) {
            table->fields.items[count + i] = *row_field(table, row, i);
        }
        row->first_field = (uint32_t)count;
        count += row->field_count;
    }
    table->fields.count = count;
    gather_fields_without_colons(table, layout);
    keep_synonyms_apart(table);
    join_scores(table);
}

static Tag tag_of(const Table *table, const Field *field) {
    const uint32_t name = table_offset(table, field->written_label.data);
    const uint32_t value = table_offset(table, field->value.data);
    const uint32_t value_end = value + (uint32_t)field->value.length;
    /* A finding about a value in another row points at the value alone. */
    const Slice between = {field->written_label.data, value - name};
    const bool in_one_row = text_find_char(between, '\n') == between.length;
    return (Tag){.start = in_one_row ? name : value,
                 .end = value_end,
                 .name_start = name,
                 .name_end = name + (uint32_t)field->written_label.length,
                 .value_start = value,
                 .value_end = value_end,
                 .standard_name = field->has_standard_name ? field->name.data : NULL,
                 .standard_value = field->result,
                 .id = (uint8_t)tag_id(field->name),
                 .flags = field->quoted ? TAG_QUOTED : 0};
}

static void push_as_comment(Scanner *scanner, const Field *field, CommentStyle style) {
    if (field->label.meaning == LABEL_NONE && field->written_label.length) {
        push_token_over(scanner, field->written_label, field->quoted,
                        (Token){.kind = TOKEN_COMMENT, .detail = COMMENT_BARE});
    }
    push_token_over(scanner, field->value, field->quoted,
                    (Token){.kind = TOKEN_COMMENT, .detail = (uint8_t)style});
}

static const Tag *pushed_tag(const Scanner *scanner, TagId id) {
    return &scanner->list->tags.items[scanner->first_tag + scanner->record.known_tags[id] - 1];
}

static void push_second_result(Scanner *scanner, const Field *field, const Tag *tag) {
    const Record *const record = &scanner->record;
    bool forfeit = false;
    const Outcome first =
        word_outcome(tag_raw_value(record, pushed_tag(scanner, TAG_RESULT)), &forfeit);
    const Outcome second = word_outcome(tag_raw_value(record, tag), &forfeit);
    if (second == OUTCOME_ABSENT) {
        push_as_comment(scanner, field, COMMENT_STRAY);
    } else if (second != first) {
        push_token_over(scanner, field->value, false,
                        (Token){.kind = TOKEN_RESULT,
                                .detail = (uint8_t)second,
                                .flags = forfeit ? RESULT_IS_FORFEIT : 0});
    } else {
        audit_pass_over(scanner, field->value);
    }
}

/* Whether the first field of that name has the same value. */
static bool repeats_value(const Table *table, const Field *field) {
    enum { FIELDS_SEARCHED = 64 };
    const Field *const first = table->fields.items;
    for (const Field *other = first; other < field && other < first + FIELDS_SEARCHED; other++) {
        if (field_is_filled(other) && slice_equal(other->name, field->name)) {
            return slice_equal(other->value, field->value);
        }
    }
    return false;
}

static void push_repeated_field(Scanner *scanner, const Table *table, const Field *field,
                                const Tag *tag, bool is_signed) {
    if (tag->id == TAG_RESULT) {
        push_second_result(scanner, field, tag);
    } else if (repeats_value(table, field)) {
        audit_pass_over(scanner, field->written_label);
        audit_pass_over(scanner, field->value);
    } else if (is_signed || label_is_closing(field->label)) {
        push_as_comment(scanner, field, COMMENT_BARE);
    } else {
        scanner_push_tag(scanner, tag);
    }
}

/* Examples: "2", "2/2", "2 of 2". */
static bool is_page_number(Slice text) {
    return text_find_char(text, '-') == text.length && is_digit(text.data[0]) &&
           is_digit(text.data[text.length - 1]) && text.length <= sizeof "2 von 2" - 1;
}

static void push_field(Scanner *scanner, const Table *table, const Field *field, bool in_head,
                       bool is_signed) {
    /* Like a header, the number of a further page is part of the form. */
    const bool numbers_page =
        field->label.meaning == LABEL_PAGE && !in_head && is_page_number(field->value);
    if (numbers_page || field->is_said_again) {
        audit_pass_over(scanner, field->value);
        return;
    }
    if (!field->name.length) { /* "Примечание", or a score that has no partner */
        push_as_comment(scanner, field, field->written_label.length ? COMMENT_BARE : COMMENT_STRAY);
        return;
    }
    const Tag tag = tag_of(table, field);
    /* In the head, a repeated field is a duplicate tag for the judge to report. */
    if (scanner_has_tag(scanner, &tag) && (!in_head || field->label.meaning == LABEL_SIGNATURE)) {
        push_repeated_field(scanner, table, field, &tag, is_signed);
    } else {
        scanner_push_tag(scanner, &tag);
    }
}

/* The language that most labels and headings are in. The names of the sides outweigh the rest,
 * since words like "Date" and "Elo" are at home in many. */
static const char *find_language(const Table *table, const Layout *layout) {
    enum { VOTES_OF_A_SIDE = 16 };
    size_t votes[LANGUAGE_COUNT] = {0};
    const Row *const header =
        layout->pages.count ? table_row(table, layout->pages.items[0].header) : NULL;
    const size_t headings = header ? header->cell_count : 0;
    for (size_t i = 0; i < table->fields.count + headings; i++) {
        const Label label = i < headings ? row_cell(table, header, (uint32_t)i)->label
                                         : table->fields.items[i - headings].label;
        const size_t weight = label_names_player(label) ? VOTES_OF_A_SIDE : 1;
        for (size_t language = 0; language < LANGUAGE_COUNT; language++) {
            votes[language] += weight * (label.languages >> language & 1U);
        }
    }
    size_t best = 0;
    for (size_t language = 1; language < LANGUAGE_COUNT; language++) {
        best = votes[language] > votes[best] ? language : best;
    }
    return votes[best] ? language_code(best) : NULL;
}

void sheet_tags_push(Scanner *scanner, const Table *table, const Layout *layout,
                     FieldsToPush which) {
    const Row *const first_play = layout->pages.count ? table_row(table, head_rows(layout)) : NULL;
    const uint32_t head_end = first_play ? first_play->start : layout->end;
    bool is_signed = false;
    for (size_t i = 0; i < table->fields.count && !scanner->list->failed; i++) {
        const Field *const field = &table->fields.items[i];
        const bool in_head = table_offset(table, field->written_label.data) < head_end;
        is_signed |= !in_head && field->label.meaning == LABEL_SIGNATURE;
        if (field_is_filled(field) && (in_head && field->name.length) == (which == TAGS_OF_HEAD)) {
            push_field(scanner, table, field, in_head, is_signed);
        }
    }
    scanner->record.language = find_language(table, layout);
}
