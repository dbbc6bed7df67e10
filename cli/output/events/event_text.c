/* An event's table for a terminal. The cells are spelled twice: once to measure the columns, and
 * once to write them, so that a large table is never held in cells. */
#include "cli/output/escape.h"
#include "cli/output/events/crosstable.h"
#include "cli/output/events/event_formats.h"
#include "cli/output/unicode.h"
#include "rules/write/wrap.h"

/* A cell wider than WIDEST_PADDING sticks out, instead of widening every row. */
enum { WIDEST_PADDING = 48, GAP = 2 };

static void write_row(Buffer *out, Crosstable *table, size_t row, const size_t *widths) {
    for (size_t column = 0; column < table->columns; column++) {
        const Slice cell = crosstable_cell(table, row, column);
        const size_t width = terminal_width(cell);
        const size_t padding = width < widths[column] ? widths[column] - width : 0;
        const bool to_the_right = column != COLUMN_NAME && column < table->first_result_column;
        buffer_add_repeated(out, ' ', to_the_right ? padding : 0);
        escape_terminal(out, cell);
        buffer_add_repeated(out, ' ', GAP + (to_the_right ? 0 : padding));
    }
    buffer_end_line(out);
}

static void write_paragraph(Buffer *out, Slice text) {
    Wrap wrap = wrap_lines(out);
    while (text.length) {
        wrap_word(&wrap, text_next_item(&text, ' '));
    }
    wrap_end_line(&wrap);
}

void event_write_text(Buffer *out, const Tournament *tournament, const Event *event) {
    Crosstable table = crosstable_start(tournament, event, MEDIUM_TERMINAL);
    size_t widths[MOST_COLUMNS] = {0};
    for (size_t row = 0; row < table.rows; row++) {
        for (size_t column = 0; column < table.columns; column++) {
            const size_t width = terminal_width(crosstable_cell(&table, row, column));
            if (width > widths[column] && width <= WIDEST_PADDING) {
                widths[column] = width;
            }
        }
    }
    buffer_add_text(out, event == tournament->events.items ? "" : "\n");
    escape_terminal(out, event_title(event));
    buffer_add_text(out, "\n\n");
    for (size_t row = 0; row < table.rows; row++) {
        write_row(out, &table, row, widths);
    }
    buffer_add_char(out, '\n');
    write_paragraph(out, crosstable_legend(&table));
    crosstable_end(&table, out);
}
