/* Reads results from a table with a row for each game:
 *
 *     Round,Board,White,Black,Result
 *     1,1,"Example, Ada",Bo Sample,1-0
 *     1,2,Cy Placeholder,BYE,1
 *
 * The header row tells the separator and the columns; without one they are Round, White, Black and
 * Result. Rows above it are titles, unless they hold a result. Each worksheet starts afresh. */
#include "parser/record/word.h"
#include "parser/sheet/cells.h"
#include "parser/sheet/labels.h"
#include "rules/event/result_list.h"

#include <inttypes.h>
#include <stdlib.h>

typedef enum { FIELD_WHITE, FIELD_BLACK, FIELD_ROUND, FIELD_RESULT, FIELD_COUNT } ListField;

#define NO_COLUMN SIZE_MAX

typedef struct {
    ResultList *list;
    Slice text;
    uint32_t at;       /* the start of the row */
    uint32_t end;      /* and of the next */
    Location location; /* of the row */
    ARRAY(Cell) cells;
    char separator; /* 0 until the columns are known */
    size_t columns[FIELD_COUNT];
    uint32_t round; /* of the row above */
    Index bookings; /* of players and rounds */
    Numbers booked; /* the first pairing under each */
    Buffer name;
} TableReader;

static void read_cells(TableReader *reader, char separator) {
    CellReader cells = {.text = reader->text, .separator = separator, .at = reader->at};
    reader->cells.count = 0;
    do {
        const Cell cell = cells_next(&cells);
        reader->list->failed |= !ARRAY_PUSH(reader->cells, cell);
    } while (cells.column);
    reader->end = cells.at;
}

static Slice text_in(const TableReader *reader, size_t column) {
    return column < reader->cells.count
               ? cell_text(reader->text, &reader->cells.items[column], false)
               : slice_of("");
}

static Slice field_text(const TableReader *reader, ListField field) {
    return text_in(reader, reader->columns[field]);
}

static Location place_of(const TableReader *reader, ListField field) {
    const size_t column = reader->columns[field];
    const uint32_t start =
        column < reader->cells.count ? reader->cells.items[column].start : reader->at;
    return text_advance(reader->location,
                        (Slice){reader->text.data + reader->at, start - reader->at});
}

static bool refuse(const TableReader *reader, ListField field, Phrase message) {
    return result_list_refuse(reader->list, place_of(reader, field), message);
}

/* FIELD_COUNT if the text heads none. */
static ListField field_headed(Slice text) {
    static const char *const SHORT_ROUNDS[] = {"rd", "rd.", "rnd"};
    const Label label = label_read(text);
    if (label.meaning == LABEL_ROUND ||
        slice_choice(text, SHORT_ROUNDS, COUNT_OF(SHORT_ROUNDS)) >= 0) {
        return FIELD_ROUND;
    }
    if (label.meaning == LABEL_RESULT || slice_is_nocase(text, "res.")) {
        return FIELD_RESULT;
    }
    if (label_names_player(label)) {
        return label.meaning == LABEL_WHITE ? FIELD_WHITE : FIELD_BLACK;
    }
    return FIELD_COUNT;
}

/* Takes the columns from the row, and returns true, if it heads White, Black and more. */
static bool take_header(TableReader *reader) {
    size_t columns[FIELD_COUNT + 1] = {NO_COLUMN, NO_COLUMN, NO_COLUMN, NO_COLUMN, NO_COLUMN};
    for (size_t column = reader->cells.count; column-- > 0;) {
        columns[field_headed(text_in(reader, column))] = column;
    }
    if (columns[FIELD_WHITE] == NO_COLUMN || columns[FIELD_BLACK] == NO_COLUMN ||
        (columns[FIELD_ROUND] == NO_COLUMN && columns[FIELD_RESULT] == NO_COLUMN)) {
        return false;
    }
    memcpy(reader->columns, columns, sizeof reader->columns);
    return true;
}

/* Besides the spellings of a record, those of pairing programs: "+ - -", "1F-0F". */
static bool read_game_result(Slice text, Pairing *pairing) {
    static const char *const FORFEIT_SIGNS[] = {"- - -", "+ - -", "- - +", "--",
                                                "+-",    "-+",    "---",   "+--",
                                                "--+",   "0f-0f", "1f-0f", "0f-1f"};
    static const Outcome OUTCOMES[] = {OUTCOME_OPEN, OUTCOME_WHITE_WINS, OUTCOME_BLACK_WINS};
    if (!text.length) { /* paired, but not yet played */
        pairing_set_result(pairing, OUTCOME_OPEN, false, false);
        return true;
    }
    const int choice = slice_choice(text, FORFEIT_SIGNS, COUNT_OF(FORFEIT_SIGNS));
    bool forfeit = true;
    const Outcome outcome =
        choice < 0 ? word_outcome(text, &forfeit) : OUTCOMES[(size_t)choice % COUNT_OF(OUTCOMES)];
    pairing_set_result(pairing, outcome, outcome != OUTCOME_OPEN, forfeit);
    return outcome != OUTCOME_ABSENT && outcome != OUTCOME_RESIGNS;
}

/* A bye's result may be just its points. */
static bool read_bye_result(Slice text, Pairing *pairing, Color side) {
    static const struct {
        const char *text;
        uint8_t score;
    } POINTS[] = {{"1", FULL_POINT},   {"1.0", FULL_POINT},
                  {"+", FULL_POINT},   {"½", HALF_POINT},
                  {"0.5", HALF_POINT}, {"0,5", HALF_POINT},
                  {"=", HALF_POINT},   {"0", 0},
                  {"0.0", 0},          {"-", 0}};
    for (size_t i = 0; i < COUNT_OF(POINTS); i++) {
        if (slice_is(text, POINTS[i].text)) {
            pairing->scores[side] = POINTS[i].score;
            return true;
        }
    }
    return text.length && read_game_result(text, pairing);
}

/* "3", "3.1", "R3" or "Round 3" */
static uint32_t read_round(Slice text) {
    while (text.length && is_letter(text.data[0])) {
        text = slice_from(text, 1);
    }
    const uint32_t round = round_number(text);
    return round == 0 ? NO_ROUND : round;
}

static uint32_t read_player(TableReader *reader, ListField field) {
    Slice rest = field_text(reader, field);
    if (!name_is_known(rest) || name_is_bye(rest)) {
        return NOBODY;
    }
    const bool quoted = reader->cells.items[reader->columns[field]].quoted;
    Buffer *const name = buffer_cleared(&reader->name);
    while (rest.length) {
        buffer_add_char(name, rest.data[0]);
        rest = slice_from(rest, quoted && slice_starts_with(rest, "\"\"") ? 2 : 1);
    }
    reader->list->failed |= name->failed;
    return result_list_add_player(reader->list, buffer_slice(name), true);
}

/* A row that was pasted twice would double a score. The two games of a double round differ in
 * their colours. */
static bool book(TableReader *reader, const Pairing *pairing, Color side) {
    ResultList *const list = reader->list;
    const uint32_t key[] = {pairing->players[side], pairing->round};
    const size_t booking = index_add(&reader->bookings, (Slice){(const char *)key, sizeof key});
    if (booking >= reader->booked.count) {
        list->failed |=
            booking == INDEX_NONE || !ARRAY_PUSH(reader->booked, (uint32_t)list->pairings.count);
        return !list->failed;
    }
    const Pairing *const first = &list->pairings.items[reader->booked.items[booking]].pairing;
    const bool is_return_game = first->players[WHITE] == pairing->players[BLACK] &&
                                first->players[BLACK] == pairing->players[WHITE];
    return is_return_game || list->is_match ||
           refuse(reader, FIELD_ROUND,
                  phrase("%s is already in round %" PRIu32 " (if a round has several games, use "
                         "--system match)",
                         phrase_quote(listed_name(list, key[0])).text, pairing->round));
}

static bool read_result(TableReader *reader, Pairing *pairing) {
    const Slice text = field_text(reader, FIELD_RESULT);
    if (pairing->players[WHITE] != NOBODY && pairing->players[BLACK] != NOBODY) {
        return read_game_result(text, pairing) ||
               refuse(reader, FIELD_RESULT,
                      phrase("'%s' is no result; use 1-0, 0-1, 1/2-1/2, +/-, -/+ or 0-0, as text",
                             phrase_quote(text).text));
    }
    const Color side = pairing->players[WHITE] == NOBODY ? BLACK : WHITE;
    if (!read_bye_result(text, pairing, side)) {
        return refuse(reader, FIELD_RESULT, phrase("a bye needs its points: 1, 0.5 or 0"));
    }
    pairing_make_bye(pairing, side);
    return true;
}

/* "1;Ada;Bo;1-0" among rows with commas is a single cell, but it is no heading to pass over. */
static bool has_other_separators(const TableReader *reader) {
    const Slice first = text_in(reader, 0);
    size_t count = 0;
    for (size_t i = 0; i < first.length; i++) {
        count += is_one_of(first.data[i], ",;\t");
    }
    return count >= FIELD_COUNT - 1;
}

static bool read_pairing(TableReader *reader) {
    const Slice round = field_text(reader, FIELD_ROUND);
    /* A round that is written once, as in merged cells, holds for the rows below. */
    reader->round = round.length ? read_round(round) : reader->round;
    if (!field_text(reader, FIELD_WHITE).length && !field_text(reader, FIELD_BLACK).length &&
        !field_text(reader, FIELD_RESULT).length) {
        return !has_other_separators(reader) ||
               refuse(reader, FIELD_ROUND, phrase("this row has other separators than the first"));
    }
    if (reader->round == NO_ROUND) {
        return refuse(reader, FIELD_ROUND, phrase("this row needs a round, counted from 1"));
    }
    Pairing pairing = {.round = reader->round};
    pairing.players[WHITE] = read_player(reader, FIELD_WHITE);
    pairing.players[BLACK] = read_player(reader, FIELD_BLACK);
    if (pairing.players[WHITE] == pairing.players[BLACK]) {
        return refuse(reader, FIELD_WHITE,
                      phrase("this row needs two different players, or one and a bye"));
    }
    return !reader->list->failed && read_result(reader, &pairing) &&
           book(reader, &pairing, WHITE) &&
           (pairing.kind == PAIRING_BYE || book(reader, &pairing, BLACK)) &&
           result_list_add_pairing(
               reader->list,
               (ListedPairing){.pairing = pairing, .location = place_of(reader, FIELD_WHITE)});
}

static bool check_header(const TableReader *reader) {
    const bool has_round = reader->columns[FIELD_ROUND] != NO_COLUMN;
    return (has_round && reader->columns[FIELD_RESULT] != NO_COLUMN) ||
           refuse(reader, FIELD_WHITE,
                  phrase("the header has no column '%s'", has_round ? "Result" : "Round"));
}

static bool holds_result(const TableReader *reader, size_t column) {
    const Slice text = text_in(reader, column);
    Pairing unused;
    return text_find_char(text, '-') < text.length && read_game_result(text, &unused);
}

/* A row while the columns are unknown: the header, a first result without one, or a title. */
static bool read_opening_row(TableReader *reader) {
    static const size_t USUAL_COLUMNS[FIELD_COUNT] = {1, 2, 0, 3};
    bool has_result = false;
    for (const char *separator = ",;\t"; *separator; separator++) {
        read_cells(reader, *separator);
        reader->separator = *separator;
        if (take_header(reader)) {
            return check_header(reader);
        }
        if (reader->cells.count == FIELD_COUNT && round_number(text_in(reader, 0)) != NO_ROUND &&
            (holds_result(reader, USUAL_COLUMNS[FIELD_RESULT]) ||
             name_is_bye(text_in(reader, 2)))) {
            memcpy(reader->columns, USUAL_COLUMNS, sizeof reader->columns);
            return read_pairing(reader);
        }
        for (size_t column = 0; column < reader->cells.count; column++) {
            has_result |= holds_result(reader, column);
        }
    }
    reader->separator = 0;
    return !has_result ||
           result_list_refuse(reader->list, reader->location,
                              phrase("a result needs a row above it with the headings Round, "
                                     "White, Black and Result"));
}

static bool read_row(TableReader *reader) {
    if (slice_starts_with(slice_from(reader->text, reader->at), "\f")) {
        reader->separator = 0;
        reader->round = NO_ROUND;
    }
    if (!reader->separator) {
        return read_opening_row(reader);
    }
    read_cells(reader, reader->separator);
    return take_header(reader) ? check_header(reader) : read_pairing(reader);
}

bool result_list_read_table(ResultList *list, Slice text) {
    TableReader reader = {.list = list, .text = text, .location = {1, 1}, .round = NO_ROUND};
    bool read = true;
    while (read && reader.at < text.length) {
        read = read_row(&reader) && !list->failed;
        reader.location =
            text_advance(reader.location, (Slice){text.data + reader.at, reader.end - reader.at});
        reader.at = reader.end;
    }
    free(reader.cells.items);
    free(reader.booked.items);
    index_free(&reader.bookings);
    buffer_free(&reader.name);
    return read;
}
