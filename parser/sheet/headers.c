/* "White,Black" is a header above moves, two labels above names, and the head of a list above
 * several rows of names. So most of these tests look at the rows below as well. */
#include "parser/sheet/headers.h"

#include "parser/sheet/fields.h"

const Cell *heading_of_side(const Table *table, const Row *row, Side side) {
    const Cell *initial = NULL;
    for (uint32_t i = 0; i < row->cell_count; i++) {
        const Cell *const cell = row_cell(table, row, i);
        if (label_moves_of(cell->label) != side) {
            continue;
        }
        if (!cell->label.is_initial) {
            return cell;
        }
        initial = initial ? initial : cell;
    }
    return initial;
}

const Cell *heading_of_numbers(const Table *table, const Row *row) {
    for (uint32_t i = 0; i < row->cell_count; i++) {
        const Label label = row_cell(table, row, i)->label;
        if (label.meaning == LABEL_NUMBER ||
            (label.meaning == LABEL_MOVE && label.side == SIDE_NONE)) {
            return row_cell(table, row, i);
        }
    }
    return NULL;
}

static bool is_unknown_word(const Cell *cell) {
    return cell && cell->label.meaning == LABEL_NONE;
}

/* "White,Ada,Black,Bo" names players, but "White,Sec,Black,Sec" heads columns. */
static bool sides_have_values(const Table *table, const Row *row, const Cell *white,
                              const Cell *black) {
    const Cell *const one = row_cell(table, row, row_search(table, row, white->column + 1));
    const Cell *const other = row_cell(table, row, row_search(table, row, black->column + 1));
    if (white->column + 1 == black->column || black->column + 1 == white->column) {
        return false;
    }
    if (one && other && slice_equal(table_text(table, one), table_text(table, other))) {
        const Slice text = table_text(table, one);
        return slice_is(text, "?") || cell_is_player_title(text) || cell_is_score(text) ||
               cell_is_clock(text);
    }
    return is_unknown_word(one) || is_unknown_word(other);
}

/* Whether the first move below the row stands under White's heading, and Black's not beside it
 * under a name. */
static bool heads_first_move(const Table *table, const Row *row, const Row *below) {
    const Cell *const white = heading_of_side(table, row, SIDE_WHITE);
    const Cell *const black = heading_of_side(table, row, SIDE_BLACK);
    return white && black && cell_is_ply(row_cell_in(table, below, white->column)) &&
           (black->column == white->column + 1 ||
            !cell_is_ply(row_cell_in(table, below, white->column + 1)));
}

/* Whether a word of the table of labels is a surname, where a label asks for one: it
 * is "Page", or in another language than that label. */
static bool is_like_surname(Label word, Label asker) {
    const bool is_foreign = !(word.languages & asker.languages) &&
                            (label_names_player(word) || !label_is_in(word, "en"));
    const bool asks_for_name = label_names_player(asker) || asker.meaning == LABEL_ARBITER ||
                               (asker.meaning == LABEL_SIGNATURE && !label_names_player(word));
    return asks_for_name && (is_foreign || word.meaning == LABEL_PAGE);
}

/* Whether the word at `index`, which is in the table of labels, is the value of the label to its
 * left. `has_pair` says that another label of the row has its value in the next column. */
static bool is_value(const Table *table, const Row *row, uint32_t index, bool has_pair) {
    const Cell *const cell = row_cell(table, row, index);
    const Cell *const next = row_cell(table, row, index + 1);
    const Label word = cell->label;
    const Label asker = cell[-1].label;
    const bool has_own_value = is_unknown_word(next);
    if (cell[-1].column + 1 < cell->column) { /* the label to its left may be left empty */
        return is_like_surname(word, asker) && !has_own_value;
    }
    if (is_like_surname(word, asker)) {
        return true;
    }
    if (!label_names_player(word)) { /* "Event,Club,White,Ada" */
        return has_pair && !has_own_value && !label_is_closing(asker);
    }
    /* "White,White,Black,Bo", "White,Black,Black,Bo" and "White,Ada,Black,White" */
    const bool both_are_labelled = heading_of_side(table, row, word.side) != cell &&
                                   heading_of_side(table, row, asker.side) == cell - 1 &&
                                   !(next && label_names_player(next->label));
    return label_names_player(asker) &&
           (word.side == asker.side || (next && next->label.meaning == word.meaning) ||
            both_are_labelled);
}

/* "White,Ana,Mesa,1850". It is not read as part of the name, but it is no label either. */
static bool goes_on_with_name(const Table *table, const Row *row, uint32_t index) {
    const Cell *const cell = row_cell(table, row, index);
    const Cell *const next = row_cell(table, row, index + 1);
    const bool numbers_page = cell_is(next, CELL_NUMBER) && table_text(table, next).length == 1;
    return label_names_player(cell[-2].label) && cell[-2].column + 2 == cell->column &&
           !label_names_player(cell->label) && is_like_surname(cell->label, cell[-2].label) &&
           !numbers_page;
}

static bool is_bare_label(const Cell *cell) {
    return cell && cell->label.meaning != LABEL_NONE && !cell->label.has_colon;
}

void row_find_values_like_labels(const Table *table, const Row *row, const Row *below) {
    enum { MOST_CELLS = 64 };
    if (row->cell_count > MOST_CELLS || heading_of_numbers(table, row) ||
        heads_first_move(table, row, below)) {
        return;
    }
    bool has_pair = false;
    for (uint32_t i = 1; i < row->cell_count; i++) {
        const Cell *const cell = row_cell(table, row, i);
        has_pair |= label_names_field(cell[-1].label) && is_unknown_word(cell) &&
                    cell[-1].column + 1 == cell->column;
    }
    for (uint32_t i = 1; i < row->cell_count; i++) {
        Cell *const cell = row_cell(table, row, i);
        const bool is_wanted = label_names_field(cell[-1].label)
                                   ? is_value(table, row, i, has_pair)
                                   : i > 1 && goes_on_with_name(table, row, i);
        if (is_bare_label(cell) && is_wanted) {
            cell->label = (Label){.side = SIDE_NONE};
        }
    }
}

void row_find_surnames_below(const Table *table, const Row *labels, const Row *below) {
    Cell *names[2];
    for (Side side = SIDE_WHITE; side <= SIDE_BLACK; side++) {
        const Cell *const label = heading_of_side(table, labels, side);
        Cell *const name = label ? row_cell_in(table, below, label->column) : NULL;
        const bool is_name = is_bare_label(name)
                                 ? is_like_surname(name->label, label->label)
                                 : is_unknown_word(name) && cell_could_be_name(table, name);
        names[side] = is_name ? name : NULL;
    }
    /* "Weiß,Schwarz" may be the same heading in another language. */
    if (names[SIDE_WHITE] && names[SIDE_BLACK] &&
        (names[SIDE_WHITE]->label.side != SIDE_WHITE ||
         names[SIDE_BLACK]->label.side != SIDE_BLACK)) {
        names[SIDE_WHITE]->label = names[SIDE_BLACK]->label = (Label){.side = SIDE_NONE};
    }
}

bool row_is_header(const Table *table, const Row *row, const Row *below) {
    const Cell *const white = heading_of_side(table, row, SIDE_WHITE);
    const Cell *const black = heading_of_side(table, row, SIDE_BLACK);
    if (!white || !black || white->label.is_initial != black->label.is_initial) {
        return false;
    }
    if (row->cell_count == 2) {
        /* "Black,White" gives Black's name, and so does "White,Black" above "Black,Bo". */
        const bool is_name = below && row_cell(table, below, 0)->label.meaning == LABEL_BLACK;
        return white->column < black->column && !is_name;
    }
    const bool heads_moves = heads_first_move(table, row, below) &&
                             cell_is_ply(row_cell_in(table, below, black->column));
    return heading_of_numbers(table, row) || heads_moves ||
           !sides_have_values(table, row, white, black);
}

bool row_is_subheader(const Table *table, const Row *row) {
    bool heads_moves = false;
    for (uint32_t i = 0; i < row->cell_count; i++) {
        const Meaning meaning = row_cell(table, row, i)->label.meaning;
        if (meaning == LABEL_NONE) {
            return false;
        }
        heads_moves |= meaning == LABEL_MOVE;
    }
    return heads_moves;
}

bool cell_could_be_name(const Table *table, const Cell *cell) {
    const Slice text = table_text(table, cell);
    if (cell->kind != CELL_TEXT || is_digit(text.data[0])) {
        return false;
    }
    for (size_t i = 0; i < text.length; i++) {
        if (!is_lower(text.data[i]) && text.data[i] != ' ') {
            return true;
        }
    }
    return false;
}

bool row_holds_only_labels(const Table *table, const Row *row) {
    for (uint32_t i = 0; i < row->cell_count; i++) {
        const Cell *const cell = row_cell(table, row, i);
        const bool leads = i < 2;
        if (cell->kind != CELL_TEXT || (leads && !label_names_field(cell->label))) {
            return false;
        }
    }
    return !heading_of_numbers(table, row);
}

bool row_holds_values_of(const Table *table, const Row *labels, const Row *below) {
    if (!below || below->kind == ROW_BREAK || below->after_blank) {
        return false;
    }
    const Cell *const first = row_cell(table, below, 0);
    const Cell *const second = row_cell(table, below, 1);
    if (first->label.meaning != LABEL_NONE || text_starts_with_label(table_text(table, first)) ||
        cell_is_ply(first) || (first->kind == CELL_NUMBER && cell_is_ply(second))) {
        return false;
    }
    const bool heads_both_sides =
        heading_of_side(table, labels, SIDE_WHITE) && heading_of_side(table, labels, SIDE_BLACK);
    uint32_t values = 0;
    for (uint32_t i = 0; i < labels->cell_count; i++) {
        const Cell *const label = row_cell(table, labels, i);
        const Cell *const value = row_cell_in(table, below, label->column);
        if (value && label_names_player(label->label)) {
            /* Beside an event or a round, even "de Vries" is a name. */
            const bool is_name = labels->cell_count > 2 ? value->kind == CELL_TEXT
                                                        : cell_could_be_name(table, value);
            if (!is_name || (heads_both_sides && is_digit(table_text(table, value).data[0]))) {
                return false;
            }
        }
        values += value != NULL;
    }
    /* One cell more may be the second score of a result. */
    const bool has_result =
        row_cell(table, labels, labels->cell_count - 1)->label.meaning == LABEL_RESULT;
    return values > 0 && (labels->cell_count > 2 || below->cell_count <= values + has_result);
}

bool row_heads_list(const Table *table, uint32_t index) {
    const Row *const labels = table_row(table, index);
    const Row *const second = table_row(table, index + 2);
    return labels->cell_count > 2 && second && second->cell_count > 2 &&
           row_holds_values_of(table, labels, second);
}

bool row_heads_pairings(const Table *table, const Row *header, const Row *below) {
    bool has_result = false;
    for (uint32_t i = 0; i < header->cell_count; i++) {
        const Cell *const cell = row_cell(table, header, i);
        const Cell *const value = row_cell_in(table, below, cell->column);
        has_result |= cell->label.meaning == LABEL_RESULT;
        if (label_names_player(cell->label) && !(value && cell_could_be_name(table, value))) {
            return false;
        }
    }
    return has_result && cell_is(row_cell(table, below, 0), CELL_NUMBER);
}
