/* A sheet is laid out before it is read. Each step uses only those above it:
 *
 *     cells.c, content.c, labels.c   split the text, and say what each cell seems to hold
 *     table.c, field.c               keep the rows that are read, and the fields in them
 *     fields.c, grids.c, lists.c,    propose readings of a row, each with a cost
 *     margins.c
 *     rows.c                         chooses the cheapest
 *     boundary.c, layout.c           find the game's pages, and choose where its foot ends
 *     columns.c                      says what each column of a page holds
 *     remarks.c, moves.c, tags.c     write the record
 *
 * The layout looks ahead to the next game's first move and no further, so every row is read at most
 * a few times, and what is read does not depend on where the text was cut. */
#include "parser/sheet/sheet.h"

#include "parser/pgn/movetext.h"
#include "parser/sheet/field.h"
#include "parser/sheet/writing.h"

#include <stdlib.h>

/* A blank form, or a table of something else, is no game. Unread moves always make one, so that
 * they are reported; and so does any stray cell of a sheet that has a grid. */
static bool holds_game(const Scanner *scanner, const Layout *layout, uint32_t first_token) {
    for (uint32_t i = first_token; i < scanner_token_count(scanner); i++) {
        const Token *const token = scanner_token(scanner, i);
        if (token->kind != TOKEN_COMMENT ||
            (layout->pages.count && token->detail != COMMENT_TITLE)) {
            return true;
        }
    }
    return scanner_has_tags(scanner);
}

typedef struct {
    bool is_game;
    bool game_follows; /* the rows that were looked at below it show a move */
} Found;

static bool has_play_from(const Table *table, uint32_t index) {
    for (const Row *row = table_row(table, index); row; row = table_row(table, ++index)) {
        if (row->kind == ROW_PLAY && row_first_ply(table, row) < row->cell_count) {
            return true;
        }
    }
    return false;
}

/* Adds the sheet that starts at the scanner's position to the record. `list` is the one that it
 * starts in, and becomes the one that it ends in. */
static Found read_sheet(Scanner *scanner, char separator, List *list) {
    const uint32_t start = scanner->at;
    const uint32_t first_token = scanner_token_count(scanner);
    Table table = {
        .reader = {.text = scanner_rest(scanner, 0), .separator = separator, .at = start}};
    const Layout layout = layout_find(&table, list);
    scanner->record.has_doubtful_end |= layout.has_doubtful_end;
    scanner->in_moves = layout.pages.count > 0;
    audit_start(scanner, start, layout.end);
    if (!table.failed && !scanner->list->failed) {
        sheet_tags_gather(scanner, &table, &layout);
        sheet_tags_push(scanner, &table, &layout, TAGS_OF_HEAD);
        moves_read(scanner, &table, &layout);
        sheet_tags_push(scanner, &table, &layout, OTHER_FIELDS);
        list->language = scanner->record.language;
    }
    scanner->list->failed |= table.failed;
    if (!scanner_stopped(scanner)) {
        audit_finish(scanner, first_token, separator);
    }
    scanner->starved = table.starved;
    scanner->item_start = table.starved_at;
    scanner->at = layout.end;
    const Found found = {holds_game(scanner, &layout, first_token),
                         has_play_from(&table, layout.row_count)};
    free(layout.pages.items);
    table_free(&table);
    return found;
}

/* The words on sheets that are no game, such as spare forms, go with the game below them, or else
 * with the last. That game must be within this many bytes. */
enum { REACH_OF_A_GAME = 1 << 20 };

static bool has_more(const Scanner *scanner, uint32_t start) {
    return scanner->at < scanner->end && scanner->at - start < REACH_OF_A_GAME &&
           !scanner_stopped(scanner);
}

static Found read_up_to_game(Scanner *scanner, char separator, List *list) {
    Found found;
    scanner->record.from_table = true;
    scanner->record.in_parts = true;
    do {
        found = read_sheet(scanner, separator, list);
    } while (!found.is_game && scanner_token_count(scanner) && has_more(scanner, 0));
    return found;
}

/* Whether the rest of the text has words but no game. It is tried with a record of its own. */
static bool only_words_follow(Scanner *scanner, char separator, List list) {
    const Slice text = scanner_rest(scanner, scanner->at);
    if (text.length > REACH_OF_A_GAME) {
        return false;
    }
    RecordList records = {0};
    Scanner rest;
    scanner_start(&rest, text, LINE_START, &records);
    bool is_game = false;
    while (!is_game && has_more(&rest, 0)) {
        is_game = read_up_to_game(&rest, separator, &list).is_game;
    }
    const bool only_words = !is_game && rest.at == rest.end && records.tokens.count;
    scanner->starved |= rest.starved;
    scanner->list->failed |= records.failed;
    record_list_free(&records);
    return only_words;
}

bool sheet_read_game(Scanner *scanner, char separator, List *carried, bool is_final) {
    List list = *carried;
    const Found found = read_up_to_game(scanner, separator, &list);
    numbers_settle(scanner);
    movetext_settle_forfeit(scanner);
    if (found.is_game && !found.game_follows && has_more(scanner, scanner->at) &&
        only_words_follow(scanner, separator, list)) {
        const char *const language = scanner->record.language;
        while (has_more(scanner, scanner->at)) {
            read_sheet(scanner, separator, &list);
        }
        scanner->record.language = language;
    }
    if (is_final || !scanner->starved) {
        *carried = list;
    }
    return found.is_game;
}

bool sheet_is_plain_field(Slice name, Slice value) {
    const CellKind kind = cell_classify(value);
    const Label label = label_read(name);
    if (kind == CELL_EMPTY || text_trim(value).length != value.length ||
        label_read(value).meaning != LABEL_NONE ||
        field_holds_figure(&(Field){.label = label, .value = value})) {
        return false;
    }
    if (tag_id(name) != TAG_OTHER) {
        return true;
    }
    if (label_names_field(label) || label.is_initial) { /* "Runde" would become Round */
        const char *const standard = label_tag_name(label.meaning, label.side);
        return standard && slice_is(name, standard);
    }
    return is_letter(name.data[0]) && cell_classify(name) == CELL_TEXT && kind != CELL_MOVE &&
           kind != CELL_MISWRITTEN && !slice_starts_with(name, "GIF8"); /* as an image starts */
}

static Label next_label(CellReader *reader, CellKind *kind) {
    const Cell cell = cells_next(reader);
    *kind = cell.kind;
    return cell.kind == CELL_TEXT ? label_read_heading(cell_trimmed_text(reader->text, &cell))
                                  : (Label){.side = SIDE_NONE};
}

bool sheet_line_is_header(Slice line, char separator) {
    CellReader reader = {.text = line, .separator = separator};
    bool seen[LABEL_COUNT] = {false};
    size_t filled = 0;
    do {
        CellKind kind = CELL_EMPTY;
        const Label label = next_label(&reader, &kind);
        const Side side = label_moves_of(label);
        if (side == SIDE_BLACK && seen[LABEL_WHITE]) {
            return true;
        }
        seen[side == SIDE_NONE ? label.meaning : label_of_player(side)] |= !label.has_colon;
        filled += kind != CELL_EMPTY;
    } while (reader.column);
    const bool counts =
        seen[LABEL_PLY] || seen[LABEL_SIDE] || seen[LABEL_NUMBER] || seen[LABEL_GAME];
    /* "Black,White" alone is a field. */
    return (seen[LABEL_WHITE] && seen[LABEL_BLACK] && filled > 2) || (seen[LABEL_MOVE] && counts);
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
