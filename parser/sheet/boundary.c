/* The next game has started, at the latest, where a field that says which game it is (a player, the
 * round) comes a second time. From there its head reaches upwards over titles and other such
 * fields. It stops at what is filled in after play (a result, a signature), unless empty rows group
 * that with the head:
 *
 *     2,Be2,dxe4
 *     Result,1-0       the foot, since it touches the moves
 *
 *     Arbiter,Eve      the foot, since it stands apart from the next head
 *
 *     Club night       the next head starts here
 *     White,Cy         a second White
 */
#include "parser/sheet/boundary.h"

#include "parser/record/word.h"
#include "parser/sheet/fields.h"

#include <stdlib.h>

static bool counts(const Field *field) {
    return field_is_filled(field) && field->name.length;
}

/* The value that the game has for the field's tag, or NULL. */
static const Slice *known_value(const Known *known, const Field *field) {
    const size_t number = counts(field) ? index_find(&known->names, field->name) : INDEX_NONE;
    return number < known->values.count ? &known->values.items[number] : NULL;
}

static bool gives_result(const Table *table, const Row *row) {
    for (uint32_t i = 0; i < row->field_count; i++) {
        const Field *const field = row_field(table, row, i);
        const bool is_score = field->label.meaning == LABEL_POINTS && cell_is_score(field->value);
        if (field_is_filled(field) && (field->label.meaning == LABEL_RESULT || is_score)) {
            return true;
        }
    }
    for (uint32_t i = 0; i < row->cell_count && row->kind == ROW_PLAY; i++) {
        if (row_cell(table, row, i)->kind == CELL_RESULT) {
            return true;
        }
    }
    return false;
}

/* Whether the game has its result in the rows above `end`. */
static bool has_ended(const Known *known, const Table *table, Gap gap, uint32_t end) {
    bool ended = known->has_result;
    for (uint32_t index = gap.first; index < end && !ended; index++) {
        ended = gives_result(table, table_row(table, index));
    }
    return ended;
}

/* A sheet with no field above its moves has them below. */
static bool has_head(const Known *known) {
    return known->first_name.length > 0;
}

void known_add_row(Known *known, const Table *table, const Row *row) {
    known->has_result |= gives_result(table, row);
    for (uint32_t i = 0; i < row->field_count; i++) {
        const Field *const field = row_field(table, row, i);
        if (!counts(field) || known_value(known, field)) {
            continue;
        }
        if (!known->values.count && !known->head_is_over) {
            known->first_name = field->name;
        }
        known->has_player |= label_names_player(field->label);
        known->failed |= index_add(&known->names, field->name) == INDEX_NONE ||
                         !ARRAY_PUSH(known->values, field->value);
    }
}

bool known_has_first_field(const Known *known, const Table *table, const Row *row) {
    return row->field_count && known_value(known, row_field(table, row, 0));
}

void known_clear(Known *known) {
    index_clear(&known->names);
    known->values.count = 0;
    known->first_name.length = 0;
    known->has_player = false;
    known->has_result = false;
}

void known_free(Known *known, Table *table) {
    table->failed |= known->failed;
    index_free(&known->names);
    free(known->values.items);
}

static bool has_meaning(const Table *table, const Row *row, Meaning meaning) {
    for (uint32_t i = 0; i < row->field_count; i++) {
        if (row_field(table, row, i)->label.meaning == meaning) {
            return true;
        }
    }
    return false;
}

/* A pass over the fields of a gap. It leaves out those that are part of signing the sheet, where
 * "White,A. Example" does not start a game:
 *
 *     Signature,,Date,14.03.2026      anything in the row of a signature
 *     White,A. Example                players below it, unless a game that follows needs them
 */
typedef struct {
    const Table *table;
    Gap gap;
    uint32_t row;
    uint32_t next_field;
    bool in_signature_row;
    bool below_signature;
    uint32_t needed_players[2]; /* the rows that name the next game's, or NO_ROW */
} FieldWalk;

static FieldWalk walk_fields(const Table *table, Gap gap, bool game_follows) {
    FieldWalk walk = {table, gap, gap.first, .needed_players = {NO_ROW, NO_ROW}};
    for (uint32_t index = gap.first; index < gap.end && game_follows; index++) {
        if (has_meaning(table, table_row(table, index), LABEL_WHITE)) {
            walk.needed_players[SIDE_WHITE] = index;
        }
        if (has_meaning(table, table_row(table, index), LABEL_BLACK)) {
            walk.needed_players[SIDE_BLACK] = index;
        }
    }
    return walk;
}

static bool is_signing(FieldWalk *walk, const Field *field) {
    if (walk->in_signature_row) {
        return !label_is_closing(field->label);
    }
    if (label_names_player(field->label)) {
        return walk->below_signature && walk->needed_players[field->label.side] != walk->row;
    }
    walk->below_signature &= label_is_closing(field->label);
    return false;
}

/* The next filled field, or NULL. */
static const Field *next_field(FieldWalk *walk) {
    for (; walk->row < walk->gap.end; walk->row++, walk->next_field = 0) {
        const Row *const row = table_row(walk->table, walk->row);
        if (walk->next_field == 0) {
            walk->in_signature_row = has_meaning(walk->table, row, LABEL_SIGNATURE);
            walk->below_signature =
                walk->in_signature_row || (walk->below_signature && !row->after_blank);
        }
        while (walk->next_field < row->field_count) {
            const Field *const field = row_field(walk->table, row, walk->next_field++);
            if (!is_signing(walk, field) && field_is_filled(field)) {
                return field;
            }
        }
    }
    return NULL;
}

/* Players may go by numbers, and a bye by a dash. A score is a name only where the game above has
 * no use for it, and a time never is. */
static bool could_be_name(const Known *known, const Field *field, bool next_game_needs_it) {
    if (slice_is(field->value, "-")) {
        return true;
    }
    return next_game_needs_it && !cell_is_clock(field->value) &&
           (!cell_is_score(field->value) || known->has_result);
}

void boundary_read_figures(const Known *known, Table *table, Gap gap, bool game_follows) {
    const FieldWalk walk = walk_fields(table, gap, game_follows);
    for (uint32_t index = gap.first; index < gap.end; index++) {
        const Row *const row = table_row(table, index);
        for (uint32_t i = 0; i < row->field_count; i++) {
            Field *const field = row_field(table, row, i);
            if (field_holds_figure(field) &&
                !could_be_name(known, field, walk.needed_players[field->label.side] == index)) {
                field_read_as_figure(field);
            }
        }
    }
}

static bool identifies_game(const Field *field) {
    return field->label.meaning >= LABEL_WHITE && field->label.meaning <= LABEL_STANDARD;
}

/* A date or place is also written beside the signatures, so another one proves little. */
static bool contradicts(const Known *known, const Field *field) {
    const Slice *const value = known_value(known, field);
    const Meaning meaning = field->label.meaning;
    return value && !slice_equal(*value, field->value) && identifies_game(field) &&
           meaning != LABEL_DATE && meaning != LABEL_SITE;
}

GapFields boundary_compare(const Known *known, const Table *table, Gap gap) {
    GapFields fields = {false};
    FieldWalk walk = walk_fields(table, gap, true);
    for (const Field *field = next_field(&walk); field; field = next_field(&walk)) {
        const bool is_known = known_value(known, field) != NULL;
        fields.contradict |= contradicts(known, field) || slice_is(field->name, "FEN");
        fields.are_repeated |= identifies_game(field) && is_known;
        fields.are_new |= identifies_game(field) && !is_known;
        fields.are_guessed |= field->is_guessed;
        fields.have_result |= field->label.meaning == LABEL_RESULT;
        fields.name_page |= field->label.meaning == LABEL_PAGE;
    }
    return fields;
}

/* Rows with no empty row between them. */
typedef struct {
    uint32_t first;
    uint32_t end;
    bool touches_play; /* of the game above */
    bool has_closing_field;
    bool has_other_field;
} Paragraph;

static bool is_closing_row(const Table *table, const Row *row) {
    bool closes = false;
    bool opens = false;
    for (uint32_t i = 0; i < row->field_count; i++) {
        const Field *const field = row_field(table, row, i);
        if (field->label.meaning == LABEL_SIGNATURE) {
            return true;
        }
        closes |= label_is_closing(field->label);
        /* In "Time:,White,1:20" and "White,,1" the first label only heads what follows it. */
        const bool heads_score = i + 1 < row->field_count && field[1].label.meaning == LABEL_POINTS;
        const bool is_heading =
            !field_is_filled(field) && (heads_score || !label_names_field(field->label));
        opens |= !label_is_closing(field->label) && !is_heading;
    }
    return closes && !opens;
}

/* The rows of the gap above `end`, as far up as the nearest empty row. */
static Paragraph paragraph_above(const Table *table, Gap gap, uint32_t end) {
    Paragraph paragraph = {.first = end, .end = end};
    do {
        const Row *const row = table_row(table, --paragraph.first);
        paragraph.has_closing_field |= is_closing_row(table, row);
        paragraph.has_other_field |= row->field_count && !is_closing_row(table, row);
    } while (paragraph.first > gap.first && !table_row(table, paragraph.first)->after_blank);
    paragraph.touches_play = !table_row(table, paragraph.first)->after_blank;
    return paragraph;
}

static bool starts_like_last_head(const Known *known, const Table *table, const Row *row) {
    for (uint32_t i = 0; i < row->field_count; i++) {
        const Field *const field = row_field(table, row, i);
        if (counts(field)) {
            return known->first_name.length && slice_equal(field->name, known->first_name);
        }
    }
    return false;
}

/* "Result,1-0" or "[Arbiter],Eve" in the first two columns, as `convert` writes a tag. */
static bool is_plain_tag_row(const Table *table, const Row *row) {
    if (row->field_count && row_field(table, row, 0)->is_exact) {
        return true;
    }
    return row->cell_count == 2 && row->field_count == 1 && row_cell(table, row, 1)->column == 1 &&
           slice_equal(table_text(table, row_cell(table, row, 0)), row_field(table, row, 0)->name);
}

/* Whether rows that stand apart from the moves above, and directly above the next head, are a foot
 * all the same. The sheets of one file follow one form, so nothing precedes the form's first field.
 * But converted games have their tags in any order, and end with their result. And a result alone
 * is that of the game which still lacks one. */
static bool is_detached_foot(const Known *known, const Table *table, Gap gap, Paragraph rows) {
    bool are_plain_tags = table->reader.separator == ',';
    for (uint32_t index = rows.first; index < rows.end; index++) {
        are_plain_tags &= is_plain_tag_row(table, table_row(table, index));
    }
    const bool ended = has_ended(known, table, gap, rows.first);
    if (!ended && !rows.has_other_field && has_ended(known, table, gap, rows.end)) {
        return true;
    }
    return is_closing_row(table, table_row(table, rows.first)) && !(are_plain_tags && ended) &&
           starts_like_last_head(known, table, table_row(table, rows.end));
}

/* The row below the last closing row of the paragraph. Names that are signed below a signature's
 * label, and the values below a row of labels, stay with it. */
static uint32_t end_of_foot(const Table *table, Paragraph paragraph) {
    uint32_t row = paragraph.end;
    while (!is_closing_row(table, table_row(table, row - 1))) {
        row--;
    }
    const bool signs = has_meaning(table, table_row(table, row - 1), LABEL_SIGNATURE);
    for (; row < paragraph.end; row++) {
        const Row *const below = table_row(table, row);
        const bool holds_values = below->kind == ROW_FIELDS && !below->field_count;
        const bool holds_names = below->kind == ROW_HEADER ||
                                 has_meaning(table, below, LABEL_WHITE) ||
                                 has_meaning(table, below, LABEL_BLACK);
        if (!holds_values && !(signs && holds_names)) {
            break;
        }
    }
    return row;
}

/* The first row of the head that `start` is known to be part of. */
static uint32_t start_of_head(const Known *known, const Table *table, Gap gap, uint32_t start) {
    if (start > gap.first && !table_row(table, start)->after_blank) {
        const Paragraph own = paragraph_above(table, gap, start);
        if (own.has_closing_field &&
            (own.touches_play || is_detached_foot(known, table, gap, own))) {
            return end_of_foot(table, own);
        }
        start = own.first;
    }
    while (start > gap.first) {
        const Paragraph above = paragraph_above(table, gap, start);
        const bool is_only_fields = above.has_other_field && !has_head(known);
        if (above.has_closing_field || above.touches_play || is_only_fields) {
            break;
        }
        start = above.first;
    }
    return start;
}

/* The first row with a field that the game has already, and cannot have again in its foot. A
 * sheet without a head may name its players both on page two and at the foot. */
static uint32_t first_repeat(const Known *known, const Table *table, Gap gap, bool game_follows) {
    FieldWalk walk = walk_fields(table, gap, game_follows);
    for (const Field *field = next_field(&walk); field; field = next_field(&walk)) {
        const bool began_head =
            known->first_name.length && slice_equal(field->name, known->first_name);
        const bool is_repeat = known_value(known, field) && (identifies_game(field) || began_head);
        if (has_head(known) ? is_repeat : contradicts(known, field)) {
            return walk.row;
        }
    }
    return gap.end;
}

uint32_t boundary_before_game(const Known *known, const Table *table, Gap gap) {
    return start_of_head(known, table, gap, first_repeat(known, table, gap, true));
}

uint32_t boundary_before_end(const Known *known, const Table *table, Gap gap) {
    FieldWalk walk = walk_fields(table, gap, false);
    for (const Field *field = next_field(&walk); field; field = next_field(&walk)) {
        if (contradicts(known, field)) {
            return start_of_head(known, table, gap, first_repeat(known, table, gap, false));
        }
    }
    return gap.end;
}

/* What the rows after a foot say of the game that they start. */
typedef struct {
    bool has_moves;
    bool has_player[2];
    bool has_result;
    bool needs_no_moves; /* it is a forfeit or a position */
} NextGame;

static NextGame read_next_game(const Table *table, Gap rows, bool game_follows) {
    NextGame game = {.has_moves = game_follows};
    FieldWalk walk = walk_fields(table, rows, game_follows);
    for (const Field *field = next_field(&walk); field; field = next_field(&walk)) {
        if (label_names_player(field->label)) {
            if (game.has_player[field->label.side]) {
                game.has_moves = false;
                break;
            }
            game.has_player[field->label.side] = true;
        }
        const Slice value = field->result ? slice_of(field->result) : field->value;
        game.has_result |= field->label.meaning == LABEL_RESULT;
        game.needs_no_moves |=
            slice_is(field->name, "FEN") || field->label.meaning == LABEL_TERMINATION ||
            (field->label.meaning == LABEL_RESULT && word_lookup(FORFEITS, value));
    }
    return game;
}

bool boundary_is_doubtful(const Known *known, const Table *table, Gap gap, uint32_t end,
                          bool game_follows) {
    if (end >= gap.end) {
        return false;
    }
    const NextGame next = read_next_game(table, (Gap){end, gap.end}, game_follows);
    const bool ended = has_ended(known, table, gap, end);
    if (next.has_moves) { /* the fields between two grids may be the foot of a sheet with no head */
        return !has_head(known) && !ended && next.has_result;
    }
    for (uint32_t index = end; index < gap.end; index++) {
        if (table_row(table, index)->kind == ROW_HEADER) {
            return false; /* it has a grid of its own, though an empty one */
        }
    }
    const bool is_whole = next.has_player[SIDE_WHITE] && next.has_player[SIDE_BLACK] &&
                          next.has_result && table_row(table, end)->after_blank;
    return !next.needs_no_moves && !(ended && is_whole);
}
