/* A sheet is laid out before it is read. Each step uses only those above it:
 *
 *     cells.c, content.c, labels.c   split the text, and say what each cell seems to hold
 *     table.c, fields.c              keep the rows that are read, and the fields in them
 *     headers.c, panels.c, rows.c    tell play from headers, fields and text
 *     boundary.c, layout.c           find the game's pages, and where its foot ends
 *     columns.c                      say what each column of a page holds
 *     remarks.c, moves.c, tags.c     write the record
 *
 * The layout looks ahead to the next game's first move and no further, so every row is read at most
 * a few times, and what is read does not depend on where the text was cut. */
#include "parser/sheet/sheet.h"

#include "parser/sheet/moves.h"
#include "parser/sheet/tags.h"

#include <stdlib.h>

/* A blank form, or a table of something else, is no game. Unread moves always make one, so that
 * they are reported; and so does any stray cell of a sheet that has a grid. */
static bool holds_game(const Scanner *scanner, const Layout *layout) {
    for (uint32_t i = 0; i < scanner_token_count(scanner); i++) {
        const Token *const token = scanner_token(scanner, i);
        if (token->kind != TOKEN_COMMENT ||
            (layout->pages.count && token->detail != COMMENT_TITLE)) {
            return true;
        }
    }
    return scanner_has_tags(scanner);
}

bool sheet_read_game(Scanner *scanner, char separator) {
    Table table = {.reader = {.text = scanner_rest(scanner, 0), .separator = separator}};
    const Layout layout = layout_find(&table);
    scanner->record.from_table = true;
    scanner->record.has_doubtful_end = layout.has_doubtful_end;
    scanner->in_moves = layout.pages.count > 0;
    if (!table.failed) {
        sheet_tags_gather(&table, &layout);
        moves_read(scanner, &table, &layout);
        sheet_tags_push(scanner, &table, &layout);
        movetext_settle_forfeit(scanner);
    }
    scanner->list->failed |= table.failed;
    scanner->starved = table.starved;
    scanner->item_start = table.starved_at;
    scanner->at = layout.end;
    const bool found = holds_game(scanner, &layout);
    free(layout.pages.items);
    table_free(&table);
    return found;
}

bool sheet_reads_as_tag(Slice name, Slice value) {
    const CellKind kind = cell_classify(value);
    const Label label = label_read(name);
    if (kind == CELL_EMPTY || text_trim(value).length != value.length ||
        label_read(value).meaning != LABEL_NONE) {
        return false;
    }
    if (tag_id(name) != TAG_OTHER) {
        return true;
    }
    if (label_names_field(label)) { /* "Runde" would become Round */
        const char *const standard = label_tag_name(label.meaning, label.side);
        return standard && slice_is(name, standard);
    }
    return is_letter(name.data[0]) && cell_classify(name) == CELL_TEXT && kind != CELL_MOVE &&
           kind != CELL_MISWRITTEN && !slice_contains_nocase(name, "sep=");
}

static Label next_label(CellReader *reader, CellKind *kind) {
    const Cell cell = cells_next(reader);
    *kind = cell.kind;
    return cell.kind == CELL_TEXT ? label_read(cell_trimmed_text(reader->text, &cell))
                                  : (Label){.side = SIDE_NONE};
}

/* "Black,White" alone is a field. */
bool sheet_line_is_header(Slice line, char separator) {
    CellReader reader = {.text = line, .separator = separator};
    bool seen[SIDE_NONE + 1] = {false};
    size_t filled = 0;
    do {
        CellKind kind = CELL_EMPTY;
        const Side side = label_moves_of(next_label(&reader, &kind));
        if (side == SIDE_BLACK && seen[SIDE_WHITE]) {
            return true;
        }
        seen[side] = true;
        filled += kind != CELL_EMPTY;
    } while (reader.column);
    return seen[SIDE_WHITE] && seen[SIDE_BLACK] && filled > 2;
}

bool sheet_line_starts_game(Slice line, char separator) {
    CellReader reader = {.text = line, .separator = separator};
    CellKind kind = CELL_EMPTY;
    Label label;
    do {
        label = next_label(&reader, &kind);
    } while (kind == CELL_EMPTY && reader.column);
    return (label_names_field(label) && !label_is_closing(label)) ||
           sheet_line_is_header(line, separator);
}
