/* Reads results that were typed by hand or saved from a spreadsheet, with a row for each game:
 *
 *     Round,Board,White,Black,Result        Club Cup
 *     1,1,"Example, Ada",Bo Sample,1-0      Round 1
 *     1,2,Cy Placeholder,BYE,1              Ada Example - Bo Sample  1-0
 *
 * A header row tells the separator and the columns, or else the first row with a result does. The
 * round is in a column, in a heading, or in the worksheet's name. While no columns are known, a
 * line may be a game in words, and any other is a title unless it holds a result. */
#include "parser/sheet/cells.h"
#include "rules/event/heading.h"
#include "rules/event/list_entries.h"
#include "rules/extract/credit.h"
#include "rules/extract/vocabulary.h"

#include <stdlib.h>

#define NO_COLUMN SIZE_MAX

typedef struct {
    char separator;         /* 0 until the columns are known */
    size_t of[LABEL_COUNT]; /* the column that each label heads */
} ListColumns;

/* Where a line of words stands. A blank line ends the games of a round. */
typedef enum { OUTSIDE_GAMES, BELOW_HEADING, AMONG_GAMES } ListPlace;

typedef struct {
    ResultList *list;
    ListEntries entries;
    Slice text;
    uint32_t at;       /* the start of the row */
    uint32_t end;      /* and of the next */
    Location location; /* of the row */
    ARRAY(Cell) cells;
    ListColumns columns;
    ListColumns earlier; /* which a worksheet without a header goes on with */
    uint32_t round;      /* these two hold until a row gives others */
    ExportDate day;
    bool is_under_heading; /* of a round, so a first column of numbers counts the boards */
    ListPlace place;
    bool has_title; /* so the event's name is only a guess */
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

/* Takes the columns from the row, and returns true, if it heads White, Black and more. */
static bool take_header(TableReader *reader, char separator) {
    ListColumns columns = no_columns(separator);
    for (size_t column = reader->cells.count; column-- > 0;) {
        columns.of[field_headed(text_in(reader, column))] = column;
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

/* The first name and venue that are given hold, and a name with a label beats a title. */
static void take_field(TableReader *reader, Meaning field, ListValue value) {
    ResultList *const list = reader->list;
    if (!value.text.length) {
        return;
    }
    if (field == LABEL_EVENT && (reader->has_title || !list->typed_event.length)) {
        reader->has_title = false;
        list_value_add(buffer_cleared(&list->typed_event), value);
    } else if (field == LABEL_SITE && !list->typed_city.length) {
        list_value_add(&list->typed_city, value);
    } else if (field == LABEL_DATE && !date_read(value.text, &reader->day)) {
        reader->day = (ExportDate){.year = 0};
    }
}

/* "Venue,Leeds" or "Venue: Town Hall, Leeds". Dates that are no one day, like "7-8 March 2026", are
 * kept as they are written. */
static bool take_field_row(TableReader *reader, Slice line) {
    ListValue value = value_in(reader, 1);
    Slice label = text_in(reader, 0);
    if (!label_read(label).meaning || reader->cells.count != 2) {
        value = reader->cells.count == 1 ? value_in(reader, 0) : (ListValue){.text = line};
        label = text_next_item(&value.text, ':');
        value.text = credit_bare(value.text);
    }
    const Meaning field = slice_is_nocase(credit_bare(label), "dates")
                              ? LABEL_DATE
                              : label_read(text_trim(label)).meaning;
    if ((field != LABEL_EVENT && field != LABEL_SITE && field != LABEL_DATE) ||
        !value.text.length) {
        return false;
    }
    take_field(reader, field, value);
    if (field == LABEL_DATE && !reader->day.year && !reader->list->first_day.length) {
        reader->list->first_day = value.text;
    }
    return true;
}

/* Of "Club Cup - results after round 3", the first two words name the event. */
static void take_title(TableReader *reader, ListValue title) {
    static const char CONTENTS[] = " result results pairings standings after ergebnisse paarungen "
                                   "résultats resultados risultati uitslagen ";
    if (reader->list->typed_event.length || reader->list->pairings.count) {
        return;
    }
    for (Slice rest = title.text; rest.length;) {
        const Slice word = text_next_word(&rest);
        if (word_is_among(credit_bare(word), CONTENTS)) {
            title.text.length = (size_t)(word.data - title.text.data);
            break;
        }
    }
    while (title.text.length && is_one_of(title.text.data[0], "#*")) {
        title.text = slice_from(title.text, 1);
    }
    title.text = credit_bare(title.text);
    take_field(reader, LABEL_EVENT, title);
    reader->has_title = true;
}

/* "Round 2", "Round,2" or "Club Cup, round 2, 14 March 2026", in a row that has no result. */
static bool take_round_heading(TableReader *reader) {
    Buffer *const row = buffer_cleared(&reader->row);
    for (size_t column = 0; column < reader->cells.count; column++) {
        list_value_add(row, (ListValue){.text = text_in(reader, column)});
        buffer_add_char(row, '\t');
    }
    const Heading heading = heading_read(buffer_slice(row), NULL);
    if (!heading.round || heading.result.length || heading.is_sure) {
        return false;
    }
    reader->round = heading.round;
    reader->day = heading.day.year || reader->list->pairings.count ? heading.day : reader->day;
    reader->is_under_heading = !heading.title.length;
    take_title(reader, (ListValue){.text = heading.title, .quoted = true});
    return true;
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
        count += is_one_of(first.data[i], ",;\t");
    }
    return count >= LEAST_SEPARATORS;
}

static bool read_game_row(TableReader *reader) {
    const Slice round = field_text(reader, LABEL_ROUND);
    if (round.length) { /* one that is written once, as in merged cells, holds for the rows below */
        reader->round = read_number(round);
    }
    for (Meaning field = LABEL_EVENT; field <= LABEL_DATE; field++) {
        take_field(reader, field, field_value(reader, field));
    }
    const uint32_t board = read_number(field_text(reader, LABEL_BOARD));
    const ListEntry entry = {
        .names = {field_value(reader, LABEL_WHITE), field_value(reader, LABEL_BLACK)},
        .result = field_value(reader, LABEL_RESULT),
        .round_at = field_value(reader, LABEL_ROUND).location,
        .round = reader->round,
        .board = board == NO_ROUND ? 0 : board,
        .day = reader->day};
    if (!entry.names[WHITE].text.length && !entry.names[BLACK].text.length &&
        !entry.result.text.length) {
        return !has_other_separators(reader) ||
               refuse_row(reader, "this row has other separators than the first");
    }
    return list_entries_add(&reader->entries, &entry);
}

/* A heading among the rows starts in the first column, and is short. */
static bool read_row_in_columns(TableReader *reader, Slice line) {
    read_cells(reader, reader->columns.separator);
    if (take_header(reader, reader->columns.separator)) {
        return check_header(reader);
    }
    const bool has_round_column = reader->columns.of[LABEL_ROUND] != NO_COLUMN;
    const bool may_be_game =
        field_text(reader, LABEL_RESULT).length ||
        (has_round_column &&
         (field_text(reader, LABEL_WHITE).length || field_text(reader, LABEL_BLACK).length) &&
         reader->cells.count > 1);
    return (!may_be_game && (take_round_heading(reader) || take_field_row(reader, line))) ||
           read_game_row(reader);
}

static bool is_score(Slice text) {
    Pairing unused;
    return text.length > 1 && !is_letter(text.data[0]) && !slice_is(text, "1/2") &&
           pairing_read_result(&unused, text);
}

/* Without a header, a row is White, Black and the result, perhaps after a number. */
static bool take_usual_columns(TableReader *reader, char separator) {
    const size_t first = round_number(text_in(reader, 0)) != NO_ROUND;
    const bool is_bye = name_is_bye(text_in(reader, first + 1)) && reader->cells.count <= first + 3;
    const bool is_game = reader->cells.count == first + 3 && is_score(text_in(reader, first + 2));
    if ((!is_bye && !is_game) || (!first && reader->round == NO_ROUND)) {
        return false;
    }
    reader->columns = no_columns(separator);
    reader->columns.of[reader->is_under_heading ? LABEL_BOARD : LABEL_ROUND] =
        first ? 0 : NO_COLUMN;
    reader->columns.of[LABEL_WHITE] = first;
    reader->columns.of[LABEL_BLACK] = first + 1;
    reader->columns.of[LABEL_RESULT] = first + 2;
    return true;
}

static bool take_earlier_columns(TableReader *reader, char separator) {
    const ListColumns *const earlier = &reader->earlier;
    const bool fits =
        earlier->separator == separator && (is_score(text_in(reader, earlier->of[LABEL_RESULT])) ||
                                            name_is_bye(text_in(reader, earlier->of[LABEL_BLACK])));
    if (fits) {
        reader->columns = *earlier;
    }
    return fits;
}

static ListValue value_of(const TableReader *reader, Slice text) {
    return (ListValue){text, place_of(reader, text.data), false};
}

/* "Cy - bye 1", "3. Cy (withdrawn)" or "Half-point bye: Cy" */
static bool find_bye(const TableReader *reader, Slice line, ListEntry *entry) {
    enum { MOST_WORDS = 3, LONGEST_LINE = 300 };
    for (Slice rest = line; rest.length && line.length <= LONGEST_LINE; text_next_word(&rest)) {
        Slice after = rest = text_trim(rest);
        for (size_t words = 0; words < MOST_WORDS && after.length; words++) {
            text_next_word(&after);
            const Slice bye = {rest.data, rest.length - after.length};
            if (!name_is_bye(bye)) {
                continue;
            }
            Slice name = credit_bare((Slice){line.data, line.length - rest.length});
            uint64_t number = 0;
            name = credit_bare(slice_from(name, slice_read_number(name, &number)));
            Slice result = credit_bare(after);
            if (!name.length) {
                name = result;
                result.length = 0;
            }
            entry->names[WHITE] = value_of(reader, name);
            entry->names[BLACK] = value_of(reader, bye);
            entry->result = value_of(reader, result);
            return true;
        }
    }
    return false;
}

/* A line of words. A dash between names makes a game only beside a result, or in a round. */
static bool read_line(TableReader *reader, Slice line, bool holds_score) {
    const Heading heading = heading_read(line, NULL);
    ListEntry entry = {.round_at = reader->location,
                       .round = heading.round ? heading.round : reader->round,
                       .board = heading.board,
                       .day = reader->day};
    const bool is_game = heading.names[WHITE].length && heading.is_whole &&
                         (heading.result.length || reader->place != OUTSIDE_GAMES);
    if (is_game) {
        entry.names[WHITE] = value_of(reader, heading.names[WHITE]);
        entry.names[BLACK] = value_of(reader, heading.names[BLACK]);
        entry.result = value_of(reader, heading.result);
    }
    const bool has_bye = (!is_game || !heading.result.length) && entry.round != NO_ROUND &&
                         find_bye(reader, line, &entry);
    if (is_game || has_bye) {
        reader->place = AMONG_GAMES;
        return list_entries_add(&reader->entries, &entry);
    }
    if (holds_score || heading.result.length > strlen("1/2")) {
        return refuse_row(reader, "a result needs a row above it with the headings Round, White, "
                                  "Black and Result, or a line of the form 'Ada - Bo 1-0'");
    }
    if (take_round_heading(reader)) {
        reader->place = BELOW_HEADING;
        return true;
    }
    if (take_field_row(reader, line)) {
        return true;
    }
    if (reader->place == AMONG_GAMES && credit_bare(line).length) {
        return refuse_row(reader, "this line is no game like 'Ada - Bo 1-0', and no bye like 'Cy "
                                  "bye 1'; put a blank line above a remark");
    }
    if (reader->place == AMONG_GAMES) {
        reader->place = OUTSIDE_GAMES;
    } else if (reader->cells.count == 1) {
        take_title(reader, value_in(reader, 0));
    }
    return true;
}

/* "Club Cup, Leeds" is one title, while "No,Name,Rating" heads something else. */
static char separator_of(Slice line) {
    for (size_t i = 0; i < line.length; i++) {
        if (is_one_of(line.data[i], ",;\t") && (i + 1 == line.length || line.data[i + 1] != ' ')) {
            return line.data[i];
        }
    }
    return '\t';
}

/* A row while the columns are unknown. */
static bool read_opening_row(TableReader *reader, Slice line) {
    bool holds_score = false;
    for (const char *separator = ",;\t"; *separator; separator++) {
        read_cells(reader, *separator);
        if (take_header(reader, *separator)) {
            return check_header(reader);
        }
        if (take_earlier_columns(reader, *separator) || take_usual_columns(reader, *separator)) {
            return read_game_row(reader);
        }
        for (size_t column = 0; column < reader->cells.count; column++) {
            holds_score |=
                is_score(text_in(reader, column)) && credit_bare(text_in(reader, column)).length;
        }
    }
    read_cells(reader, separator_of(line));
    return read_line(reader, reader->cells.count == 1 ? text_in(reader, 0) : line, holds_score);
}

/* A worksheet may be named "Round 2", "R2" or just "2". */
static void start_worksheet(TableReader *reader) {
    ResultList *const list = reader->list;
    const Report place = result_list_place(list, reader->location);
    const Slice name = place.sheet.data ? place.sheet : slice_of("");
    const Heading heading = heading_read(name, NULL);
    uint64_t number = heading.round;
    if (!heading.round && !slice_is_number(name, &number)) {
        number = 0;
    }
    if (reader->has_title && !list->pairings.count) {
        list->typed_event.length = 0; /* it was the title of something else */
    }
    reader->earlier = reader->columns.separator ? reader->columns : reader->earlier;
    reader->columns.separator = 0;
    reader->is_under_heading = number && number < NO_ROUND;
    reader->round = reader->is_under_heading ? (uint32_t)number : NO_ROUND;
    reader->day = heading.day;
    reader->place = OUTSIDE_GAMES;
}

static bool read_row(TableReader *reader) {
    Slice rest = slice_from(reader->text, reader->at);
    const Slice line = text_next_item(&rest, '\n');
    char separator = 0;
    if (cells_declare_separator(line, &separator)) {
        start_worksheet(reader);
        reader->end = (uint32_t)(reader->text.length - rest.length);
        return true;
    }
    return reader->columns.separator ? read_row_in_columns(reader, line)
                                     : read_opening_row(reader, line);
}

bool result_list_read_table(ResultList *list, Slice text) {
    TableReader reader = {.list = list,
                          .entries = {.list = list},
                          .text = text,
                          .location = {1, 1},
                          .round = NO_ROUND};
    bool read = true;
    while (read && reader.at < text.length) {
        read = read_row(&reader);
        list->failed |= reader.row.failed || list->typed_event.failed || list->typed_city.failed;
        read &= !list->failed;
        reader.location =
            text_advance(reader.location, (Slice){text.data + reader.at, reader.end - reader.at});
        reader.at = reader.end;
    }
    list->event = buffer_slice(&list->typed_event);
    list->city = buffer_slice(&list->typed_city);
    free(reader.cells.items);
    buffer_free(&reader.row);
    list_entries_free(&reader.entries);
    return read;
}
