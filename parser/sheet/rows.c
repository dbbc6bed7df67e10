/* Each recogniser of the table below proposes a reading of a row, with a cost. The cheapest is then
 * written into the table, once and for good. If a second one costs about as much, the row is kept
 * as stray, which draws a warning. A reading as play needs none, since each of its cells is then a
 * move or an error. */
#include "parser/sheet/rows.h"

#include "parser/sheet/field.h"

typedef enum { SPAN_ROW, SPAN_MARGIN, SPAN_TWO_ROWS } RowSpan;

typedef struct {
    Recogniser *propose;
    RowKind kind;
    RowSpan span;
} RowReading;

typedef struct {
    const RowReading *reading;
    int cost;
    bool is_stray;
    size_t first_field; /* in the draft */
    size_t end_field;
} Proposal;

static int propose_text(const RowView *view) {
    return view->row->cell_count == 1 ? COST_SLIGHT : (int)view->row->cell_count * COST_MISREAD;
}

/* Where two cost the same, the earlier is chosen. Those that read two rows come last. */
static const RowReading READINGS[] = {
    {propose_comment_row, ROW_TEXT, SPAN_ROW},
    {propose_exact_tag, ROW_FIELDS, SPAN_ROW},
    {propose_list_row, ROW_PLAY, SPAN_ROW},
    {propose_play, ROW_PLAY, SPAN_ROW},
    {propose_subheader, ROW_SUBHEADER, SPAN_ROW},
    {propose_list_header, ROW_LIST_HEADER, SPAN_ROW},
    {propose_header, ROW_HEADER, SPAN_ROW},
    {propose_sides, ROW_FIELDS, SPAN_ROW},
    {propose_margin, ROW_FIELDS, SPAN_MARGIN},
    {propose_pairs, ROW_FIELDS, SPAN_ROW},
    {propose_blank_labels, ROW_FIELDS, SPAN_ROW},
    {propose_bare_result, ROW_FIELDS, SPAN_ROW},
    {propose_guessed_tag, ROW_TEXT, SPAN_ROW},
    {propose_text, ROW_TEXT, SPAN_ROW},
    {propose_values_below, ROW_FIELDS, SPAN_TWO_ROWS},
    {propose_other_table, ROW_TEXT, SPAN_TWO_ROWS},
};

static Proposal choose(const RowView *view, RowSpan widest) {
    Proposal best = {READINGS, .cost = COST_IMPOSSIBLE};
    int second_cost = COST_IMPOSSIBLE;
    for (const RowReading *reading = READINGS;
         reading < READINGS + COUNT_OF(READINGS) && best.cost != COST_CERTAIN; reading++) {
        const size_t first_field = view->draft->fields.count;
        const bool is_header = reading->kind == ROW_HEADER || reading->kind == ROW_LIST_HEADER;
        const bool may_fit = reading->span <= widest && !(is_header && view->is_written_tag);
        int cost = may_fit ? reading->propose(view) : COST_IMPOSSIBLE;
        const size_t end_field = view->draft->fields.count;
        /* A reading of two rows spares the second a reading of its own, and the cost of that. */
        if (reading->span == SPAN_TWO_ROWS && cost < COST_IMPOSSIBLE) {
            const RowView next = {view->table, view->below, view->row,   view->second_below,
                                  NULL,        view->state, view->draft, false};
            cost -= choose(&next, SPAN_ROW).cost;
        }
        if (cost < best.cost) {
            second_cost = best.cost;
            best = (Proposal){reading, cost, false, first_field, end_field};
        } else if (cost < second_cost) {
            second_cost = cost;
        }
    }
    best.is_stray = best.reading->propose == propose_other_table ||
                    (second_cost < best.cost + COST_SLIGHT && best.reading->kind != ROW_PLAY);
    return best;
}

/* The player named earlier in the row, or else the one whose fields stand directly above. A player
 * directly above also comes first if an empty column parts the field from the rest of its row:
 *
 *     White,Ada,Black,Bo        ,,,,,White,Ada
 *     Elo,1850,Elo,1900         White,Ada,Black,Bo,,Elo,1850
 */
static Side side_named_before(const Table *table, const Row *row, const Field *detail) {
    enum { FIELDS_SEARCHED = 16 };
    const Cell *const cell = &table->cells.items[detail->label_cell];
    const size_t count = table->fields.count;
    const Field *beside = NULL;
    const Field *above = NULL;
    for (size_t back = 1; back <= count && back <= FIELDS_SEARCHED && !above; back++) {
        const Field *const field = &table->fields.items[count - back];
        if (count - back < row->first_field) {
            above = table->cells.items[field->label_cell].column == cell->column ? field : NULL;
        } else if (!beside && label_names_player(field->label)) {
            beside = field;
        }
    }
    const bool below_player = above && label_names_player(above->label);
    if (beside && (!below_player || cell[-1].column + 1 == cell->column)) {
        return beside->label.side;
    }
    const bool below_detail = above && label_is_about_player(above->label);
    return below_player || below_detail ? above->label.side : SIDE_NONE;
}

static void take_field(RowChooser *chooser, Table *table, Row *row, Field field) {
    Cell *const cells = table->cells.items;
    const bool is_one_score = field.label.meaning == LABEL_RESULT && cell_is_score(field.value);
    if ((label_is_about_player(field.label) || is_one_score) && field.label.side == SIDE_NONE) {
        field.label.side = side_named_before(table, row, &field);
    }
    if (!field.name.length) {
        field_set_name(&field);
    }
    /* Whether a guess is a field, only the sheet's layout will show. */
    cells[field.label_cell].in_field = !field.is_guessed;
    for (uint32_t i = 0; i < field.value_cell_count; i++) {
        cells[field.value_cell + i].in_field = !field.is_guessed;
    }
    if (field.value_cell_count && field.value_cell >= row->first_cell + row->cell_count) {
        row[1].hangs = true;
    } else if (field.value_cell == field.label_cell + 1 &&
               cells[field.value_cell].column > cells[field.label_cell].column + 1) {
        chooser->state.value_distance =
            cells[field.value_cell].column - cells[field.label_cell].column;
    }
    table->failed |= !ARRAY_PUSH(table->fields, field);
    row->field_count = (uint32_t)table->fields.count - row->first_field;
}

static void forget_grid(RowState *state) {
    state->grid = (GridState){
        .header = NO_ROW, .move_columns = {NO_COLUMN, NO_COLUMN}, .number_column = NO_COLUMN};
}

static void pass_row(RowState *state, const Table *table, uint32_t index, Recogniser *chosen) {
    Row *const row = table_row(table, index);
    if (chosen == propose_list_row) {
        list_pass_row(state, table, row);
    } else if (chosen == propose_list_header) {
        list_read_header(&state->list, table, row, row + 1);
        forget_grid(state);
    } else if (chosen == propose_header) {
        grid_pass_header(&state->grid, table, index);
        state->list.kind = LIST_NONE;
    } else if (chosen == propose_play) {
        grid_pass_play(&state->grid, table, row);
        state->list.kind = LIST_NONE;
    } else if (chosen == propose_comment_row && !state->grid.awaits_play) {
        row->kind = ROW_PLAY;
    } else if (row->kind == ROW_FIELDS && chosen != propose_sides) {
        state->grid.awaits_play = false; /* the header may have been that of an empty sheet */
    }
}

/* The row without the values of labels above it, which stand at its ends. */
static Row unread_part(const Table *table, Row row) {
    while (row.cell_count && row_cell(table, &row, row.cell_count - 1)->in_field) {
        row.cell_count--;
    }
    while (row.cell_count && row_cell(table, &row, 0)->in_field) {
        row.first_cell++;
        row.cell_count--;
    }
    return row;
}

static void choose_row(RowChooser *chooser, Table *table, uint32_t index) {
    enum { MOST_MARGINS = 2 };
    RowState *const state = &chooser->state;
    Row *const row = table_row(table, index);
    const Row *const above = index ? row - 1 : NULL;
    Row part = unread_part(table, *row);
    const RowView view = {table,
                          &part,
                          above,
                          table_row(table, index + 1),
                          table_row(table, index + 2),
                          state,
                          &chooser->draft,
                          index < chooser->written_header};
    state->grid.below_grid = state->grid.awaits_play || (above && above->kind == ROW_PLAY &&
                                                         !above->is_listed && !row->after_blank);
    row->first_field = (uint32_t)table->fields.count;
    row->kind = ROW_FIELDS;
    for (int margins = 0; part.cell_count; margins++) {
        chooser->draft.fields.count = 0;
        const Proposal best = choose(&view, margins < MOST_MARGINS ? SPAN_TWO_ROWS : SPAN_ROW);
        const RowSpan span = best.reading->span;
        const bool is_stray = best.is_stray && span != SPAN_MARGIN;
        for (size_t i = best.first_field; i < best.end_field && !is_stray; i++) {
            take_field(chooser, table, row, chooser->draft.fields.items[i]);
        }
        row->kind = best.reading->kind;
        row->is_stray = is_stray;
        part = span == SPAN_MARGIN ? chooser->draft.rest : (Row){0};
        if (span == SPAN_TWO_ROWS) {
            row[1].kind = row->kind;
            row[1].is_stray = is_stray;
            chooser->chosen++;
        }
        if (span != SPAN_MARGIN) {
            pass_row(state, table, index, best.reading->propose);
        }
    }
    table->failed |= chooser->draft.failed;
}

/* `convert` writes a game's tags as rows of two cells right above this header, so none of those is
 * a header itself, whatever it holds. Looks for such a run from `index` on, once for each run. */
static void seek_written_header(RowChooser *chooser, Table *table, uint32_t index) {
    enum { MOST_TAGS = 256 };
    if (index < chooser->sought || chooser->state.list.kind != LIST_NONE) {
        return;
    }
    for (uint32_t end = index; end - index < MOST_TAGS && table_reach(table, end); end++) {
        const Row *const row = table_row(table, end);
        chooser->sought = end;
        if (end > index && row->after_blank) {
            return;
        }
        if (slice_starts_with(slice_from(table->reader.text, row->start), "No,White,Black")) {
            chooser->written_header = end;
        }
        if (row->cell_count > 2 || row_cell(table, row, 0)->kind != CELL_TEXT) {
            return;
        }
    }
}

bool rows_choose(RowChooser *chooser, Table *table, uint32_t row) {
    while (chooser->chosen <= row && table_reach(table, chooser->chosen)) {
        const uint32_t index = chooser->chosen++;
        const bool is_break = table_row(table, index)->kind == ROW_BREAK;
        if (is_break || index == 0) {
            forget_grid(&chooser->state);
        }
        /* Only the reading of words depends on the rows below. */
        if (table_row(table, index)->has_text) {
            table_reach(table, index + 2);
            seek_written_header(chooser, table, index);
        }
        if (is_break) {
            chooser->state.list.kind = LIST_NONE;
        } else {
            choose_row(chooser, table, index);
        }
    }
    return row < chooser->chosen && !table->failed;
}
