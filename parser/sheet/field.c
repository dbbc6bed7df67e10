/* A field is a label and a value. These are made from cells alone, whatever stands around them. */
#include "parser/sheet/field.h"

#include "parser/record/record.h"

static Slice without_colon(Slice label) {
    const bool has_colon = label.length && label.data[label.length - 1] == ':';
    return text_trim((Slice){label.data, label.length - has_colon});
}

bool text_could_name_tag(Slice text) {
    return tag_is_name(text) && is_letter(text.data[0]);
}

void field_set_name(Field *field) {
    if (field->label.meaning == LABEL_POINTS && (field->result || cell_is_outcome(field->value))) {
        field->label.meaning = LABEL_RESULT;
    }
    const char *const standard = label_tag_name(field->label.meaning, field->label.side);
    const TagId id = standard ? TAG_OTHER : tag_id(field->written_label);
    field->has_standard_name = standard || id != TAG_OTHER;
    if (field->has_standard_name) {
        field->name = standard ? slice_of(standard) : TAG_NAMES[id];
    } else {
        field->name = field->written_label;
        field->name.length = text_could_name_tag(field->name) ? field->name.length : 0;
    }
}

Field field_of_pair(const Table *table, const Cell *label, const Cell *value) {
    const Slice text = table_text(table, label);
    Field field = {.label = label->label,
                   .written_label = without_colon(text),
                   .value = slice_from(text, text.length),
                   .label_cell = (uint32_t)(label - table->cells.items)};
    if (value) {
        field.value = table_text(table, value);
        field.value_cell = (uint32_t)(value - table->cells.items);
        field.value_cell_count = 1;
        field.quoted = value->quoted;
    }
    return field;
}

Field field_of_cell(const Table *table, const Cell *cell, Meaning meaning, Side side) {
    Field field = field_of_pair(table, cell, cell);
    field.label = (Label){.meaning = meaning, .side = side};
    field.written_label.length = 0;
    return field;
}

Field field_of_scores(const Table *table, const Cell *white, const Cell *black) {
    const Cell *const first = white < black ? white : black;
    const Cell *const last = white < black ? black : white;
    const Slice end = table_text(table, last);
    Field field = field_of_cell(table, first, LABEL_RESULT, SIDE_NONE);
    field.value.length = (size_t)(end.data + end.length - field.value.data);
    field.value_cell_count = (uint32_t)(last - first) + 1;
    field.result = result_of_scores(table_text(table, white), table_text(table, black));
    return field;
}

/* Reads a cell whose label is the first `length` bytes of its text. */
static bool split_cell(const Table *table, const Cell *cell, size_t length, Field *field) {
    const Slice text = table_text(table, cell);
    /* A short field such as "Round:a1" may look like a miswritten move. */
    if (length >= text.length || (cell->kind != CELL_TEXT && cell->kind != CELL_MISWRITTEN)) {
        return false;
    }
    *field = field_of_pair(table, cell, cell);
    field->label = label_read((Slice){text.data, length});
    field->written_label = without_colon((Slice){text.data, length});
    field->value = text_trim(slice_from(text, length));
    if (!label_names_field(field->label)) {
        return false;
    }
    field->value.length = cell_classify(field->value) == CELL_EMPTY ? 0 : field->value.length;
    return true;
}

bool field_split_at_colon(const Table *table, const Cell *cell, Field *field) {
    return split_cell(table, cell, text_find_char(table_text(table, cell), ':') + 1, field);
}

bool field_split_at_space(const Table *table, const Cell *cell, Field *field) {
    Slice rest = table_text(table, cell);
    if (!split_cell(table, cell, text_next_word(&rest).length, field) || !field->value.length) {
        return false;
    }
    field->value = cell_without_parentheses(field->value);
    return true;
}

bool field_of_one_cell(const Table *table, const Cell *cell, Field *field) {
    if (field_split_at_colon(table, cell, field)) {
        return true;
    }
    if (!field_split_at_space(table, cell, field)) {
        return false;
    }
    switch (field->label.meaning) {
    case LABEL_DATE:
    case LABEL_PAGE: return is_digit(field->value.data[0]);
    case LABEL_RESULT: return cell_is_outcome(field->value) || cell_is_date(field->value);
    default:
        return label_asks_for_figure(field->label) && cell_classify(field->value) == CELL_NUMBER;
    }
}

bool cell_has_label(const Table *table, const Cell *cell) {
    Field field;
    return label_names_field(cell->label) || field_of_one_cell(table, cell, &field);
}

bool cell_could_be_name(const Table *table, const Cell *cell) {
    if (!cell_is(cell, CELL_TEXT)) {
        return false;
    }
    const Slice text = table_text(table, cell);
    size_t small = 0;
    while (small < text.length && (is_lower(text.data[small]) || text.data[small] == ' ')) {
        small++;
    }
    return small < text.length && !is_digit(text.data[0]);
}

bool field_holds_figure(const Field *field) {
    return label_names_player(field->label) && !field->is_exact && field->value.length &&
           (cell_is_score(field->value) || cell_is_clock(field->value) ||
            (is_digit(field->value.data[0]) && cell_classify(field->value) == CELL_NUMBER) ||
            cell_is_outcome(field->value));
}
