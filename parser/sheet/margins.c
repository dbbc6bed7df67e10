/* Fields may stand beside a grid, in the rows of its header and its moves:
 *
 *     No,White,Black,,White:,Ada       No,White,Black,,White,Black,Result
 *     1,e4,d5,,Black:,Bo               1,e4,d5,,Ada,Bo,1-0
 *
 * Each place where the row could be split is tried, at the cost of one part as a grid's row and the
 * other as fields. */
#include "parser/sheet/field.h"
#include "parser/sheet/recognisers.h"

/* Reads the margin as pairs or with its values below, whichever is cheaper. Labels alone may as
 * well be comments, and "Comment" or "Result" heads a column. */
static int cost_of_fields(const RowView *margin, const Row *values) {
    FieldDraft *const draft = margin->draft;
    const size_t start = draft->fields.count;
    const Meaning first = view_cell(margin, 0)->label.meaning;
    const bool heads_column = first == LABEL_REMARK || first == LABEL_POINTS ||
                              (first == LABEL_RESULT && margin->row->cell_count == 1);
    RowView panel = *margin;
    panel.below = values->cell_count && !heads_column ? values : NULL;
    const int panel_cost = propose_values_below(&panel);
    draft->fields.count = start;
    const int cost = propose_pairs(margin);
    for (size_t i = start; i < draft->fields.count && cost <= panel_cost; i++) {
        if (field_is_filled(&draft->fields.items[i]) || draft->fields.items[i].label.has_colon) {
            return cost;
        }
    }
    draft->fields.count = start;
    return propose_values_below(&panel);
}

/* The cells of the row before or after a place in it. */
static Row part_of(const Row *row, uint32_t split, bool before) {
    Row part = *row;
    part.first_cell += before ? 0 : split;
    part.cell_count = before ? split : row->cell_count - split;
    return part;
}

static int cost_of_split(const RowView *view, uint32_t split, bool on_left) {
    const Cell *const cell = view_cell(view, split);
    const Row margin = part_of(view->row, split, on_left);
    const Row rest = part_of(view->row, split, !on_left);
    const bool is_parted = cell_stands_apart(view->table, view->row, split);
    const bool starts_grid = cell->label.meaning == LABEL_NUMBER ||
                             (cell->kind == CELL_NUMBER && cell_is_ply(view_cell(view, split + 1)));
    const bool gives_result =
        cell->label.meaning == LABEL_RESULT && cell_is(view_cell(view, split + 1), CELL_RESULT);
    if (!(is_parted || (on_left ? starts_grid : gives_result)) ||
        (rest.cell_count == 1 && on_left && !view->state->grid.below_grid) ||
        !cell_has_label(view->table, row_cell(view->table, &margin, 0))) {
        return COST_IMPOSSIBLE;
    }
    RowView part = *view;
    part.row = &rest;
    const int play_cost = propose_play(&part);
    const int header_cost = propose_header(&part);
    const int grid_cost = play_cost < header_cost ? play_cost : header_cost;
    Row values = {0};
    if (is_parted && view->below && !view->below->after_blank) {
        values = part_of(view->below, row_search(view->table, view->below, cell->column - on_left),
                         on_left);
    }
    part.row = &margin;
    view->draft->rest = rest;
    return (grid_cost > 0 ? grid_cost : 0) + cost_of_fields(&part, &values);
}

int propose_margin(const RowView *view) {
    enum { WIDEST = 32 };
    const uint32_t count = view->row->cell_count;
    const size_t start = view->draft->fields.count;
    int best_cost = COST_IMPOSSIBLE - 1;
    uint32_t best_split = 0;
    bool best_on_left = false;
    for (uint32_t width = 1; width < count && width <= WIDEST; width++) {
        for (int on_left = false; on_left <= true; on_left++) {
            const uint32_t split = on_left ? width : count - width;
            const int cost = cost_of_split(view, split, on_left);
            view->draft->fields.count = start;
            if (cost <= best_cost) {
                best_cost = cost;
                best_split = split;
                best_on_left = on_left;
            }
        }
    }
    return best_split ? cost_of_split(view, best_split, best_on_left) : COST_IMPOSSIBLE;
}
