/* A sheet is a head, one or more pages of play, and a foot. The head runs to the first row of play.
 * After each run of play the rows up to the next run are read as well, since only that run shows
 * what they are. If it goes on with the game, they lie between two pages. If it starts a new game,
 * boundary.c shares them out between this foot and the next head. */
#include "parser/sheet/layout.h"

#include "parser/sheet/boundary.h"
#include "parser/sheet/rows.h"

#include <stdlib.h>

typedef struct {
    Table *table;
    RowChooser chooser;
    SheetSoFar sheet;
    Layout layout;
} SheetSurvey;

/* NULL at the end of the text. */
static const Row *reach(SheetSurvey *survey, uint32_t row) {
    return rows_choose(&survey->chooser, survey->table, row) ? table_row(survey->table, row) : NULL;
}

static Gap find_gap(SheetSurvey *survey, uint32_t first) {
    Gap gap = {first, first, NO_ROW, false};
    const Row *row = reach(survey, first);
    for (; row && row->kind != ROW_PLAY && row->kind != ROW_BREAK; row = reach(survey, ++gap.end)) {
        gap.header = row->kind == ROW_HEADER || row->kind == ROW_LIST_HEADER ? gap.end : gap.header;
    }
    gap.play_follows = row && row->kind == ROW_PLAY;
    return gap;
}

/* Whether the rows have play, or name a player, a result or a position as a game without it does.
 */
static bool holds_game(const Table *table, Gap rows) {
    for (uint32_t index = rows.first; index < rows.end && !rows.play_follows; index++) {
        const Row *const row = table_row(table, index);
        for (uint32_t i = 0; i < row->field_count; i++) {
            const Field *const field = row_field(table, row, i);
            if (field_is_filled(field) &&
                (label_names_player(field->label) || field->label.meaning == LABEL_RESULT ||
                 slice_is(field->name, "FEN"))) {
                return true;
            }
        }
    }
    return rows.play_follows;
}

static void mark_as_stray(Table *table, Gap rows) {
    for (uint32_t index = rows.first; index < rows.end; index++) {
        Row *const row = table_row(table, index);
        row->is_stray |= row->kind == ROW_TEXT || row->kind == ROW_FIELDS;
    }
}

/* A worksheet that holds no game, such as the standings, goes with the game before it. Returns the
 * row after the last such worksheet from `index` on. */
static uint32_t adopt_worksheets(SheetSurvey *survey, uint32_t index) {
    while (reach(survey, index) && reach(survey, index)->kind == ROW_BREAK) {
        const Gap rows = find_gap(survey, index + 1);
        if (holds_game(survey->table, rows)) {
            break;
        }
        mark_as_stray(survey->table, rows);
        index = rows.end;
    }
    return index;
}

/* The rows above the first row of play. A game without moves ends with its worksheet, or at a field
 * that is repeated below an empty row or a header. */
static Gap survey_head(SheetSurvey *survey) {
    Gap head = {0, 0, NO_ROW, false};
    for (const Row *row = reach(survey, 0); row; row = reach(survey, ++head.end)) {
        if (row->kind == ROW_BREAK && !holds_game(survey->table, head)) {
            mark_as_stray(survey->table, head);
            head = (Gap){head.end + 1, head.end, NO_ROW, false};
            survey->sheet = (SheetSoFar){.first_row = head.first};
            continue;
        }
        const Field *const field = row->field_count ? row_field(survey->table, row, 0) : NULL;
        const bool repeats = field && field_is_filled(field) &&
                             sheet_value(&survey->sheet, field).length &&
                             (row->after_blank || head.header != NO_ROW);
        head.play_follows = row->kind == ROW_PLAY;
        if (head.play_follows || row->kind == ROW_BREAK || (repeats && !row->hangs)) {
            break;
        }
        if (row->kind == ROW_HEADER || row->kind == ROW_LIST_HEADER) {
            head.header = head.end;
        }
        survey->sheet.has_head |= field && field_is_filled(field) && row->kind != ROW_HEADER;
        sheet_add_row(&survey->sheet, survey->table, row);
    }
    return head;
}

static void start_page(SheetSurvey *survey, Gap above) {
    const uint32_t first_row = above.header == NO_ROW ? above.end : above.header + 1;
    const Page page = {above.header, first_row, first_row};
    survey->table->failed |= !ARRAY_PUSH(survey->layout.pages, page);
}

/* Follows the game from the end of its head, and returns the row after its foot. */
static uint32_t survey_play(SheetSurvey *survey, Gap gap) {
    Table *const table = survey->table;
    SheetSoFar *const sheet = &survey->sheet;
    start_page(survey, gap);
    while (!table->failed) {
        sheet_add_row(sheet, table, table_row(table, gap.end));
        survey->layout.pages.items[survey->layout.pages.count - 1].end_row = gap.end + 1;
        gap = find_gap(survey, gap.end + 1);
        const List *const list = &survey->chooser.state.list;
        const bool is_other_list =
            list->kind != survey->layout.list->kind ||
            (list->kind != LIST_NONE && list->moves != survey->layout.list->moves);
        if (!gap.play_follows || is_other_list || boundary_parts_games(sheet, table, gap)) {
            return boundary_choose(sheet, table, gap, &survey->layout.has_doubtful_end);
        }
        /* Blocks side by side leave the numbers of the first column to jump at a new page. */
        const Row *const next = table_row(table, gap.end);
        const bool jumps = sheet->last_number && next->number > sheet->last_number + 1;
        if (gap.header != NO_ROW || (jumps && (gap.end > gap.first || next->after_blank))) {
            start_page(survey, gap);
        }
        for (uint32_t index = gap.first; index < gap.end; index++) {
            sheet_add_row(sheet, table, table_row(table, index));
        }
    }
    return gap.end;
}

Layout layout_find(Table *table, List *list) {
    SheetSurvey survey = {.table = table, .chooser.state.list = *list, .layout.list = list};
    const Gap head = survey_head(&survey);
    *list = survey.chooser.state.list;
    const uint32_t end =
        adopt_worksheets(&survey, head.play_follows ? survey_play(&survey, head) : head.end);
    const Row *const next = table_row(table, end);
    survey.layout.row_count = end;
    survey.layout.end = next ? next->start : table->reader.at;
    free(survey.chooser.draft.fields.items);
    return survey.layout;
}
