/* Reads results from a table with a row for each game:
 *
 *     Round,Board,White,Black,Result
 *     1,1,"Example, Ada",Bo Sample,1-0
 *     1,2,Cy Placeholder,BYE,1
 *
 * A header row tells the separator and the columns, or else the first row with a result does. Rows
 * above it are titles, unless they hold a result. The round is in a column, in a heading, or in the
 * worksheet's name. */
#include "parser/sheet/cells.h"
#include "rules/event/list_typed.h"
#include "rules/extract/vocabulary.h"

#include <stdlib.h>

static const char SEPARATORS[] = ",;\t";

typedef struct {
    TypedList *typed;
    ResultList *list;
    Slice text;
    uint32_t at;       /* the start of the row */
    uint32_t end;      /* and of the next */
    Location location; /* of the row */
    ARRAY(Cell) cells;
    ListColumns columns;
    size_t round_headings; /* in the whole worksheet */
    Buffer row;
} TableReader;

static void read_cells(TableReader *reader, char separator) {
    CellReader cells = {.text = reader->text, .separator = separator, .at = reader->at};
    reader->cells.count = 0;
    do {
        const Cell cell = cells_next(&cells);
        reader->list->failed |= !ARRAY_PUSH(reader->cells, cell);
    } while (cells.column);
    reader->end = cells.at;
    while (reader->cells.count && !reader->cells.items[reader->cells.count - 1].trimmed_length) {
        reader->cells.count--;
    }
}

static Slice text_in(const TableReader *reader, size_t column) {
    return column < reader->cells.count
               ? cell_text(reader->text, &reader->cells.items[column], false)
               : slice_of("");
}

static Slice field_text(const TableReader *reader, Meaning field) {
    return text_in(reader, reader->columns.of[field]);
}

static Location place_of(const TableReader *reader, const char *text) {
    const char *const row = reader->text.data + reader->at;
    return text_advance(reader->location, (Slice){row, (size_t)(text - row)});
}

static ListValue value_in(const TableReader *reader, size_t column) {
    if (column >= reader->cells.count) {
        return (ListValue){slice_of(""), reader->location, false};
    }
    const Cell *const cell = &reader->cells.items[column];
    return (ListValue){text_in(reader, column), place_of(reader, reader->text.data + cell->start),
                       cell->quoted};
}

static ListValue field_value(const TableReader *reader, Meaning field) {
    return value_in(reader, reader->columns.of[field]);
}

static bool refuse_row(const TableReader *reader, const char *message) {
    return result_list_refuse(reader->list, reader->location, phrase("%s", message));
}

static ListColumns no_columns(char separator) {
    ListColumns columns = {separator, {0}};
    for (size_t field = 0; field < LABEL_COUNT; field++) {
        columns.of[field] = NO_COLUMN;
    }
    return columns;
}

static Meaning field_headed(Slice text) {
    const Label label = label_read(text);
    if (word_is_among(text, " rd rd. rnd ")) {
        return LABEL_ROUND;
    }
    if (word_is_among(text, " bo. bd bd. ")) {
        return LABEL_BOARD;
    }
    if (word_is_among(text, " res. ")) {
        return LABEL_RESULT;
    }
    return label.is_initial ? LABEL_NONE : label.meaning;
}

/* Takes the columns from the row, and returns true, if it heads White, Black and more. Pairing
 * programs may head both players' columns "Name", with the result between them. */
static bool take_header(TableReader *reader, char separator) {
    ListColumns columns = no_columns(separator);
    size_t last_name = NO_COLUMN;
    for (size_t column = reader->cells.count; column-- > 0;) {
        const Meaning field = field_headed(text_in(reader, column));
        columns.of[field] = column;
        last_name = field == LABEL_NAME && last_name == NO_COLUMN ? column : last_name;
    }
    if (columns.of[LABEL_WHITE] == NO_COLUMN && columns.of[LABEL_BLACK] == NO_COLUMN &&
        columns.of[LABEL_NAME] < columns.of[LABEL_RESULT] && columns.of[LABEL_RESULT] < last_name) {
        columns.of[LABEL_WHITE] = columns.of[LABEL_NAME];
        columns.of[LABEL_BLACK] = last_name;
    }
    if (columns.of[LABEL_WHITE] == NO_COLUMN || columns.of[LABEL_BLACK] == NO_COLUMN ||
        (columns.of[LABEL_ROUND] == NO_COLUMN && columns.of[LABEL_RESULT] == NO_COLUMN)) {
        return false;
    }
    reader->columns = columns;
    return true;
}

static bool check_header(const TableReader *reader) {
    return reader->columns.of[LABEL_RESULT] != NO_COLUMN ||
           result_list_refuse(reader->list, field_value(reader, LABEL_WHITE).location,
                              phrase("the header has no column 'Result'"));
}

/* It holds until the next call. */
static Heading row_as_heading(TableReader *reader) {
    Buffer *const row = buffer_cleared(&reader->row);
    for (size_t column = 0; column < reader->cells.count; column++) {
        buffer_add(row, text_in(reader, column));
        buffer_add_char(row, '\t');
    }
    reader->list->failed |= row->failed;
    return heading_read(buffer_slice(row), NULL);
}

static Slice row_as_line(const TableReader *reader) {
    return text_trim((Slice){reader->text.data + reader->at, reader->end - reader->at});
}

/* A round's heading, or a row like "Venue,Leeds". */
static bool take_heading_row(TableReader *reader) {
    ListTitles *const titles = &reader->typed->titles;
    const Heading heading = row_as_heading(reader);
    const ListValue line =
        reader->cells.count == 1 ? value_in(reader, 0) : (ListValue){.text = row_as_line(reader)};
    return titles_take_round(titles, &heading) ||
           (reader->cells.count == 2 &&
            titles_take_labelled(titles, text_in(reader, 0), value_in(reader, 1))) ||
           titles_take_labelled_line(titles, line);
}

/* "3", "3.1", "R3" or "Round 3" */
static uint32_t read_number(Slice text) {
    while (text.length && is_letter(text.data[0])) {
        text = slice_from(text, 1);
    }
    const uint32_t number = round_number(text);
    return number == 0 ? NO_ROUND : number;
}

/* "1;Ada;Bo;1-0" among rows with commas is a single cell, but it is no heading to pass over. */
static bool has_other_separators(const TableReader *reader) {
    enum { LEAST_SEPARATORS = 3 };
    const Slice first = text_in(reader, 0);
    size_t count = 0;
    for (size_t i = 0; i < first.length; i++) {
        count += is_one_of(first.data[i], SEPARATORS);
    }
    return count >= LEAST_SEPARATORS;
}

static bool read_game_row(TableReader *reader) {
    ListTitles *const titles = &reader->typed->titles;
    const Slice round = field_text(reader, LABEL_ROUND);
    if (round.length) { /* one that is written once, as in merged cells, holds for the rows below */
        titles->round = read_number(round);
    }
    for (Meaning field = LABEL_EVENT; field <= LABEL_DATE; field++) {
        titles_take_field(titles, field, field_value(reader, field));
    }
    const uint32_t board = read_number(field_text(reader, LABEL_BOARD));
    const ListEntry entry = {
        .names = {field_value(reader, LABEL_WHITE), field_value(reader, LABEL_BLACK)},
        .result = field_value(reader, LABEL_RESULT),
        .round_at = field_value(reader, LABEL_ROUND).location,
        .round = titles->round,
        .board = board == NO_ROUND ? 0 : board,
        .day = titles->day};
    if (!entry.names[WHITE].text.length && !entry.names[BLACK].text.length &&
        !entry.result.text.length) {
        return !has_other_separators(reader) ||
               refuse_row(reader, "this row has other separators than the first");
    }
    titles->has_games = true;
    return list_entries_add(&reader->typed->entries, &entry);
}

static bool read_row_in_columns(TableReader *reader) {
    read_cells(reader, reader->columns.separator);
    if (take_header(reader, reader->columns.separator)) {
        return check_header(reader);
    }
    /* Beside a column of rounds, "R1,Ada,Bo" is a game that is not yet played. */
    const bool has_player =
        field_text(reader, LABEL_WHITE).length || field_text(reader, LABEL_BLACK).length;
    const bool may_be_game =
        field_text(reader, LABEL_RESULT).length ||
        (has_player && reader->cells.count > 1 && reader->columns.of[LABEL_ROUND] != NO_COLUMN);
    return (!may_be_game && take_heading_row(reader)) || read_game_row(reader);
}

static bool is_score(Slice text) {
    Pairing unused;
    return text.length > 1 && !is_letter(text.data[0]) && !slice_is(text, "1/2") &&
           pairing_read_result(&unused, text);
}

/* Without a header, a row is White, Black and the result, perhaps after a number. That is the
 * round, unless headings give the rounds. */
static bool take_usual_columns(TableReader *reader, char separator) {
    const size_t first = round_number(text_in(reader, 0)) != NO_ROUND;
    const bool is_bye = name_is_bye(text_in(reader, first + 1)) && reader->cells.count <= first + 3;
    const bool is_game = reader->cells.count == first + 3 && is_score(text_in(reader, first + 2));
    if (!is_bye && !is_game) {
        return false;
    }
    const bool counts_boards = reader->typed->titles.is_plain_round || reader->round_headings > 1;
    reader->columns = no_columns(separator);
    reader->columns.of[counts_boards ? LABEL_BOARD : LABEL_ROUND] = first ? 0 : NO_COLUMN;
    reader->columns.of[LABEL_WHITE] = first;
    reader->columns.of[LABEL_BLACK] = first + 1;
    reader->columns.of[LABEL_RESULT] = first + 2;
    return true;
}

static bool take_earlier_columns(TableReader *reader, char separator) {
    const ListColumns *const earlier = &reader->typed->columns;
    const bool fits =
        earlier->separator == separator && (is_score(text_in(reader, earlier->of[LABEL_RESULT])) ||
                                            name_is_bye(text_in(reader, earlier->of[LABEL_BLACK])));
    if (fits) {
        reader->columns = *earlier;
    }
    return fits;
}

typedef enum { ROW_IS_TITLE, ROW_IS_HEADER, ROW_IS_GAME, ROW_HAS_STRAY_RESULT } OpeningRow;

/* "Club Cup, Leeds" is one title, while "No,Name,Rating" heads something else. */
static char separator_of(Slice line) {
    for (size_t i = 0; i < line.length; i++) {
        if (is_one_of(line.data[i], SEPARATORS) &&
            !slice_starts_with(slice_from(line, i + 1), " ")) {
            return line.data[i];
        }
    }
    return '\t';
}

/* Of a row while the columns are unknown. It takes them from a header or a game. */
static OpeningRow classify_row(TableReader *reader) {
    bool has_result = false;
    for (const char *separator = SEPARATORS; *separator; separator++) {
        read_cells(reader, *separator);
        if (take_header(reader, *separator)) {
            return ROW_IS_HEADER;
        }
        if (take_earlier_columns(reader, *separator) || take_usual_columns(reader, *separator)) {
            return ROW_IS_GAME;
        }
        for (size_t column = 0; column < reader->cells.count; column++) {
            const Slice text = text_in(reader, column);
            has_result |= text_find_char(text, '-') < text.length && is_score(text);
        }
    }
    read_cells(reader, separator_of(row_as_line(reader)));
    return has_result ? ROW_HAS_STRAY_RESULT : ROW_IS_TITLE;
}

static bool read_opening_row(TableReader *reader) {
    const OpeningRow kind = classify_row(reader);
    if (kind == ROW_IS_HEADER || kind == ROW_IS_GAME) {
        return kind == ROW_IS_HEADER ? check_header(reader) : read_game_row(reader);
    }
    const Heading heading = row_as_heading(reader);
    const bool is_game_in_words = reader->typed->titles.is_plain_round && heading.is_sure &&
                                  heading.is_whole && heading.result.length;
    if (kind == ROW_HAS_STRAY_RESULT || is_game_in_words) {
        return refuse_row(reader, "a result needs a row above it with the headings Round, White, "
                                  "Black and Result");
    }
    if (!take_heading_row(reader) && reader->cells.count == 1) {
        titles_take_title(&reader->typed->titles, value_in(reader, 0));
    }
    return true;
}

static void free_reader(TableReader *reader) {
    free(reader->cells.items);
    buffer_free(&reader->row);
}

bool worksheet_has_columns(TypedList *typed, Slice text) {
    TableReader reader = {typed, typed->list, text, .at = 0};
    for (; reader.at < text.length && !reader.columns.separator; reader.at = reader.end) {
        classify_row(&reader);
    }
    free_reader(&reader);
    return reader.columns.separator;
}

static size_t count_round_headings(Slice text) {
    size_t count = 0;
    while (text.length && count < 2) {
        const Heading heading = heading_read(text_next_item(&text, '\n'), NULL);
        count += heading_is_of_round(&heading);
    }
    return count;
}

bool read_list_columns(TypedList *typed, Slice text, Location start) {
    TableReader reader = {typed, typed->list, text, .location = start,
                          .round_headings = count_round_headings(text)};
    bool read = true;
    for (; read && reader.at < text.length; reader.at = reader.end) {
        read =
            (reader.columns.separator ? read_row_in_columns(&reader) : read_opening_row(&reader)) &&
            !typed->list->failed;
        reader.location =
            text_advance(reader.location, (Slice){text.data + reader.at, reader.end - reader.at});
    }
    typed->columns = reader.columns;
    free_reader(&reader);
    return read;
}
