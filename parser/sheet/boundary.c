/* Any row between two games could be the first of the second. Each such cut has a cost: that of the
 * rows above it as a foot, that of the rows below it as a head, and its own, which is lowest at an
 * empty row and where the form starts again. The cheapest is chosen, and a close second that gives
 * some field to the other game draws a warning.
 *
 *     2,Be2,dxe4
 *     Result,1-0       dear in a head, while the game above has no result
 *
 *     Club night       at home in a head
 *     White,Cy         very dear in the foot of a game that has another White
 */
#include "parser/sheet/boundary.h"

#include "parser/record/word.h"
#include "parser/sheet/field.h"

enum {
    CLOSE = 2,
    OPENER_IN_FOOT = 2,   /* a title, or a field that says which game it is */
    ODD_START = 3,        /* a head that starts neither as the form does, nor with such a row */
    CLOSER_IN_HEAD = 4,   /* a result, an arbiter, a signature */
    NO_EMPTY_ROW = 5,     /* at the cut; twice that if it parts fields from a grid */
    SECOND_DATE = 6,      /* a date or a place may stand beside the signatures too */
    RESULT_TAKEN = 7,     /* from a game that has no other */
    SECOND_IDENTITY = 40, /* a player, an event or a round again */
};

static size_t slot_of(const Field *field) {
    const Meaning meaning = field->label.meaning;
    return meaning == LABEL_STANDARD ? (size_t)LABEL_COUNT + tag_id(field->name) : meaning;
}

static bool identifies_game(const Field *field) {
    return field->label.meaning >= LABEL_WHITE && field->label.meaning <= LABEL_STANDARD;
}

static bool gives_result(const Field *field) {
    return field_is_filled(field) &&
           (field->label.meaning == LABEL_RESULT ||
            (field->label.meaning == LABEL_POINTS && cell_is_score(field->value)));
}

Slice sheet_value(const SheetSoFar *sheet, const Field *field) {
    return sheet->values[slot_of(field)];
}

void sheet_add_row(SheetSoFar *sheet, const Table *table, const Row *row) {
    for (uint32_t i = 0; i < row->field_count; i++) {
        const Field *const field = row_field(table, row, i);
        sheet->has_result |= gives_result(field);
        if ((identifies_game(field) || gives_result(field)) && !sheet_value(sheet, field).length) {
            sheet->values[slot_of(field)] = field->value;
        }
    }
    for (uint32_t i = 0; i < row->cell_count && row->kind == ROW_PLAY; i++) {
        sheet->has_result |= row_cell(table, row, i)->kind == CELL_RESULT;
    }
    sheet->last_number = row->number ? row->number : sheet->last_number;
}

static bool is_date_or_place(const Field *field) {
    return field->label.meaning == LABEL_DATE || field->label.meaning == LABEL_SITE;
}

static bool contradicts(const SheetSoFar *sheet, const Field *field) {
    const Slice value = sheet_value(sheet, field);
    return identifies_game(field) && !is_date_or_place(field) && field->value.length &&
           value.length && !slice_equal(value, field->value);
}

/* A pass over the rows of a gap. */
typedef struct {
    const SheetSoFar *sheet;
    const Table *table;
    uint32_t last_players[2]; /* the rows that name those of the game that follows, or NO_ROW */
    uint32_t index;
    bool signs;           /* the row has a signature's label */
    bool below_signature; /* or a row above it has, with no empty row between */
} GapWalk;

static GapWalk walk_start(const SheetSoFar *sheet, const Table *table, Gap gap) {
    GapWalk walk = {sheet, table, .last_players = {NO_ROW, NO_ROW}};
    for (uint32_t index = gap.first; index < gap.end && gap.play_follows; index++) {
        for (Side side = SIDE_WHITE; side <= SIDE_BLACK; side++) {
            const bool names = row_field_of(table, table_row(table, index), label_of_player(side));
            walk.last_players[side] = names ? index : walk.last_players[side];
        }
    }
    return walk;
}

static const Row *walk_to(GapWalk *walk, uint32_t index) {
    const Row *const row = table_row(walk->table, index);
    walk->index = index;
    walk->signs = row_field_of(walk->table, row, LABEL_SIGNATURE) != NULL;
    walk->below_signature = walk->signs || (walk->below_signature && !row->after_blank);
    return row;
}

/* Whether the field is filled in after play. "White,1" and "White,A. Example" below "Signatures"
 * are, unless the next game needs them as its players. A time is never a name. */
static bool is_closer(const GapWalk *walk, const Field *field) {
    if (walk->signs || !label_names_player(field->label)) {
        return walk->signs || label_is_closing(field->label);
    }
    if (walk->last_players[field->label.side] != walk->index) {
        return walk->below_signature || field_holds_figure(field);
    }
    return !field->is_exact && (cell_is_clock(field->value) ||
                                (cell_is_score(field->value) && !walk->sheet->has_result));
}

/* How the filled fields of some rows compare with those of the sheet. */
typedef struct {
    bool contradict;
    bool are_repeated; /* these two are about the fields that say which game it is */
    bool are_new;
    bool are_guessed;
    bool have_result;
    bool name_page;
    bool need_no_moves; /* they give a forfeit or a position */
    uint32_t players[2];
} GapFields;

static GapFields compare_fields(GapWalk walk, uint32_t first, uint32_t end) {
    GapFields fields = {false};
    for (uint32_t index = first; index < end; index++) {
        const Row *const row = walk_to(&walk, index);
        for (uint32_t i = 0; i < row->field_count; i++) {
            const Field *const field = row_field(walk.table, row, i);
            const Meaning meaning = field_is_filled(field) ? field->label.meaning : LABEL_NONE;
            const Slice value = field->result ? slice_of(field->result) : field->value;
            fields.are_guessed |= field->is_guessed;
            fields.have_result |= meaning == LABEL_RESULT;
            fields.name_page |= meaning == LABEL_PAGE;
            fields.need_no_moves |= meaning == LABEL_TERMINATION || slice_is(field->name, "FEN") ||
                                    (meaning == LABEL_RESULT && word_lookup(FORFEITS, value));
            if (meaning != LABEL_NONE && identifies_game(field) && !is_closer(&walk, field)) {
                const bool is_known = sheet_value(walk.sheet, field).length > 0;
                fields.contradict |= contradicts(walk.sheet, field) || slice_is(field->name, "FEN");
                fields.are_repeated |= is_known;
                fields.are_new |= !is_known;
                fields.players[SIDE_WHITE] += meaning == LABEL_WHITE;
                fields.players[SIDE_BLACK] += meaning == LABEL_BLACK;
            }
        }
    }
    return fields;
}

/* Whether the row holds moves that could be the first of a game. */
static bool opens_game(const Table *table, const Row *row) {
    const uint32_t first = row_first_ply(table, row);
    const Cell *const white = row_cell(table, row, first);
    const Cell *const black = row_cell(table, row, first + 1);
    return white && cell_is_opening_move(table_text(table, white), true) &&
           (!cell_is_ply(black) || cell_is_opening_move(table_text(table, black), false));
}

static bool ends_with_result(const Table *table, const Row *row) {
    return row_cell(table, row, row->cell_count - 1)->kind == CELL_RESULT;
}

/* Whether the last row of a page leaves no room for another: it has a result, or lacks a move. */
static bool ends_game(const Table *table, const Row *row) {
    uint32_t plies = 0;
    for (uint32_t i = 0; i < row->cell_count; i++) {
        plies += cell_is_ply(row_cell(table, row, i));
    }
    return plies == 0 || plies % 2 == 1 || ends_with_result(table, row);
}

bool boundary_parts_games(const SheetSoFar *sheet, const Table *table, Gap gap) {
    const Row *const last = table_row(table, gap.first - 1);
    const Row *const next = table_row(table, gap.end);
    const bool has_header = gap.header != NO_ROW;
    const GapFields fields =
        compare_fields(walk_start(sheet, table, gap), gap.first, gap.end + next->is_listed);
    if (next->hangs && gap.first == gap.end) {
        return false;
    }
    if (fields.contradict || next->starts_game) {
        return true;
    }
    if (next->number == 1) {
        if (gap.end > gap.first || next->after_blank || ends_with_result(table, last)) {
            return has_header || fields.are_new || fields.are_repeated || next->cell_count > 1 ||
                   opens_game(table, next);
        }
        const Cell *const above = row_cell(table, last, 0);
        const bool is_whole_game =
            above->kind == CELL_MOVE && cell_count_moves(table_text(table, above)) == MANY_MOVES;
        return (sheet->last_number > 1 || is_whole_game) && opens_game(table, next);
    }
    if (next->number > 1) {
        return next->number <= sheet->last_number && (has_header || fields.are_new);
    }
    /* Without numbers, the fields and the moves themselves have to tell. */
    if (fields.are_new || row_first_ply(table, next) == next->cell_count) {
        return fields.are_new;
    }
    if (fields.have_result || (has_header && ends_game(table, last))) {
        return true;
    }
    /* Where a sheet names its players, the next sheet would name its own. */
    const bool has_player = sheet->values[LABEL_WHITE].length || sheet->values[LABEL_BLACK].length;
    const bool has_sign = (fields.are_repeated && !next->is_listed) || fields.are_guessed ||
                          (has_header && !has_player);
    return has_sign && !fields.name_page && opens_game(table, next);
}

/* The sheets of one file follow one form, so each starts as the first does. */
static bool starts_form(const SheetSoFar *sheet, const Table *table, const Row *row) {
    const Row *const first = table_row(table, sheet->first_row);
    if (row->field_count && first->field_count && row->kind == first->kind) {
        const Field *const field = row_field(table, row, 0);
        return slice_equal(field->name, row_field(table, first, 0)->name) &&
               !field_holds_figure(field);
    }
    return (row->kind == ROW_PLAY && first->kind == ROW_PLAY) ||
           slice_equal(table_text(table, row_cell(table, row, 0)),
                       table_text(table, row_cell(table, first, 0)));
}

/* What one row weighs in the choice. */
typedef struct {
    int in_foot; /* less what it costs in a head */
    bool opens;  /* it is a title, or has a field that is new to the sheet */
    bool gives_result;
} Weight;

static Weight weigh_row(const GapWalk *walk, const Row *row, bool has_ended) {
    Weight weight = {.opens = row->kind == ROW_TEXT && !walk->below_signature};
    int closer = 0;
    for (uint32_t i = 0; i < row->field_count; i++) {
        const Field *const field = row_field(walk->table, row, i);
        const bool is_repeat = sheet_value(walk->sheet, field).length && field->value.length &&
                               (walk->sheet->has_head || contradicts(walk->sheet, field));
        if (is_closer(walk, field)) {
            weight.gives_result |= gives_result(field) || field_holds_figure(field);
            closer = weight.gives_result && !has_ended ? RESULT_TAKEN : CLOSER_IN_HEAD;
        } else if (is_repeat) {
            weight.in_foot += is_date_or_place(field) ? SECOND_DATE : SECOND_IDENTITY;
        } else {
            weight.opens |= identifies_game(field);
        }
    }
    if (walk->sheet->has_head && starts_form(walk->sheet, walk->table, row)) {
        closer = 0;
    }
    weight.in_foot -= closer;
    return weight;
}

/* `convert` ends a game with its result and an empty row, and writes the next one's tags in any
 * order, with no empty row among them. Returns the first of those rows, or NO_ROW. */
static uint32_t find_converted_head(const SheetSoFar *sheet, const Table *table, Gap gap) {
    const Row *const header = table_row(table, gap.header);
    if (!header ||
        !slice_starts_with(slice_from(table->reader.text, header->start), "No,White,Black")) {
        return NO_ROW;
    }
    const Row *row = header;
    while (!row->after_blank && row[-1].field_count == 1 && row[-1].cell_count <= 2 &&
           row[-1].kind <= ROW_FIELDS && !row_field(table, row - 1, 0)->label.has_colon) {
        row--;
    }
    const uint32_t start = gap.header - (uint32_t)(header - row);
    const bool has_foot = start == gap.first + 1 && row_field_of(table, row - 1, LABEL_RESULT) &&
                          !row[-1].after_blank;
    return sheet->has_result && row->after_blank && (start == gap.first || has_foot) ? start
                                                                                     : NO_ROW;
}

typedef struct {
    uint32_t row;
    int64_t cost;
    uint32_t fields_above;
} Cut;

static uint32_t cheapest_cut(GapWalk walk, uint32_t first, uint32_t end, bool *is_doubtful) {
    const SheetSoFar *const sheet = walk.sheet;
    Cut best = {end, INT32_MAX, UINT32_MAX};
    Cut cut = {first, 0, 0};
    int64_t rival_cost = INT32_MAX;
    bool has_ended = sheet->has_result;
    bool is_opened = false; /* by a row above, with no empty row between */
    for (; cut.row <= end && table_row(walk.table, cut.row); cut.row++) {
        const Row *const row = walk_to(&walk, cut.row);
        const Weight weight = weigh_row(&walk, row, has_ended);
        const bool expects_opener = sheet->has_head || row->kind == ROW_TEXT;
        is_opened &= !row->after_blank;
        Cut here = cut;
        here.cost += row->after_blank ? 0 : NO_EMPTY_ROW * (1 + (is_opened && !sheet->has_head));
        if (!starts_form(sheet, walk.table, row) && !(weight.opens && expects_opener)) {
            here.cost += ODD_START;
        }
        if (!row->hangs) {
            const int64_t loser = here.cost < best.cost ? best.cost : here.cost;
            if (here.fields_above != best.fields_above && loser < rival_cost) {
                rival_cost = loser;
            }
            best = here.cost < best.cost ? here : best;
        }
        cut.cost +=
            weight.in_foot + (weight.opens && expects_opener && !is_opened) * OPENER_IN_FOOT;
        for (uint32_t i = 0; i < row->field_count; i++) {
            cut.fields_above += field_is_filled(row_field(walk.table, row, i));
        }
        is_opened |= weight.opens;
        has_ended |= weight.gives_result;
    }
    *is_doubtful = rival_cost - best.cost < CLOSE;
    return best.row;
}

uint32_t boundary_choose(const SheetSoFar *sheet, const Table *table, Gap gap, bool *is_doubtful) {
    const GapWalk walk = walk_start(sheet, table, gap);
    const uint32_t grid = gap.play_follows && gap.header != NO_ROW ? gap.header : gap.end;
    if (!gap.play_follows && !compare_fields(walk, gap.first, gap.end).contradict) {
        return gap.end;
    }
    uint32_t cut = find_converted_head(sheet, table, gap);
    cut = cut == NO_ROW ? cheapest_cut(walk, gap.first, grid, is_doubtful) : cut;
    /* Fields that start a game without moves could be a foot, unless they show that game whole. */
    const GapFields next = compare_fields(walk, cut, grid);
    const bool has_grid = gap.header != NO_ROW && gap.header >= cut && !gap.play_follows;
    const bool has_moves =
        gap.play_follows && next.players[SIDE_WHITE] < 2 && next.players[SIDE_BLACK] < 2;
    if (!has_grid && !has_moves && !next.need_no_moves && cut < grid) {
        const bool has_ended =
            sheet->has_result || compare_fields(walk, gap.first, cut).have_result;
        *is_doubtful |= !(has_ended && next.players[SIDE_WHITE] && next.players[SIDE_BLACK] &&
                          next.have_result && table_row(table, cut)->after_blank);
    }
    return cut;
}
