/* Each filled field becomes a tag, under its standard name if it has one. Below the head a field
 * may come again: page two repeats the players, and the foot repeats the result. An equal value is
 * dropped, another result is kept for the judge to compare, and anything else stays as a comment or
 * a duplicate tag. */
#include "parser/sheet/field.h"
#include "parser/sheet/writing.h"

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
    Field fields[LABEL_SITE + 1] = {0};
    if (has_field(table, LABEL_WHITE) || has_field(table, LABEL_BLACK)) {
        return;
    }
    for (uint32_t index = 0; index < head_rows(layout); index++) {
        const Row *const row = table_row(table, index);
        for (uint32_t i = 0; i < row->cell_count && row->kind <= ROW_FIELDS; i++) {
            const Cell *const cell = row_cell(table, row, i);
            Field field;
            if (!row->is_stray && !cell->in_field && field_split_at_space(table, cell, &field) &&
                field.label.meaning <= LABEL_SITE) {
                field_set_name(&field);
                fields[field.label.meaning] = field;
            }
        }
    }
    const bool has_players = fields[LABEL_WHITE].name.length && fields[LABEL_BLACK].name.length;
    for (Meaning meaning = LABEL_WHITE; meaning <= LABEL_SITE && has_players; meaning++) {
        if (fields[meaning].name.length && !has_field(table, meaning)) {
            table->cells.items[fields[meaning].label_cell].in_field = true;
            table->failed |= !ARRAY_PUSH(table->fields, fields[meaning]);
        }
    }
}

/* "White,Ada,1" and "Black,Bo,0" make one result. */
static void join_scores(Table *table) {
    Field *scores[SIDE_NONE + 1] = {NULL};
    for (size_t i = 0; i < table->fields.count; i++) {
        Field *const field = &table->fields.items[i];
        const Meaning meaning = field->label.meaning;
        if ((meaning == LABEL_POINTS || meaning == LABEL_RESULT) && !field->result &&
            cell_is_score(field->value)) {
            scores[field->label.side] = field;
        }
    }
    Field *const white = scores[SIDE_WHITE];
    Field *const black = scores[SIDE_BLACK];
    if (white && black && result_of_scores(white->value, black->value)) {
        white->result = result_of_scores(white->value, black->value);
        field_set_name(white);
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
            !slice_equal_nocase(field->written_label, field->name) &&
            text_could_name_tag(field->written_label)) {
            field->name = field->written_label;
            field->has_standard_name = false;
        }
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
        for (size_t language = 0; label.languages >> language; language++) {
            votes[language] += weight * (label.languages >> language & 1U);
        }
    }
    size_t best = 0;
    for (size_t language = 1; language < LANGUAGE_COUNT; language++) {
        best = votes[language] > votes[best] ? language : best;
    }
    if (!votes[best]) {
        return layout->list->kind == LIST_NONE ? NULL : layout->list->language;
    }
    return language_code(best);
}

/* Below the head, "White,1" is a score and "White,1:20" a time. Any other number has no name. */
static void read_as_figure(Scanner *scanner, Field *field) {
    const bool is_time = cell_is_clock(field->value) && !cell_is_outcome(field->value);
    audit_pass_over(scanner, field->written_label);
    field->label.meaning = is_time ? LABEL_TIME_USED : LABEL_POINTS;
    field->written_label = (Slice){field->value.data, 0};
    field_set_name(field);
}

void sheet_tags_gather(Scanner *scanner, Table *table, const Layout *layout) {
    const uint32_t end_of_play =
        layout->pages.count ? layout->pages.items[layout->pages.count - 1].end_row : 0;
    size_t count = 0;
    bool is_numbered = false;
    bool below_play = false; /* and not below a later header */
    for (uint32_t index = 0; index < layout->row_count; index++) {
        Row *const row = table_row(table, index);
        is_numbered |= row->number > 0;
        below_play = row->kind == ROW_PLAY || (below_play && row->kind != ROW_HEADER);
        /* Among the moves, and below moves without numbers, "Kf,Nc" is no tag. */
        const bool move_is_due = below_play && (index < end_of_play || !is_numbered);
        if ((row->kind == ROW_TEXT && move_is_due) || (row->kind <= ROW_FIELDS && row->is_stray)) {
            row->field_count = 0;
        }
        for (uint32_t i = 0; i < row->field_count; i++) {
            Field *const field = &table->fields.items[count + i];
            *field = *row_field(table, row, i);
            table->cells.items[field->label_cell].in_field = true;
            table->cells.items[field->value_cell].in_field |= field->is_guessed;
            if (index >= head_rows(layout) && row->kind == ROW_FIELDS &&
                field_holds_figure(field) && !repeats_value(table, field)) {
                read_as_figure(scanner, field);
            }
        }
        row->first_field = (uint32_t)count;
        count += row->field_count;
    }
    table->fields.count = count;
    gather_fields_without_colons(table, layout);
    keep_synonyms_apart(table);
    join_scores(table);
    scanner->record.language = find_language(table, layout);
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
        remarks_push(scanner, field->written_label, field->quoted, COMMENT_BARE);
    }
    remarks_push(scanner, field->value, field->quoted, style);
}

static void push_second_result(Scanner *scanner, const Field *field, const Tag *tag) {
    const Record *const record = &scanner->record;
    const Tag *const pushed =
        &scanner->list->tags.items[scanner->first_tag + record->known_tags[TAG_RESULT] - 1];
    bool forfeit = false;
    const Outcome first = word_outcome(tag_raw_value(record, pushed), &forfeit);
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

/* Examples: "2", "2/2", "2 of 2". */
static bool is_page_number(Slice text) {
    return text_find_char(text, '-') == text.length && is_digit(text.data[0]) &&
           is_digit(text.data[text.length - 1]) && text.length <= sizeof "2 von 2" - 1;
}

/* Whether the game has the tag with that value already, as from the tag pairs in a cell. */
static bool repeats_tag(const Scanner *scanner, const Field *field) {
    enum { TAGS_SEARCHED = 64 };
    const RecordList *const list = scanner->list;
    for (size_t i = scanner->first_tag;
         i < list->tags.count && i < scanner->first_tag + TAGS_SEARCHED; i++) {
        if (slice_equal(tag_name(&scanner->record, &list->tags.items[i]), field->name)) {
            return slice_equal(tag_raw_value(&scanner->record, &list->tags.items[i]), field->value);
        }
    }
    return false;
}

static void push_field(Scanner *scanner, const Table *table, const Field *field, bool in_head,
                       bool is_signed) {
    const Tag tag = tag_of(table, field);
    /* In the head, a repeated field is a duplicate tag for the judge to report. */
    const bool is_repeat = field->name.length && scanner_has_tag(scanner, &tag) &&
                           (!in_head || field->label.meaning == LABEL_SIGNATURE);
    /* Like a header, the number of a further page is part of the form. */
    const bool numbers_page =
        field->label.meaning == LABEL_PAGE && !in_head && is_page_number(field->value);
    if (numbers_page || field->is_said_again ||
        (is_repeat && (repeats_tag(scanner, field) || repeats_value(table, field)))) {
        audit_pass_over(scanner, field->written_label);
        audit_pass_over(scanner, field->value);
    } else if (!field->name.length) { /* "Примечание", or a score that has no partner */
        push_as_comment(scanner, field, field->written_label.length ? COMMENT_BARE : COMMENT_STRAY);
    } else if (is_repeat && tag.id == TAG_RESULT) {
        push_second_result(scanner, field, &tag);
    } else if (is_repeat && (is_signed || label_is_closing(field->label))) {
        push_as_comment(scanner, field, COMMENT_BARE);
    } else {
        scanner_push_tag(scanner, &tag);
    }
}

/* A surname may be a label in some language, so a label with no value is taken for part of the form
 * only if it is printed like the rest. An unknown one, such as "Hall:", is kept. */
static void push_label(Scanner *scanner, const Field *field) {
    if (field->label.meaning == LABEL_NONE && !field_is_filled(field)) {
        remarks_push(scanner, field->written_label, false, COMMENT_TITLE);
    } else if (field_is_filled(field) || label_is_printed(scanner, field->label)) {
        audit_pass_over(scanner, field->written_label);
    }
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
        if ((in_head && field->name.length) == (which == TAGS_OF_HEAD)) {
            push_label(scanner, field);
            if (field_is_filled(field)) {
                push_field(scanner, table, field, in_head, is_signed);
            }
        }
    }
}
