/* A row for each player. The chosen tie-breaks are added at the end of the row, so that the other
 * columns stay where a spreadsheet's formulas expect them. */
#include "cli/output/escape.h"
#include "cli/output/events/crosstable.h"
#include "cli/output/events/event_formats.h"
#include "cli/output/tree.h"

static void write_header(Buffer *out, const TiebreakList *tiebreaks) {
    buffer_add_text(out, "event,no,rank,player,games,points,sonneborn_berger,buchholz,rounds");
    for (size_t i = 0; i < tiebreaks->count; i++) {
        buffer_printf(out, ",%s", tiebreaks->items[i]->name);
    }
    buffer_add_char(out, '\n');
}

static void write_cell(Buffer *out, Slice text) {
    buffer_add_char(out, ',');
    escape_csv(out, text);
}

void event_write_csv(Buffer *out, const Tournament *tournament, const Event *event) {
    const TiebreakList *const tiebreaks = &tournament->tiebreaks;
    Crosstable table = crosstable_start(tournament, event, MEDIUM_SPREADSHEET);
    if (event == tournament->events.items) {
        write_header(out, tiebreaks);
    }
    for (size_t row = 1; row < table.rows; row++) {
        const Player *const player = player_in_row(event, row - 1);
        escape_csv(out, event->name);
        for (size_t column = 0; column < COLUMN_TIEBREAKS; column++) {
            write_cell(out, crosstable_cell(&table, row, column));
        }
        write_cell(out, slice_of(decimal_of(player->sonneborn_berger).text));
        write_cell(out, slice_of(decimal_of(player->buchholz).text));
        write_cell(out, crosstable_cell(&table, row, table.first_result_column));
        for (size_t i = 0; i < tiebreaks->count; i++) {
            const size_t own = tiebreaks_find(&event->tiebreaks, tiebreaks->items[i]);
            write_cell(out, own < event->tiebreaks.count
                                ? crosstable_cell(&table, row, COLUMN_TIEBREAKS + own)
                                : slice_of(""));
        }
        buffer_add_char(out, '\n');
    }
    crosstable_end(&table, out);
}
