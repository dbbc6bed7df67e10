/* The recognisers of labelled fields. A value shares its label's cell, or is the next filled cell
 * to its right, or stands below it. Any label may also be somebody's surname, so such a value is
 * not refused, but given a cost. */
#include "parser/record/record.h"
#include "parser/sheet/field.h"
#include "parser/sheet/recognisers.h"

enum { LOWEST_RATING = 100, HIGHEST_RATING = 3999, HIGHEST_START_NUMBER = 999 };

/* Makes the field the result that the cells from `index` on spell as "1,0" or "1,-,0", if they do.
 */
static bool take_scores(const Table *table, const Row *row, uint32_t index, Field *field) {
    const Cell *const white = row_cell(table, row, index);
    const Cell *black = row_cell(table, row, index + 1);
    if (!black || (field->label.meaning != LABEL_RESULT && field->label.meaning != LABEL_POINTS)) {
        return false;
    }
    const Slice joint = table_text(table, black);
    if (index + 2 < row->cell_count &&
        (slice_is(joint, "-") || slice_is(joint, ":") || slice_is(joint, "–"))) {
        black++;
    }
    const Field scores = field_of_scores(table, white, black);
    if (scores.result) {
        field->value = scores.value;
        field->result = scores.result;
        field->value_cell = scores.value_cell;
        field->value_cell_count = scores.value_cell_count;
    }
    return scores.result != NULL;
}

static bool asks_for_name(Label label) {
    return label_names_player(label) || label.meaning == LABEL_ARBITER ||
           (label.meaning == LABEL_SIGNATURE && label.side != SIDE_NONE);
}

/* Whether the word may be a surname. Those that forms print after a name may not. */
static bool is_surname(Label word, Label asker) {
    const bool follows_names = label_is_about_player(word) || word.meaning == LABEL_DATE ||
                               word.meaning == LABEL_SIGNATURE ||
                               (word.meaning >= LABEL_NUMBER && word.side == SIDE_NONE);
    const bool signs = asker.meaning == LABEL_SIGNATURE && word.meaning == LABEL_PAGE;
    return (asks_for_name(asker) || signs) && !follows_names;
}

/* Whether the word cannot well be a label of the same form as `asker`. */
static bool is_out_of_style(Label word, Label asker) {
    return asker.has_colon || !(word.languages & asker.languages) || word.meaning == LABEL_PAGE;
}

static int value_cost(const Table *table, Label label, const Cell *value) {
    if (value->label.meaning != LABEL_NONE && !value->label.is_initial) {
        const int name_cost = is_out_of_style(value->label, label) ? 0 : COST_SLIGHT;
        return is_surname(value->label, label) ? name_cost : COST_MISREAD;
    }
    const bool is_word = value->kind == CELL_TEXT && is_letter(table_text(table, value).data[0]);
    return is_word && label_asks_for_figure(label) ? COST_LEFT_OVER : 0;
}

static bool are_adjacent(const Cell *left, const Cell *right) {
    return right && right->column == left->column + 1;
}

static bool is_plain_text(const Cell *cell) {
    return cell_is(cell, CELL_TEXT) && cell->label.meaning == LABEL_NONE;
}

static bool is_number_between(Slice text, uint32_t lowest, uint32_t highest) {
    return cell_classify(text) == CELL_NUMBER && cell_number(text) >= lowest &&
           cell_number(text) <= highest;
}

/* What a cell beside a name says of that player: "White,12,GM,Ada,1850,1". */
static Meaning detail_in(const Table *table, const Cell *cell, bool before_name) {
    const Slice text = cell_without_parentheses(table_text(table, cell));
    if (before_name && is_number_between(text, 1, HIGHEST_START_NUMBER)) {
        return LABEL_START_NUMBER;
    }
    if (is_number_between(text, LOWEST_RATING, HIGHEST_RATING)) {
        return LABEL_RATING;
    }
    if (cell_is_player_title(text)) {
        return LABEL_TITLE;
    }
    return !before_name && (cell_is_score(text) || cell_is_outcome(text)) ? LABEL_POINTS
                                                                          : LABEL_NONE;
}

/* Whether the player whom the word names has another label: later in the row, or in the row where
 * a form would have it. */
static bool is_labelled_elsewhere(const RowView *view, uint32_t index) {
    enum { REACH = 8 };
    const Cell *const word = view_cell(view, index);
    for (uint32_t i = index > REACH ? index - REACH : 0; i < index + REACH; i++) {
        const Cell *const beside = view_cell(view, i);
        if (beside && beside != word && labels_are_alike(beside->label, word->label)) {
            return true;
        }
    }
    if (word->label.meaning == LABEL_WHITE) {
        return row_field_of(view->table, view->above, LABEL_WHITE) != NULL;
    }
    const uint32_t first_column = view_cell(view, 0)->column;
    const Cell *const below = row_cell_in(view->table, view->below, first_column);
    return below && labels_are_alike(below->label, word->label);
}

/* Whether the word after the label at `index`, which is itself a label, is its value all the same.
 * `follows_field` says that no unread cell stands before the label. */
static bool takes_word(const RowView *view, uint32_t index, bool follows_field) {
    const Cell *const label = view_cell(view, index);
    const Cell *const word = label + 1;
    const Cell *const next = view_cell(view, index + 2);
    const bool is_name = is_surname(word->label, label->label);
    const bool is_foreign = is_out_of_style(word->label, label->label);
    const bool has_value = next && next->label.meaning == LABEL_NONE;
    if (!are_adjacent(label, word)) { /* the label may be left empty, unless the form is spaced */
        const Cell *const below = view_below(view, word);
        const Cell *const label_below = view_below(view, label);
        const bool is_spaced =
            word->column - label->column == view->state->value_distance ||
            (cell_is(below, CELL_TEXT) && label_below && !below->label.has_colon &&
             is_out_of_style(below->label, label_below->label));
        const bool is_taken =
            label_names_player(word->label) && is_labelled_elsewhere(view, index + 1);
        return is_name && (is_spaced || is_taken ||
                           (next && detail_in(view->table, next, false) == LABEL_RATING) ||
                           (is_foreign && !is_plain_text(next)));
    }
    if (is_name) {
        const bool has_name = next && is_plain_text(next) && are_adjacent(word, next) &&
                              !cell_is_player_title(view_text(view, next));
        return is_foreign || (follows_field && !has_name);
    }
    /* "Signature,White,Ada" and "Result,White,1" head a field for each side. */
    const bool heads_field =
        label->label.meaning == LABEL_SIGNATURE || (label->label.meaning >= LABEL_RESULT && next);
    return follows_field && !has_value && !heads_field;
}

static bool takes_next_cell(const RowView *view, uint32_t index, bool follows_field) {
    const Cell *const label = view_cell(view, index);
    const Cell *const next = view_cell(view, index + 1);
    const bool is_pair = view->row->cell_count == 2 && are_adjacent(label, next);
    Field field;
    if (!next || next->label.has_colon) {
        return is_pair && !label->label.has_colon;
    }
    if (label_names_field(next->label)) {
        return takes_word(view, index, follows_field);
    }
    if (field_split_at_colon(view->table, next, &field)) {
        return is_pair || (are_adjacent(label, next) && !label_names_player(field.label));
    }
    /* "White,,1850" is the rating of a player who is not named. */
    const bool is_rating = label_names_player(label->label) && next->kind == CELL_NUMBER;
    const bool is_move = next->kind == CELL_MOVE && cell_is_surely_play(view_text(view, next));
    return are_adjacent(label, next) || !(is_rating || is_move);
}

static void add_detail(const RowView *view, const Cell *cell, bool before_name) {
    Field field =
        field_of_cell(view->table, cell, detail_in(view->table, cell, before_name), SIDE_NONE);
    field.value = cell_without_parentheses(field.value);
    view_add(view, field);
}

/* The number of details between the player's label at `index` and the name. */
static uint32_t count_prefixes(const RowView *view, uint32_t index) {
    enum { MOST_PREFIXES = 3 };
    const Cell *const label = view_cell(view, index);
    uint32_t count = 0;
    while (label_names_player(label->label) && count < MOST_PREFIXES &&
           index + count + 2 < view->row->cell_count &&
           detail_in(view->table, &label[count + 1], true) != LABEL_NONE) {
        count++;
    }
    const Cell *const name = count ? &label[count + 1] : NULL;
    if (!cell_could_be_name(view->table, name) || !are_adjacent(name - 1, name)) {
        return 0;
    }
    const bool follows_title =
        name[-1].kind == CELL_TEXT && !name->label.has_colon && label_names_field(name->label);
    return follows_title || !cell_has_label(view->table, name) ? count : 0;
}

/* A pass over a row from left to right. */
typedef struct {
    const RowView *view;
    uint32_t index;
    int cost;
    Label latest;      /* of the latest field */
    Slice latest_name; /* of a player */
    bool has_field;
    bool follows_field; /* or the start of the row */
} PairReader;

static void read_label(PairReader *reader) {
    const RowView *const view = reader->view;
    const Cell *const label = view_cell(view, reader->index);
    const uint32_t prefixes = count_prefixes(view, reader->index);
    Field field = field_of_pair(view->table, label, NULL);
    if (take_scores(view->table, view->row, reader->index + 1, &field)) {
        reader->index += field.value_cell_count;
    } else if (prefixes || takes_next_cell(view, reader->index, reader->follows_field)) {
        reader->index += prefixes + 1;
        const Cell *const value = &label[prefixes + 1];
        field = field_of_pair(view->table, label, value);
        reader->cost += value_cost(view->table, label->label, value);
        /* "White,Black" and "White,Sec,Black,Sec" are more likely headers. */
        if (label_names_player(label->label) && label_names_player(value->label) &&
            !is_out_of_style(value->label, label->label) &&
            !is_labelled_elsewhere(view, reader->index)) {
            reader->cost += COST_ODD;
        }
        if (label_names_player(label->label) && value->kind == CELL_TEXT &&
            is_letter(field.value.data[0])) {
            reader->cost += slice_equal(field.value, reader->latest_name) ? COST_LEFT_OVER : 0;
            reader->latest_name = field.value;
        }
    } else if (are_adjacent(label, view_cell(view, reader->index + 1))) {
        reader->cost += COST_ODD; /* the form has left no room for the value */
    }
    view_add(reader->view, field);
    for (uint32_t i = 1; i <= prefixes; i++) {
        add_detail(view, &label[i], true);
    }
    reader->latest = label->label;
}

/* In "White,Ana,Mesa,1850" and "White,Tom,Black" the third word may be the rest of the name. It is
 * not read as that, but it is no label either. */
static bool may_end_name(const PairReader *reader, const Cell *cell, const Cell *next) {
    if (!reader->follows_field || !label_names_player(reader->latest) || cell->label.has_colon ||
        !are_adjacent(cell - 1, cell) || !is_surname(cell->label, reader->latest)) {
        return false;
    }
    if (label_names_player(cell->label)) {
        return !next && is_labelled_elsewhere(reader->view, reader->index);
    }
    const bool has_value =
        next && (next->kind == CELL_RESULT || view_text(reader->view, next).length == 1);
    return is_out_of_style(cell->label, reader->latest) && !has_value;
}

/* An unknown word counts as a label if it has a colon, or follows another field that is no
 * player's: "Event,Cup,Hall,Main". After a player it could be the rest of the name. */
static bool is_unknown_label(const PairReader *reader, const Cell *cell, const Cell *next) {
    if (cell->kind != CELL_TEXT || cell_is_ply(next) || label_names_field(cell->label) ||
        !text_could_name_tag(field_of_pair(reader->view->table, cell, NULL).written_label)) {
        return false;
    }
    return cell->label.has_colon ||
           (reader->has_field && are_adjacent(cell, next) && !label_names_field(next->label) &&
            !label_names_player(reader->latest));
}

/* Reads the field that starts at the reader's cell, and stops at its last. False if none does. */
static bool read_field(PairReader *reader) {
    const Table *const table = reader->view->table;
    const Cell *const cell = view_cell(reader->view, reader->index);
    const Cell *const next = view_cell(reader->view, reader->index + 1);
    const bool follows_player =
        label_names_player(reader->latest) || label_is_about_player(reader->latest);
    Field field;
    if (label_names_field(cell->label) && !may_end_name(reader, cell, next)) {
        read_label(reader);
    } else if (field_of_one_cell(table, cell, &field)) {
        view_add(reader->view, field);
        reader->latest = field.label;
    } else if (follows_player && detail_in(table, cell, false) != LABEL_NONE) {
        reader->latest = (Label){.meaning = detail_in(table, cell, false)};
        add_detail(reader->view, cell, false);
    } else if (is_unknown_label(reader, cell, next)) {
        reader->cost += cell->label.has_colon ? 0 : COST_ODD;
        read_label(reader);
    } else {
        return false;
    }
    return true;
}

int propose_pairs(const RowView *view) {
    PairReader reader = {view, .latest_name = slice_of(""), .follows_field = true};
    for (; reader.index < view->row->cell_count; reader.index++) {
        reader.follows_field = read_field(&reader);
        reader.has_field |= reader.follows_field;
        if (!reader.follows_field) {
            const Cell *const cell = view_cell(view, reader.index);
            reader.cost += label_names_field(cell->label) ? COST_SLIGHT : COST_LEFT_OVER;
            reader.cost += cell->label.meaning == LABEL_NUMBER ? COST_ODD : 0;
        }
    }
    return reader.has_field ? reader.cost : COST_IMPOSSIBLE;
}

/* The cost of the labels alone: a form asks for each player once, and for both together. */
static int cost_of_labels(const RowView *view) {
    const Row *const row = view->row;
    uint32_t persons = 0;
    uint32_t players[2] = {0, 0};
    Languages languages = ~(Languages)0;
    for (uint32_t i = 0; i < row->cell_count; i++) {
        const Cell *const cell = row_cell(view->table, row, i);
        if (cell->kind != CELL_TEXT || cell->label.meaning == LABEL_NUMBER ||
            (i < 2 && !label_names_field(cell->label))) {
            return COST_IMPOSSIBLE;
        }
        persons += asks_for_name(cell->label);
        if (label_names_player(cell->label)) {
            players[cell->label.side]++;
            languages &= cell->label.languages;
        }
    }
    const bool repeats =
        !languages || players[SIDE_WHITE] > 1 || players[SIDE_BLACK] > 1 ||
        (players[SIDE_WHITE] && row_field_of(view->table, view->above, LABEL_WHITE));
    const bool is_lone =
        persons && row->cell_count > 1 && !(players[SIDE_WHITE] && players[SIDE_BLACK]);
    return (repeats ? COST_LEFT_OVER : 0) + (is_lone ? COST_ODD : 0);
}

static int cost_below(const RowView *view, const Cell *label, const Cell *value) {
    Field field;
    /* Beside an event or a round, even "de Vries" is a name. */
    const bool is_name = cell_could_be_name(view->table, value) ||
                         (view->row->cell_count > 2 && is_plain_text(value) &&
                          !is_digit(view_text(view, value).data[0]));
    if ((label_names_player(label->label) && !is_name) || value->label.has_colon ||
        field_split_at_colon(view->table, value, &field)) {
        return COST_IMPOSSIBLE;
    }
    return value_cost(view->table, label->label, value);
}

static int cost_across(const RowView *view) {
    const Table *const table = view->table;
    int cost = cost_of_labels(view);
    uint32_t left_over = view->below ? view->below->cell_count : 0;
    for (uint32_t i = 0; i < view->row->cell_count && cost < COST_IMPOSSIBLE; i++) {
        const Cell *const label = view_cell(view, i);
        const Cell *const value = row_cell_in(table, view->below, label->column);
        Field field = field_of_pair(table, label, value);
        /* An unknown word that makes no tag stays text, and so does what is below it. */
        if (!label_names_field(label->label) &&
            (!value || cell_is_ply(value) || !text_could_name_tag(field.written_label))) {
            cost += COST_LEFT_OVER;
            continue;
        }
        if (value && !row_cell_in(table, view->row, label->column + 1)) {
            take_scores(table, view->below, row_search(table, view->below, label->column), &field);
        }
        /* Labels with room between them are more likely those of pairs, if they are empty. */
        const int empty_cost = i == 0 || are_adjacent(label - 1, label) ? COST_SLIGHT : COST_ODD;
        cost += value ? cost_below(view, label, value) : empty_cost;
        left_over -= field.value_cell_count < left_over ? field.value_cell_count : left_over;
        view_add(view, field);
    }
    if (cost >= COST_IMPOSSIBLE || (view->below && left_over == view->below->cell_count)) {
        return COST_IMPOSSIBLE;
    }
    return cost + (int)left_over * COST_MISREAD;
}

int propose_values_below(const RowView *view) {
    const Row *const below = view->below;
    if (!below || below->after_blank || below->kind == ROW_BREAK) {
        return COST_IMPOSSIBLE;
    }
    const Cell *const first = view_cell(view, 0);
    const Cell *const value = row_cell(view->table, below, 0);
    /* "White,Black" above "Black,Bo" says the same as two pairs do. */
    const bool are_pairs = view->row->cell_count == 2 && label_names_player(value->label) &&
                           labels_are_alike(value->label, first[1].label);
    const bool has_own_label = value->column < first->column && value->label.meaning != LABEL_NONE;
    return are_pairs || has_own_label ? COST_IMPOSSIBLE : cost_across(view);
}

int propose_blank_labels(const RowView *view) {
    RowView alone = *view;
    alone.below = NULL;
    return view->row->cell_count > 2 ? cost_across(&alone) : COST_IMPOSSIBLE;
}

/* "No,White,Black,Result" above "1,Ada,Bo,1-0". */
static bool heads_pairings(const RowView *view) {
    uint32_t players = 0;
    bool has_result = false;
    for (uint32_t i = 0; i < view->row->cell_count; i++) {
        const Cell *const cell = view_cell(view, i);
        has_result |= cell->label.meaning == LABEL_RESULT;
        players += label_names_player(cell->label) &&
                   cell_could_be_name(view->table, view_below(view, cell));
    }
    return has_result && players == 2 &&
           row_first_ply(view->table, view->below) == view->below->cell_count &&
           view_cell(view, 0)->label.meaning >= LABEL_NUMBER &&
           row_cell(view->table, view->below, 0)->kind == CELL_NUMBER;
}

/* What heads pairings or standings is no game's head. Nor need "Weiss,Schwarz" below "White,Black"
 * be, which may be a translation. */
int propose_other_table(const RowView *view) {
    if (heads_pairings(view)) {
        return -COST_LEFT_OVER;
    }
    const int cost = propose_values_below(view);
    if (cost >= COST_IMPOSSIBLE) {
        return cost;
    }
    const Cell *const values = row_cell(view->table, view->below, 0);
    if (view->row->cell_count <= 2) {
        const bool translates = view->below->cell_count == 2 &&
                                values[0].label.meaning == LABEL_WHITE &&
                                values[1].label.meaning == LABEL_BLACK;
        return translates ? cost : COST_IMPOSSIBLE;
    }
    RowView next = *view;
    next.below = view->second_below;
    const bool goes_on = next.below && next.below->cell_count > 2 &&
                         !cell_has_label(view->table, row_cell(view->table, next.below, 0)) &&
                         row_first_ply(view->table, next.below) == next.below->cell_count;
    return goes_on && propose_values_below(&next) <= cost + COST_ODD ? cost : COST_IMPOSSIBLE;
}

int propose_exact_tag(const RowView *view) {
    const Cell *const cell = view_cell(view, 0);
    const Cell *const value = view_cell(view, 1);
    if (view->row->cell_count > 2) {
        return COST_IMPOSSIBLE;
    }
    const Slice text = view_text(view, cell);
    if (text.length <= 2 || text.data[0] != '[' || text.data[text.length - 1] != ']' ||
        !tag_is_name((Slice){text.data + 1, text.length - 2})) {
        return COST_IMPOSSIBLE;
    }
    Field field = field_of_pair(view->table, cell, value);
    field.is_exact = true;
    field.name = field.written_label = (Slice){text.data + 1, text.length - 2};
    field.value = value ? cell_exact_text(view->table->reader.text, value)
                        : slice_from(field.name, field.name.length);
    if (tag_id(field.name) != TAG_OTHER) {
        field.label = label_read(field.name);
        field_set_name(&field);
    }
    view_add(view, field);
    return COST_CERTAIN;
}

int propose_guessed_tag(const RowView *view) {
    const Cell *const cell = view_cell(view, 0);
    if (view->row->cell_count != 2 || cell->kind != CELL_TEXT || label_names_field(cell->label) ||
        !text_could_name_tag(view_text(view, cell))) {
        return COST_IMPOSSIBLE;
    }
    Field field = field_of_pair(view->table, cell, cell + 1);
    field.label = (Label){.side = SIDE_NONE};
    field.is_guessed = true;
    view_add(view, field);
    return are_adjacent(cell, cell + 1) ? COST_ODD : COST_MISREAD;
}

int propose_bare_result(const RowView *view) {
    const Cell *const first = view_cell(view, 0);
    if (first->label.meaning != LABEL_NONE || view->state->grid.below_grid) {
        return COST_IMPOSSIBLE;
    }
    Field field = field_of_cell(view->table, first, LABEL_RESULT, SIDE_NONE);
    const bool is_result =
        take_scores(view->table, view->row, 0, &field) || cell_is_plain_result(field.value);
    if (!is_result || field.value_cell_count != view->row->cell_count) {
        return COST_IMPOSSIBLE;
    }
    view_add(view, field);
    return 0;
}
