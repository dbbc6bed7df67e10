/* A field is a label and a value. The value shares the label's cell, or is the next filled cell to
 * its right, or stands below it. A rating, club or score belongs to the player named before it. */
#include "parser/sheet/fields.h"

#include "parser/record/scanner.h"

enum { LOWEST_RATING = 100, HIGHEST_RATING = 3999, HIGHEST_START_NUMBER = 999 };

static Slice without_colon(Slice label) {
    const bool has_colon = label.length && label.data[label.length - 1] == ':';
    return text_trim((Slice){label.data, label.length - has_colon});
}

bool text_could_name_tag(Slice label) {
    return tag_is_name(label) && is_letter(label.data[0]);
}

static bool is_outcome(Slice text) {
    bool forfeit = false;
    return word_outcome(text, &forfeit) != OUTCOME_ABSENT;
}

static Slice without_parentheses(Slice text) {
    if (text.length > 2 && text.data[0] == '(' && text.data[text.length - 1] == ')') {
        return (Slice){text.data + 1, text.length - 2};
    }
    return text;
}

static void set_name(Field *field) {
    if (field->label.meaning == LABEL_POINTS && (field->result || is_outcome(field->value))) {
        field->label.meaning = LABEL_RESULT;
    }
    const char *const standard = label_tag_name(field->label.meaning, field->label.side);
    field->has_standard_name = standard != NULL;
    if (standard) {
        field->name = slice_of(standard);
    } else if (tag_id(field->written_label) != TAG_OTHER) {
        field->name = TAG_NAMES[tag_id(field->written_label)];
        field->has_standard_name = true;
    } else {
        field->name = field->written_label;
        field->name.length = text_could_name_tag(field->name) ? field->name.length : 0;
    }
}

static bool is_about_player(Label label) {
    return (label.meaning >= LABEL_RATING && label.meaning <= LABEL_TITLE) ||
           label.meaning == LABEL_POINTS;
}

/* The player named earlier in the row, or else the one whose fields stand directly above. A player
 * directly above also comes first if an empty column parts the field from the rest of its row:
 *
 *     White,Ada,Black,Bo        ,,,,,White,Ada
 *     Elo,1850,Elo,1900         White,Ada,Black,Bo,,Elo,1850
 */
static Side side_named_before(const Table *table, const Row *row, uint32_t column) {
    enum { FIELDS_SEARCHED = 16 };
    const size_t count = table->fields.count;
    const Field *beside = NULL;
    const Field *above = NULL;
    for (size_t back = 1; back <= count && back <= FIELDS_SEARCHED && !above; back++) {
        const Field *const field = &table->fields.items[count - back];
        if (count - back < row->first_field) {
            above = field->column == column ? field : NULL;
        } else if (!beside && label_names_player(field->label)) {
            beside = field;
        }
    }
    const bool below_player = above && label_names_player(above->label);
    if (beside && (!below_player || row_cell_in(table, row, column - 1))) {
        return beside->label.side;
    }
    return below_player || (above && is_about_player(above->label)) ? above->label.side : SIDE_NONE;
}

static void add_field(Table *table, Row *row, Field field) {
    if (!row->field_count) {
        row->first_field = (uint32_t)table->fields.count;
    }
    const bool is_one_score = field.label.meaning == LABEL_RESULT && cell_is_score(field.value);
    if ((is_about_player(field.label) || is_one_score) && field.label.side == SIDE_NONE) {
        field.label.side = side_named_before(table, row, field.column);
    }
    if (!field.is_exact) {
        set_name(&field);
    }
    table->failed |= !ARRAY_PUSH(table->fields, field);
    row->field_count = (uint32_t)table->fields.count - row->first_field;
}

/* A field with this cell as its label, and no value yet. */
static Field field_labelled(const Table *table, Cell *cell) {
    const Slice text = table_text(table, cell);
    cell->in_field = true;
    return (Field){.label = cell->label,
                   .written_label = without_colon(text),
                   .value = slice_from(text, text.length),
                   .column = cell->column};
}

static void take_value(const Table *table, Field *field, Cell *cell) {
    field->value = table_text(table, cell);
    field->quoted = cell->quoted;
    cell->in_field = true;
}

Field field_of_result(const Table *table, const Cell *first, const Cell *last) {
    const Slice start = table_text(table, first);
    const Slice end = table_text(table, last);
    Field field = {.label = {.meaning = LABEL_RESULT, .side = SIDE_NONE},
                   .written_label = {start.data, 0},
                   .value = {start.data, (size_t)(end.data + end.length - start.data)},
                   .result = first == last ? NULL : result_of_scores(start, end),
                   .column = first->column,
                   .quoted = first->quoted};
    set_name(&field);
    return field;
}

/* The number of cells from `index` on that are two scores, "1,0" or "1,-,0"; or 0. */
static uint32_t count_score_cells(const Table *table, const Row *row, uint32_t index) {
    const Cell *const white = row_cell(table, row, index);
    const Cell *const second = row_cell(table, row, index + 1);
    const Cell *const third = row_cell(table, row, index + 2);
    if (!second) {
        return 0;
    }
    const Slice joint = table_text(table, second);
    if (third && (slice_is(joint, "-") || slice_is(joint, ":") || slice_is(joint, "–")) &&
        result_of_scores(table_text(table, white), table_text(table, third))) {
        return 3;
    }
    return result_of_scores(table_text(table, white), joint) ? 2 : 0;
}

/* Makes the field the result that two scores at `index` spell, if they do. */
static bool take_scores(const Table *table, const Row *row, uint32_t index, Field *field) {
    const uint32_t count = count_score_cells(table, row, index);
    if (!count) {
        return false;
    }
    const Field result = field_of_result(table, row_cell(table, row, index),
                                         row_cell(table, row, index + count - 1));
    field->value = result.value;
    field->result = result.result;
    for (uint32_t i = index; i < index + count; i++) {
        row_cell(table, row, i)->in_field = true;
    }
    return true;
}

static bool is_result_label(Label label) {
    return label.meaning == LABEL_RESULT || label.meaning == LABEL_POINTS;
}

/* "White: Ada Example" */
static bool split_at_colon(Slice text, Field *field) {
    const size_t colon = text_find_char(text, ':');
    if (colon + 1 >= text.length) {
        return false;
    }
    const Slice label = {text.data, colon + 1};
    *field = (Field){.label = label_read(label),
                     .written_label = without_colon(label),
                     .value = text_trim(slice_from(text, colon + 1))};
    if (cell_classify(field->value) == CELL_EMPTY) {
        field->value.length = 0;
    }
    return label_names_field(field->label);
}

bool text_starts_with_label(Slice text) {
    Field field;
    return split_at_colon(text, &field);
}

bool fields_split_at_space(const Table *table, const Cell *cell, Field *field) {
    Slice rest = table_text(table, cell);
    const Slice word = text_next_word(&rest);
    if (cell->kind != CELL_TEXT || !rest.length) {
        return false;
    }
    *field = (Field){.label = label_read(word),
                     .written_label = word,
                     .value = without_parentheses(text_trim(rest)),
                     .column = cell->column,
                     .quoted = cell->quoted};
    set_name(field);
    return label_names_field(field->label);
}

/* Without a colon, only the value shows that "Round 3" is a field and "Round robin" a title. */
static bool value_suits_label(const Field *field) {
    switch (field->label.meaning) {
    case LABEL_ROUND:
    case LABEL_BOARD:
    case LABEL_RATING: return cell_classify(field->value) == CELL_NUMBER;
    case LABEL_DATE:
    case LABEL_PAGE: return is_digit(field->value.data[0]);
    case LABEL_RESULT: return is_outcome(field->value) || cell_is_date(field->value);
    default: return false;
    }
}

static bool split_cell(const Table *table, const Cell *cell, Field *field) {
    /* A short field such as "Round:a1" may look like a miswritten move. */
    if (cell->kind != CELL_TEXT && cell->kind != CELL_MISWRITTEN) {
        return false;
    }
    if (split_at_colon(table_text(table, cell), field)) {
        field->column = cell->column;
        field->quoted = cell->quoted;
        return true;
    }
    return fields_split_at_space(table, cell, field) && value_suits_label(field);
}

/* In "Time:,White,1:20" and "Result:,White: 1" the first label heads a field for each side. */
static bool heads_sides(const Table *table, const Row *row, const Cell *label, const Cell *next) {
    const Meaning meaning = label->label.meaning;
    if (row->cell_count == 2 ||
        (meaning != LABEL_NONE && meaning != LABEL_CLOCK && !is_result_label(label->label))) {
        return false;
    }
    Field field;
    if (split_at_colon(table_text(table, next), &field)) {
        return label_names_player(field.label);
    }
    return label_names_player(next->label) && next != row_cell(table, row, row->cell_count - 1);
}

/* Whether `next` is the value of the label before it, and not the next label of a form that is
 * left empty. "Black,White" and "White:,Schwarz" name players; "White:,Black:" does not. */
static bool is_value_of(const Table *table, const Row *row, const Cell *label, const Cell *next) {
    if (!next || next->in_field || heads_sides(table, row, label, next)) {
        return false;
    }
    const bool adjacent = next->column == label->column + 1;
    if (adjacent && row->cell_count == 2 && !label->label.has_colon) {
        return label->label.meaning != LABEL_SIGNATURE || !label_names_field(next->label);
    }
    if (!adjacent && label_names_player(label->label) && next->kind == CELL_NUMBER) {
        return false; /* the rating of a player who is not named */
    }
    if (next->label.has_colon || (!adjacent && text_starts_with_label(table_text(table, next)))) {
        return false;
    }
    return !label_names_field(next->label) || (adjacent && label->label.has_colon);
}

/* Makes a cell that has no label a field about this side's player. */
static void add_detail(Table *table, Row *row, Cell *cell, Meaning meaning, Side side) {
    const Slice text = table_text(table, cell);
    Field field = {.label = {.meaning = meaning, .side = side},
                   .written_label = {text.data, 0},
                   .column = cell->column};
    take_value(table, &field, cell);
    field.value = without_parentheses(text);
    add_field(table, row, field);
}

static bool is_number_between(Slice text, uint64_t lowest, uint64_t highest) {
    uint64_t number = 0;
    slice_read_number(text, &number);
    return cell_classify(text) == CELL_NUMBER && number >= lowest && number <= highest;
}

/* "White,Ada,1850", "White,Ada,GM" or "White,Ada,1" */
static Meaning meaning_after_name(Slice text) {
    if (is_number_between(without_parentheses(text), LOWEST_RATING, HIGHEST_RATING)) {
        return LABEL_RATING;
    }
    if (cell_is_player_title(without_parentheses(text))) {
        return LABEL_TITLE;
    }
    return cell_is_score(text) || is_outcome(text) ? LABEL_POINTS : LABEL_NONE;
}

/* "White,GM,Ada", "White,12,Ada" or "White,1850,Ada" */
static Meaning meaning_before_name(Slice text) {
    if (is_number_between(text, 1, HIGHEST_START_NUMBER)) {
        return LABEL_START_NUMBER;
    }
    const Meaning meaning = meaning_after_name(text);
    return meaning == LABEL_POINTS ? LABEL_NONE : meaning;
}

/* A cell after a player's name may need no label. */
static bool read_unlabelled(Table *table, Row *row, Cell *cell) {
    const Field *const before =
        row->field_count ? row_field(table, row, row->field_count - 1) : NULL;
    if (!before || !(label_names_player(before->label) || is_about_player(before->label))) {
        return false;
    }
    const Meaning meaning = meaning_after_name(table_text(table, cell));
    if (meaning != LABEL_NONE) {
        add_detail(table, row, cell, meaning, before->label.side);
    }
    return meaning != LABEL_NONE;
}

/* Reads a player whose name comes after a number or a title. False if the label has no such. */
static bool read_prefixed_player(Table *table, Row *row, uint32_t index) {
    enum { MOST_PREFIXES = 3 };
    Cell *const label = row_cell(table, row, index);
    uint32_t count = 0;
    while (count < MOST_PREFIXES && index + count + 2 < row->cell_count &&
           meaning_before_name(table_text(table, &label[count + 1])) != LABEL_NONE) {
        count++;
    }
    Cell *const name = count ? &label[count + 1] : NULL;
    if (!name || name->kind != CELL_TEXT || name->in_field || name->label.has_colon ||
        name->label.meaning != LABEL_NONE || name->column != name[-1].column + 1 ||
        is_digit(table_text(table, name).data[0]) ||
        text_starts_with_label(table_text(table, name))) {
        return false;
    }
    Field field = field_labelled(table, label);
    take_value(table, &field, name);
    add_field(table, row, field);
    for (Cell *cell = label + 1; cell < name; cell++) {
        add_detail(table, row, cell, meaning_before_name(table_text(table, cell)),
                   label->label.side);
    }
    return true;
}

/* An unknown word counts as a label if it has a colon, or follows another field that is no
 * player's: "Event,Cup,Hall,Main". After a player it could be the rest of the name. */
static bool is_unknown_label(const Table *table, const Row *row, uint32_t index) {
    const Cell *const cell = row_cell(table, row, index);
    const Cell *const next = row_cell(table, row, index + 1);
    if (cell->kind != CELL_TEXT || !text_could_name_tag(without_colon(table_text(table, cell)))) {
        return false;
    }
    if (cell->label.has_colon) {
        return !cell_is_ply(next);
    }
    return row->field_count && next && next->column == cell->column + 1 && !cell_is_ply(next) &&
           !label_names_field(next->label) &&
           !label_names_player(row_field(table, row, row->field_count - 1)->label);
}

static void read_label_and_value(Table *table, Row *row, uint32_t index, bool beside_grid) {
    Cell *const cell = row_cell(table, row, index);
    Cell *const next = row_cell(table, row, index + 1);
    if (label_names_player(cell->label) && read_prefixed_player(table, row, index)) {
        return;
    }
    Field field = field_labelled(table, cell);
    const bool has_scores =
        is_result_label(cell->label) && take_scores(table, row, index + 1, &field);
    /* Beside a grid, what follows an empty field is the grid's number or move. */
    const bool is_play = beside_grid && next &&
                         (cell_is_ply(next) || (next->kind == CELL_NUMBER &&
                                                cell_is_ply(row_cell(table, row, index + 2))));
    if (!has_scores && !is_play && is_value_of(table, row, cell, next)) {
        take_value(table, &field, next);
    }
    add_field(table, row, field);
}

static bool read_known_field(Table *table, Row *row, uint32_t index, bool beside_grid) {
    Cell *const cell = row_cell(table, row, index);
    Field field;
    if (label_names_field(cell->label)) {
        read_label_and_value(table, row, index, beside_grid);
    } else if (split_cell(table, cell, &field)) {
        cell->in_field = true;
        add_field(table, row, field);
    }
    return cell->in_field;
}

bool fields_read_pairs(Table *table, Row *row) {
    const uint32_t fields_before = row->field_count;
    for (uint32_t i = 0; i < row->cell_count; i++) {
        Cell *const cell = row_cell(table, row, i);
        /* In "Annotator,Black" the second word is a value, whatever else it could be. */
        const bool is_second_of_pair = i == 1 && row->cell_count == 2 && !row->field_count &&
                                       text_could_name_tag(table_text(table, cell - 1)) &&
                                       cell->column == cell[-1].column + 1;
        if (cell->in_field || is_second_of_pair || read_known_field(table, row, i, false)) {
            continue;
        }
        if (!read_unlabelled(table, row, cell) && is_unknown_label(table, row, i)) {
            read_label_and_value(table, row, i, false);
        }
    }
    return row->field_count > fields_before;
}

/* Whether the cell goes on with the field before it. To the left of a grid, a small number is more
 * likely that of a move. */
static bool follows_field(const Table *table, const Row *row, uint32_t index) {
    const Cell *const cell = row_cell(table, row, index);
    if (index == 0 || !cell[-1].in_field) {
        return false;
    }
    return !row_cell(table, row, 0)->in_field ||
           (cell[-1].column + 1 == cell->column &&
            meaning_after_name(table_text(table, cell)) != LABEL_POINTS);
}

void fields_read_beside_grid(Table *table, Row *row, const Row *header) {
    for (uint32_t i = 0; i < row->cell_count; i++) {
        const Cell *const cell = row_cell(table, row, i);
        if (cell->in_field ||
            (follows_field(table, row, i) &&
             read_unlabelled(table, row, row_cell(table, row, i))) ||
            cell->kind != CELL_TEXT) {
            continue;
        }
        const Cell *const heading = row_cell_in(table, header, cell->column);
        const Cell *const next = row_cell(table, row, i + 1);
        const bool stands_apart = i == 0 || cell[-1].in_field || cell[-1].column + 1 < cell->column;
        const bool is_free = stands_apart && (!heading || heading->in_field);
        /* In a header, a bare "Result" or "Comment" heads a column. */
        const bool is_label = cell->label.meaning == LABEL_NONE || cell->label.has_colon ||
                              (next && next->label.meaning == LABEL_NONE && !cell_is_ply(next));
        const bool gives_result = is_result_label(cell->label) && cell_is(next, CELL_RESULT) &&
                                  !(heading && heading->label.meaning == LABEL_REMARK);
        if ((is_free && is_label) || gives_result) {
            read_known_field(table, row, i, true);
        }
    }
}

void fields_read_across(Table *table, Row *labels, Row *values) {
    for (uint32_t i = 0; i < labels->cell_count; i++) {
        Cell *const cell = row_cell(table, labels, i);
        Cell *const value = row_cell_in(table, values, cell->column);
        /* An unknown word that makes no tag stays text, and so does what is below it. */
        if (!label_names_field(cell->label) &&
            (!value || cell_is_ply(value) ||
             !text_could_name_tag(without_colon(table_text(table, cell))))) {
            continue;
        }
        Field field = field_labelled(table, cell);
        const bool has_scores =
            value && is_result_label(cell->label) &&
            !row_cell_in(table, labels, cell->column + 1) &&
            take_scores(table, values, row_search(table, values, cell->column), &field);
        if (value && !has_scores) {
            take_value(table, &field, value);
        }
        add_field(table, labels, field);
    }
}

void fields_read_sides(Table *table, Row *row, Cell *label, Cell *const values[2]) {
    for (Side side = SIDE_WHITE; side <= SIDE_BLACK; side++) {
        Field field = field_labelled(table, label ? label : values[side]);
        if (!label || label->label.meaning == LABEL_NAME) {
            field.label.meaning = side == SIDE_WHITE ? LABEL_WHITE : LABEL_BLACK;
        }
        field.label.side = side;
        take_value(table, &field, values[side]);
        add_field(table, row, field);
    }
}

bool fields_read_exact(Table *table, Row *row) {
    Cell *const cell = row_cell(table, row, 0);
    Cell *const value = row_cell(table, row, 1);
    const Slice text = table_text(table, cell);
    if (row->cell_count > 2 || text.length <= 2 || text.data[0] != '[' ||
        text.data[text.length - 1] != ']' ||
        !tag_is_name((Slice){text.data + 1, text.length - 2})) {
        return false;
    }
    Field field = field_labelled(table, cell);
    field.is_exact = true;
    field.name = field.written_label = (Slice){text.data + 1, text.length - 2};
    field.value = slice_from(field.name, field.name.length);
    field.label = (Label){.side = SIDE_NONE};
    if (tag_id(field.name) != TAG_OTHER) {
        field.label = label_read(field.name);
        set_name(&field);
    }
    if (value) {
        take_value(table, &field, value);
        field.value = cell_exact_text(table->reader.text, value);
    }
    add_field(table, row, field);
    return true;
}

bool fields_read_guess(Table *table, Row *row) {
    Cell *const cell = row_cell(table, row, 0);
    if (row->cell_count != 2 || cell->kind != CELL_TEXT ||
        !text_could_name_tag(without_colon(table_text(table, cell)))) {
        return false;
    }
    Field field = field_labelled(table, cell);
    field.is_guessed = true;
    take_value(table, &field, row_cell(table, row, 1));
    add_field(table, row, field);
    return true;
}

bool fields_read_bare_result(Table *table, Row *row) {
    const Cell *const first = row_cell(table, row, 0);
    bool forfeit = false;
    const Outcome outcome = word_outcome(table_text(table, first), &forfeit);
    /* "resigns" names no winner, so it has to stay among the moves. */
    const bool is_result = row->cell_count == 1
                               ? outcome != OUTCOME_ABSENT && outcome != OUTCOME_RESIGNS && !forfeit
                               : count_score_cells(table, row, 0) == row->cell_count;
    if (!is_result) {
        return false;
    }
    for (uint32_t i = 0; i < row->cell_count; i++) {
        row_cell(table, row, i)->in_field = true;
    }
    add_field(table, row, field_of_result(table, first, row_cell(table, row, row->cell_count - 1)));
    return true;
}

bool field_holds_figure(const Field *field) {
    return label_names_player(field->label) && !field->is_exact && field->value.length &&
           (cell_is_score(field->value) || cell_is_clock(field->value) ||
            cell_classify(field->value) == CELL_NUMBER || is_outcome(field->value));
}

void field_read_as_figure(Field *field) {
    field->label.meaning =
        cell_is_clock(field->value) && !is_outcome(field->value) ? LABEL_TIME_USED : LABEL_POINTS;
    field->side_label = field->written_label;
    field->written_label = (Slice){field->value.data, 0};
    set_name(field);
}

void fields_forget(Table *table, Row *row) {
    for (uint32_t i = 0; i < row->cell_count; i++) {
        row_cell(table, row, i)->in_field = false;
    }
    row->field_count = 0;
    row->kind = ROW_TEXT;
}
