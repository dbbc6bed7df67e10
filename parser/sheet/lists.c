/* Programs write games as lists, in which each row holds a ply, a move of each side, or a game:
 *
 *     ply,side,move        No,Moves       White,Black,Result,Moves
 *     1,white,e4           1,e4 d5        Ada,Bo,1-0,e4 d5 Be2 dxe4 Bb5#
 *
 * The headings and the first row tell which. A column whose heading names a tag holds fields. */
#include "parser/record/record.h"
#include "parser/sheet/field.h"
#include "parser/sheet/recognisers.h"

/* Tags that exports have as columns, and that neither the judge nor a printed form knows. */
static const char *const EXPORTED_TAGS[] = {
    "ECO", "Annotator", "Time", "UTCTime", "Variation", "WhiteRatingDiff", "BlackRatingDiff",
};

/* What a column of games holds is shown by its first cell, whatever it is called. */
static Label label_shown(const Table *table, Slice text, const Cell *below) {
    const Label label = label_read_heading(text);
    const bool is_vague =
        label.meaning == LABEL_NONE || label.meaning == LABEL_GAME || label.meaning == LABEL_POINTS;
    if (!is_vague || !below || label.side != SIDE_NONE) {
        return label;
    }
    const Slice value = table_text(table, below);
    const bool is_winner = slice_is_nocase(text, "winner") &&
                           (below->kind == CELL_RESULT || label_names_player(below->label));
    if (is_winner || cell_is_surely_result(table, below)) {
        return (Label){.meaning = LABEL_RESULT, .side = SIDE_NONE};
    }
    /* A lone "a1" is more likely the name of a game than all of its moves. */
    const bool is_game =
        label.meaning != LABEL_NONE && below->kind == CELL_MOVE && value.length > strlen("a1");
    return is_game ? (Label){.meaning = LABEL_MOVE, .side = SIDE_NONE} : label;
}

static ListColumn read_heading(const Table *table, Slice text, const Cell *below) {
    const Label label = label_shown(table, text, below);
    ListColumn column = {(uint8_t)label.meaning, (uint8_t)label.side,
                         label_tag_name(label.meaning, label.side)};
    const int exported = slice_choice(text, EXPORTED_TAGS, COUNT_OF(EXPORTED_TAGS));
    if (label.meaning == LABEL_STANDARD) {
        column.tag = TAG_NAMES[tag_id(text)].data;
    } else if (exported >= 0) {
        column.tag = EXPORTED_TAGS[exported];
    } else if (label.meaning == LABEL_MOVE && cell_is(below, CELL_NUMBER)) {
        column.meaning = LABEL_NUMBER;
    }
    /* "player" or "turn" above "white". A winner is no side to move, but heads no known column. */
    const bool may_name_side = label.meaning == LABEL_NAME || label.meaning == LABEL_NUMBER;
    if (may_name_side && below && label_moves_of(below->label) != SIDE_NONE) {
        column.meaning = LABEL_SIDE;
    }
    return column;
}

/* Whether the column is about the whole game even where a row is not. A FEN beside a ply is not the
 * start of the game, and a board is where the move arrives. */
static bool is_about_game(const ListColumn *column) {
    return column->meaning != LABEL_NONE && column->meaning != LABEL_STANDARD &&
           column->meaning != LABEL_BOARD && column->meaning < LABEL_NUMBER;
}

static ListKind kind_of_list(const List *list, const Table *table, const Row *below) {
    const Cell *const first = row_cell_in(table, below, list->moves);
    const uint32_t moves =
        cell_is(first, CELL_MOVE) ? cell_count_moves(table_text(table, first)) : 0;
    bool has_plies = false;
    bool has_numbers = false;
    bool has_player = false;
    bool has_result = false;
    for (uint32_t i = 0; i < list->width; i++) {
        const Meaning meaning = list->columns[i].meaning;
        const Cell *const value = row_cell_in(table, below, i);
        has_plies |= meaning == LABEL_PLY || meaning == LABEL_SIDE;
        has_numbers |= meaning == LABEL_NUMBER;
        has_player |= meaning == LABEL_WHITE && value;
        has_result |= meaning == LABEL_RESULT && cell_is(value, CELL_RESULT);
    }
    if (has_plies && moves <= 1) {
        return LIST_OF_PLIES;
    }
    const bool is_game =
        moves ? has_player || (has_result && !has_numbers) : has_player && (has_result || !first);
    if (moves == MANY_MOVES || (is_game && (moves != 1 || !has_numbers))) {
        return LIST_OF_GAMES;
    }
    /* A lone "Moves" above "e4,d5" is the title of a grid. */
    const Cell *const next = row_cell_in(table, below, list->moves + 1);
    if (!cell_is_ply(first) || cell_is_ply(next)) {
        return LIST_NONE;
    }
    return moves == 2 ? LIST_OF_MOVES : LIST_OF_PLIES;
}

bool list_read_header(List *list, const Table *table, const Row *header, const Row *below) {
    *list = (List){.moves = NO_COLUMN, .counter = NO_COLUMN};
    for (uint32_t i = 0; i < header->cell_count; i++) {
        const Cell *const cell = row_cell(table, header, i);
        const Cell *const value = row_cell_in(table, below, cell->column);
        const Cell *const moves = row_cell_in(table, header, list->moves);
        /* "No,Moves,No,Moves" heads blocks side by side. */
        const bool repeats =
            moves && slice_equal(table_text(table, moves), table_text(table, cell));
        if (cell->kind != CELL_TEXT || cell->label.has_colon || repeats ||
            (label_moves_of(cell->label) != SIDE_NONE && cell_is_ply(value))) {
            return false;
        }
        if (cell->column < MAX_LIST_COLUMNS) {
            ListColumn *const column = &list->columns[cell->column];
            *column = read_heading(table, table_text(table, cell), value);
            list->width = cell->column + 1;
            if (list->moves == NO_COLUMN && column->meaning == LABEL_MOVE &&
                column->side == SIDE_NONE) {
                list->moves = cell->column;
            } else if (column->meaning == LABEL_PLY ||
                       (column->meaning == LABEL_NUMBER && list->counter == NO_COLUMN)) {
                list->counter = cell->column;
            }
        }
    }
    if (list->moves != NO_COLUMN && below) {
        list->kind = kind_of_list(list, table, below);
    }
    for (uint32_t i = 0; i < list->width && list->kind != LIST_OF_GAMES; i++) {
        list->columns[i].tag = is_about_game(&list->columns[i]) ? list->columns[i].tag : NULL;
    }
    return list->kind != LIST_NONE;
}

int propose_list_header(const RowView *view) {
    const Row *const below = view->below;
    const Cell *const first = view_cell(view, 0);
    const bool is_narrow = view->row->cell_count <= 2;
    /* Two cells are a tag unless a move stands below them. So is "White,San" even then. */
    const bool is_tag = !below || row_first_ply(view->table, below) == below->cell_count ||
                        view->table->reader.text.data[below->start] == '[' ||
                        (label_names_field(first->label) && view->row->cell_count == 2 &&
                         first[1].label.meaning == LABEL_NONE);
    List list;
    if ((is_narrow && is_tag) || !list_read_header(&list, view->table, view->row, below)) {
        return COST_IMPOSSIBLE;
    }
    return !is_narrow || cell_is_ply(row_cell_in(view->table, below, list.moves)) ? COST_CERTAIN
                                                                                  : COST_IMPOSSIBLE;
}

/* Whether a row whose cell of moves is empty or unreadable is the list's all the same. */
static bool may_be_listed(const RowView *view, const Cell *moves) {
    const List *const list = &view->state->list;
    const Cell *const first = view_cell(view, 0);
    const bool below_list = !view->row->after_blank && (!view->above || view->above->is_listed ||
                                                        view->above->kind == ROW_LIST_HEADER);
    if (list->kind == LIST_OF_GAMES) { /* a forfeit has no moves */
        for (uint32_t i = 0; i < view->row->cell_count && !moves; i++) {
            moves = view_cell(view, i)->kind == CELL_RESULT ? view_cell(view, i) : NULL;
        }
        const bool has_names = below_list && cell_could_be_name(view->table, view_cell(view, 1));
        return (moves || has_names) && view->row->cell_count > 1 && !first->label.has_colon;
    }
    if (first->label.has_colon || cell_has_label(view->table, first)) {
        return false;
    }
    const bool is_title = list->kind == LIST_OF_MOVES && cell_could_be_name(view->table, first);
    return first->kind == CELL_NUMBER || (moves && below_list && !is_title);
}

int propose_list_row(const RowView *view) {
    const List *const list = &view->state->list;
    if (list->kind == LIST_NONE) {
        return COST_IMPOSSIBLE;
    }
    const Cell *const moves = row_cell_in(view->table, view->row, list->moves);
    bool has_side = false;
    for (uint32_t i = 0; i < view->row->cell_count && view_cell(view, i)->column < list->width;
         i++) {
        const Cell *const cell = view_cell(view, i);
        const ListColumn *const column = &list->columns[cell->column];
        has_side |=
            i == 0 && column->meaning == LABEL_SIDE && label_moves_of(cell->label) != SIDE_NONE;
        if (column->tag) {
            Field field = field_of_cell(view->table, cell, column->meaning, column->side);
            field.name = slice_of(column->tag);
            field.has_standard_name = true;
            if (column->meaning == LABEL_RESULT && label_names_player(cell->label)) {
                field.result = cell->label.side == SIDE_WHITE ? "1-0" : "0-1"; /* the winner */
            }
            view_add(view, field);
        }
    }
    if (cell_is_ply(moves) ||
        (has_side && view->above && view->above->is_listed && !view->row->after_blank)) {
        return COST_CERTAIN;
    }
    return may_be_listed(view, moves) ? COST_SLIGHT : COST_IMPOSSIBLE;
}

/* A list of plies counts from 0 or 1 again for each game. */
void list_pass_row(RowState *state, const Table *table, Row *row) {
    const List *const list = &state->list;
    const Cell *const counter =
        row_cell_in(table, row, list->counter == NO_COLUMN ? list->moves : list->counter);
    row->number = counter ? cell_number(table_text(table, counter)) : 0;
    const bool is_numbered = row->number || cell_is(counter, CELL_NUMBER);
    row->is_listed = true;
    row->starts_game = list->kind == LIST_OF_GAMES ||
                       (is_numbered && row->number <= 1 && row->number < state->grid.last_number);
    state->grid.last_number = is_numbered ? row->number : state->grid.last_number;
}
