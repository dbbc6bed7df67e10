/* A grid has a column for each side's moves. Directly below its header or a row of play, a row is
 * play unless it has a label, so that an unreadable move is an error and never a tag or a title.
 * Elsewhere a row is play only if it shows a move. */
#include "parser/sheet/field.h"
#include "parser/sheet/recognisers.h"

/* The first cells of a row that head each side's moves and the numbers, and how many do. */
typedef struct {
    const Cell *sides[2];
    const Cell *numbers;
    uint32_t side_count;
    uint32_t number_count;
    bool is_regular; /* the sides take turns, in one language */
} Headings;

static bool heads_numbers(Label label) {
    return label.meaning == LABEL_NUMBER ||
           (label.meaning == LABEL_MOVE && label.side == SIDE_NONE);
}

static Headings find_headings(const Table *table, const Row *row) {
    Headings found = {.is_regular = true};
    const SideWords words = row_side_words(table, row);
    const Cell *latest = NULL;
    for (uint32_t i = 0; i < row->cell_count; i++) {
        const Cell *const cell = row_cell(table, row, i);
        const Side side = label_moves_of(cell->label);
        if (!cell->in_field && heads_numbers(cell->label)) {
            found.numbers = found.numbers ? found.numbers : cell;
            found.number_count++;
        } else if (!cell->in_field && side != SIDE_NONE && label_side_words(cell->label) == words) {
            found.is_regular &=
                !latest ||
                (latest->label.side != side &&
                 (words != SIDES_BY_NAME || latest->label.languages & cell->label.languages));
            found.sides[side] = found.sides[side] ? found.sides[side] : cell;
            found.side_count++;
            latest = cell;
        }
    }
    return found;
}

/* "?" below a side is an unknown name, unless play goes on below it. */
static bool heads_play(const RowView *view, const Cell *heading) {
    const Cell *const below = view_below(view, heading);
    const Cell *const second = row_cell_in(view->table, view->second_below, heading->column);
    return cell_is_ply(below) || (cell_is_play(view->table, below) &&
                                  (!view->second_below || cell_is_play(view->table, second)));
}

static int cost_of_heading(const RowView *view, const Headings *headings, uint32_t index) {
    const Cell *const cell = view_cell(view, index);
    const Cell *const below = view_below(view, cell);
    const Meaning meaning = cell->label.meaning;
    if (cell->label.has_colon || (meaning == LABEL_NONE && cell_has_label(view->table, cell))) {
        return COST_LEFT_OVER;
    }
    if (meaning == LABEL_NONE) {
        return cell->kind == CELL_TEXT ? COST_SLIGHT : COST_ODD;
    }
    bool is_field = label_names_field(cell->label) && meaning != LABEL_RESULT &&
                    meaning != LABEL_POINTS && meaning != LABEL_REMARK;
    if (label_names_player(cell->label)) {
        is_field = headings->sides[SIDE_WHITE]->label.meaning != LABEL_MOVE &&
                   (cell != headings->sides[cell->label.side] ||
                    (headings->numbers && headings->numbers > cell)) &&
                   cell_could_be_name(view->table, below) && !view->below->after_blank &&
                   !cell_has_label(view->table, below);
    } else if (meaning == LABEL_BOARD) {
        is_field = index > 0 && cell_stands_apart(view->table, view->row, index);
    }
    return is_field ? COST_ODD : 0;
}

int propose_header(const RowView *view) {
    const Headings headings = find_headings(view->table, view->row);
    const Cell *const white = headings.sides[SIDE_WHITE];
    const Cell *const black = headings.sides[SIDE_BLACK];
    if (!white || !black || (view->row->cell_count == 2 && black < white)) {
        return COST_IMPOSSIBLE;
    }
    const bool has_whole_blocks =
        headings.side_count % 2 == 0 && (!headings.numbers || headings.numbers > white ||
                                         2 * headings.number_count >= headings.side_count);
    int cost = (headings.is_regular ? 0 : COST_LEFT_OVER) + (has_whole_blocks ? 0 : COST_LEFT_OVER);
    for (uint32_t i = 0; i < view->row->cell_count; i++) {
        cost += cost_of_heading(view, &headings, i);
    }
    /* An unused page has the header of the page before, and no move below it. */
    const bool is_repeat = !cost && view->row->cell_count > 2 &&
                           white->column == view->state->grid.move_columns[SIDE_WHITE] &&
                           black->column == view->state->grid.move_columns[SIDE_BLACK];
    const bool lacks_white = black == white + 1 || !view_below(view, white);
    const bool has_play =
        headings.numbers || heads_play(view, white) || (lacks_white && heads_play(view, black));
    if (!cost && heads_play(view, white) && heads_play(view, black)) {
        return COST_CERTAIN;
    }
    return cost + (has_play || is_repeat ? 0 : COST_ODD);
}

int propose_subheader(const RowView *view) {
    bool heads_moves = false;
    for (uint32_t i = 0; i < view->row->cell_count && view->state->grid.awaits_play; i++) {
        const Label label = view_cell(view, i)->label;
        if (label.meaning == LABEL_NONE || label.side != SIDE_NONE) {
            return COST_IMPOSSIBLE;
        }
        heads_moves |= label.meaning == LABEL_MOVE;
    }
    return heads_moves ? COST_CERTAIN : COST_IMPOSSIBLE;
}

static uint32_t number_in(const Table *table, const Cell *cell) {
    return cell_is(cell, CELL_NUMBER) && !cell->in_field ? cell_number(table_text(table, cell)) : 0;
}

/* Whether some number has a move directly after it, or after a side: "1,e4" or "1,white,e4". */
static bool has_numbered_move(const Table *table, const Row *row) {
    for (uint32_t i = 1; i < row->cell_count; i++) {
        const Cell *const cell = row_cell(table, row, i);
        const uint32_t back = i > 1 && label_moves_of(cell[-1].label) != SIDE_NONE ? 2 : 1;
        if (cell->kind == CELL_MOVE && (cell - back)->kind == CELL_NUMBER &&
            (cell - back)->column + back == cell->column &&
            cell_is_single_move(table_text(table, cell))) {
            return true;
        }
    }
    return false;
}

static bool has_headed_move(const RowView *view) {
    const GridState *const grid = &view->state->grid;
    return grid->below_grid &&
           (cell_is(row_cell_in(view->table, view->row, grid->move_columns[SIDE_WHITE]),
                    CELL_MOVE) ||
            cell_is(row_cell_in(view->table, view->row, grid->move_columns[SIDE_BLACK]),
                    CELL_MOVE));
}

static bool holds_only_numbers(const Table *table, const Row *row) {
    for (uint32_t i = 0; i < row->cell_count; i++) {
        if (row_cell(table, row, i)->kind != CELL_NUMBER) {
            return false;
        }
    }
    return true;
}

/* Whether a row that has no label and no sure move is play all the same. */
static bool may_be_play(const RowView *view) {
    const GridState *const grid = &view->state->grid;
    const Table *const table = view->table;
    const Cell *const first = view_cell(view, 0);
    const Cell *const second = view_cell(view, 1);
    const Cell *const third = view_cell(view, 2);
    /* Without a move, the number must be the next one: "1,Ada,3" starts the standings. */
    const uint32_t number = cell_number(view_text(view, first));
    if (grid->last_number && number == grid->last_number + 1) {
        return true;
    }
    if (grid->below_grid) {
        /* "Annotator,Bo" and "Signed" are none, where they start in the column of the numbers. */
        const bool is_title = view->row->after_blank && !second;
        return first->kind != CELL_TEXT || cell_is_ply(second) || cell_is_ply(third) ||
               (first->column >= grid->first_move_column && !is_title);
    }
    if (first->kind != CELL_NUMBER) {
        /* "Hall,B2" is a field, but "x,d5" has a move in it. */
        return (first->kind == CELL_RESULT && !second) ||
               (cell_is_play(table, first) && cell_is_play(table, second)) ||
               (cell_is_ply(second) && (cell_is_surely_play(table_text(table, second)) ||
                                        second->kind == CELL_MISWRITTEN));
    }
    if (cell_is_ply(second) || cell_is_ply(third) ||
        (cell_is(second, CELL_RESULT) && (!third || grid->in_grid))) {
        return true;
    }
    return (number == 1 || grid->in_grid) &&
           (cell_is_play(table, second) || holds_only_numbers(table, view->row));
}

/* The cells from the first label on that has no heading above it. They are more likely a margin. */
static uint32_t count_margin(const RowView *view, bool is_sure) {
    const Row *const header = table_row(view->table, view->state->grid.header);
    for (uint32_t i = 0; i < view->row->cell_count; i++) {
        const Cell *const cell = view_cell(view, i);
        if (cell->kind != CELL_TEXT) {
            continue;
        }
        const Cell *const heading = row_cell_in(view->table, header, cell->column);
        const bool is_comment = heading && (is_sure || heading->label.meaning == LABEL_REMARK);
        const bool may_start_field = !is_sure || cell_stands_apart(view->table, view->row, i) ||
                                     cell->label.meaning == LABEL_RESULT;
        if (!is_comment && may_start_field &&
            (cell_has_label(view->table, cell) || (!is_sure && cell->label.has_colon))) {
            return view->row->cell_count - i;
        }
    }
    return 0;
}

int propose_play(const RowView *view) {
    const Cell *const first = view_cell(view, 0);
    const bool shows_move =
        first->kind == CELL_MOVE || has_numbered_move(view->table, view->row) ||
        (first->kind == CELL_MISWRITTEN && !cell_has_label(view->table, first)) ||
        (view->row->cell_count > 2 && has_headed_move(view));
    if (!shows_move && !(view->state->grid.below_grid && first->kind == CELL_NUMBER)) {
        return may_be_play(view) && !count_margin(view, false) ? COST_SLIGHT : COST_IMPOSSIBLE;
    }
    const int margin = (int)count_margin(view, true);
    if (!margin) {
        return shows_move ? COST_CERTAIN : COST_SLIGHT;
    }
    return (shows_move ? 0 : COST_SLIGHT) + COST_SLIGHT + (margin - 1) * COST_LEFT_OVER;
}

/* Whatever a row looks like, it is a comment if it starts in their column. */
int propose_comment_row(const RowView *view) {
    const GridState *const grid = &view->state->grid;
    const uint32_t column = view_cell(view, 0)->column;
    const Cell *const heading =
        grid->below_grid && column > grid->move_columns[SIDE_WHITE]
            ? row_cell_in(view->table, table_row(view->table, grid->header), column)
            : NULL;
    return heading && heading->label.meaning == LABEL_REMARK ? COST_CERTAIN : COST_IMPOSSIBLE;
}

int propose_sides(const RowView *view) {
    const GridState *const grid = &view->state->grid;
    const Table *const table = view->table;
    if (!grid->awaits_play || view->row->cell_count > 3) {
        return COST_IMPOSSIBLE;
    }
    const Cell *const label = view->row->cell_count == 3 ? view_cell(view, 0) : NULL;
    const Meaning meaning = label ? label->label.meaning : LABEL_NAME;
    const bool fits = label ? label->column < grid->first_move_column && meaning >= LABEL_RATING &&
                                  meaning <= LABEL_NAME
                            : view->below && number_in(table, row_cell(table, view->below, 0)) == 1;
    for (Side side = SIDE_WHITE; side <= SIDE_BLACK; side++) {
        const Cell *const value = row_cell_in(table, view->row, grid->move_columns[side]);
        if (!fits || !value || (!label && !cell_could_be_name(table, value))) {
            return COST_IMPOSSIBLE;
        }
        Field field = field_of_cell(table, value,
                                    meaning == LABEL_NAME ? label_of_player(side) : meaning, side);
        if (label) {
            field.written_label = table_text(table, label);
            field.label_cell = view->row->first_cell;
        }
        view_add(view, field);
    }
    return COST_CERTAIN;
}

void grid_pass_header(GridState *state, const Table *table, uint32_t index) {
    const Headings headings = find_headings(table, table_row(table, index));
    const uint32_t white =
        headings.sides[SIDE_WHITE] ? headings.sides[SIDE_WHITE]->column : NO_COLUMN;
    const uint32_t black =
        headings.sides[SIDE_BLACK] ? headings.sides[SIDE_BLACK]->column : NO_COLUMN;
    const bool is_numbered =
        headings.numbers && (headings.numbers->column < white || black < white);
    *state = (GridState){.header = index,
                         .move_columns = {white, black},
                         .number_column = is_numbered ? headings.numbers->column : NO_COLUMN,
                         .first_move_column = white < black ? white : black,
                         .last_number = state->last_number,
                         .in_grid = true,
                         .awaits_play = true};
}

static uint32_t find_number(const GridState *state, const Table *table, const Row *row) {
    const Cell *const headed = row_cell_in(table, row, state->number_column);
    const Cell *const first = row_cell(table, row, 0);
    if (cell_is(headed, CELL_NUMBER)) {
        return number_in(table, headed);
    }
    const uint32_t ply = row_first_ply(table, row);
    if (ply == 0) {
        return state->number_column == NO_COLUMN ? cell_number(table_text(table, first)) : 0;
    }
    if (ply < row->cell_count) {
        const uint32_t before_move = number_in(table, row_cell(table, row, ply - 1));
        return before_move ? before_move : number_in(table, first);
    }
    const bool is_result = row->cell_count == 2 && field_of_scores(table, first, first + 1).result;
    return is_result ? 0 : number_in(table, first);
}

void grid_pass_play(GridState *state, const Table *table, Row *row) {
    const uint32_t number = find_number(state, table, row);
    const Cell *const first = row_cell(table, row, 0);
    if (!state->below_grid) {
        state->first_move_column = first->column + (number > 0);
    }
    state->last_number = number ? number : state->last_number;
    state->in_grid = true;
    state->awaits_play = false;
    row->number = number;
}
