/* Reads a TRF in two passes. The first takes each 001 line apart by its columns. A TRF gives every
 * game twice, once on each player's line, so the second pass joins the two halves into a pairing
 * and refuses the file wherever they disagree. */
#include "rules/event/result_list.h"
#include "rules/event/trf.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MOST_NUMBER = 9999 };

/* One round on one player's line. */
typedef struct {
    uint16_t opponent; /* a starting number, or 0 */
    char colour;       /* 'w', 'b' or '-' */
    char letter;       /* a capital, or a space */
} RoundEntry;

typedef struct {
    uint64_t line;
    size_t first_entry;
    uint32_t rounds;
} PlayerLine;

typedef struct {
    ResultList *list;
    uint64_t line;
    ARRAY(PlayerLine) lines; /* numbered like the list's players */
    ARRAY(RoundEntry) entries;
    uint16_t *by_number; /* for each starting number, its player plus one */
    uint64_t announced;  /* players, according to line 062 */
    uint64_t announced_on;
} TrfReader;

typedef struct {
    char letter;
    uint8_t score;
    PairingKind kind; /* if there is an opponent */
} Letter;

static const Letter LETTERS[] = {
    {'1', FULL_POINT, PAIRING_PLAYED},  {'=', HALF_POINT, PAIRING_PLAYED},
    {'0', 0, PAIRING_PLAYED},           {'W', FULL_POINT, PAIRING_PLAYED},
    {'D', HALF_POINT, PAIRING_PLAYED},  {'L', 0, PAIRING_PLAYED},
    {'+', FULL_POINT, PAIRING_FORFEIT}, {'-', 0, PAIRING_FORFEIT},
    {'U', FULL_POINT, PAIRING_BYE},     {'F', FULL_POINT, PAIRING_BYE},
    {'H', HALF_POINT, PAIRING_BYE},     {'Z', 0, PAIRING_UNFINISHED},
    {' ', 0, PAIRING_UNFINISHED},
};

static const Letter *find_letter(char letter) {
    for (size_t i = 0; i < COUNT_OF(LETTERS); i++) {
        if (LETTERS[i].letter == letter) {
            return &LETTERS[i];
        }
    }
    return NULL;
}

/* A line, and whether its program counted columns in bytes instead of characters. */
typedef struct {
    Slice text;
    bool in_bytes;
} Columns;

static Slice from_column(Columns line, size_t column) {
    Slice rest = line.text;
    for (size_t at = 1; at < column && rest.length;) {
        const size_t before = rest.length;
        utf8_next(&rest);
        at += line.in_bytes ? before - rest.length : 1;
    }
    return rest;
}

static Slice field_text(Columns line, TrfField field) {
    const Slice start = from_column(line, field.first);
    return (Slice){start.data, start.length - from_column(line, field.first + field.width).length};
}

/* " 2.5", "11.0" or "   3" */
static bool read_points(Slice field, uint64_t *points) {
    uint64_t whole = 0;
    field = text_trim(field);
    const size_t digits = slice_read_number(field, &whole);
    const Slice rest = slice_from(field, digits);
    const bool has_tenths =
        rest.length == 2 && is_one_of(rest.data[0], ".,") && is_digit(rest.data[1]);
    *points = whole * FULL_POINT + (has_tenths ? (uint64_t)(rest.data[1] - '0') * 10 : 0);
    return digits > 0 && (has_tenths || !rest.length);
}

static bool is_blank(Slice text) {
    return text_trim(text).length == 0;
}

/* Whether the points and the rank stand in their columns. Either may be left blank. */
static bool is_aligned(Columns line) {
    uint64_t number = 0;
    const Slice points = field_text(line, TRF_POINTS);
    const Slice rank = text_trim(field_text(line, TRF_RANK));
    const Slice gap = field_text(line, (TrfField){TRF_RANK.first - 1, 1});
    const bool ends_in_digit = points.length && is_digit(points.data[points.length - 1]);
    return (is_blank(points) || (read_points(points, &number) && ends_in_digit)) && is_blank(gap) &&
           (!rank.length || slice_is_number(rank, &number));
}

static bool refuse(const TrfReader *reader, uint64_t column, Phrase message) {
    return result_list_refuse(reader->list, (Location){reader->line, column}, message);
}

static size_t column_of_round(uint32_t round) {
    return TRF_ROUNDS_COLUMN + 2 + (size_t)(round - 1) * TRF_ROUND_WIDTH;
}

/* "    12 w 1", which the end of the line may cut short. */
static bool read_entry(Slice text, RoundEntry *entry) {
    enum { OPPONENT = 2, COLOUR = 7, RESULT = 9 };
    char cell[TRF_ROUND_WIDTH];
    uint64_t opponent = 0;
    memset(cell, ' ', sizeof cell);
    memcpy(cell, text.data, text.length);
    const Slice number = text_trim((Slice){cell + OPPONENT, TRF_NUMBER.width});
    const bool has_number = slice_is_number(number, &opponent) && is_digit(cell[COLOUR - 2]);
    *entry = (RoundEntry){(uint16_t)opponent, to_lower(cell[COLOUR]), to_upper(cell[RESULT])};
    if (entry->colour == ' ') {
        entry->colour = '-';
    }
    const bool has_gaps =
        cell[0] == ' ' && cell[1] == ' ' && cell[COLOUR - 1] == ' ' && cell[RESULT - 1] == ' ';
    return has_gaps && (has_number || !number.length) && is_one_of(entry->colour, "wb-") &&
           find_letter(entry->letter);
}

/* Adds the entries, and sums their points. */
static bool read_rounds(TrfReader *reader, Slice rest, PlayerLine *line, uint64_t *points) {
    while (rest.length && rest.data[rest.length - 1] == ' ') {
        rest.length--;
    }
    while (rest.length) {
        Slice text = {rest.data, rest.length < TRF_ROUND_WIDTH ? rest.length : TRF_ROUND_WIDTH};
        RoundEntry entry;
        line->rounds++;
        if (!read_entry(text, &entry)) {
            return refuse(reader, column_of_round(line->rounds),
                          phrase("round %" PRIu32 " reads '%s'; it needs an opponent, a colour and "
                                 "a result in their columns, like '12 w 1'",
                                 line->rounds, phrase_quote(text_trim(text)).text));
        }
        if (!ARRAY_PUSH(reader->entries, entry)) {
            reader->list->failed = true;
            return false;
        }
        *points += find_letter(entry.letter)->score;
        rest = slice_from(rest, text.length);
    }
    return true;
}

/* This is no error, since some events score 3-1-0, and programs enter next round's byes early. */
static void doubt_points(const TrfReader *reader, Columns line, uint64_t sum) {
    ListRemark *const doubt = &reader->list->doubt;
    const Slice field = text_trim(field_text(line, TRF_POINTS));
    uint64_t stated = 0;
    if (read_points(field, &stated) && stated != sum && !doubt->message.text[0]) {
        doubt->location = (Location){reader->line, TRF_POINTS.first};
        doubt->message =
            phrase("the points are given as %s, but the results add up to %" PRIu64
                   "%s; the standings follow the results",
                   phrase_quote(field).text, sum / FULL_POINT, sum % FULL_POINT ? ".5" : "");
    }
}

static bool read_starting_number(const TrfReader *reader, Columns line, uint64_t *number) {
    if (!slice_is_number(text_trim(field_text(line, TRF_NUMBER)), number) || *number == 0) {
        return refuse(reader, TRF_NUMBER.first, phrase("columns 5-8 need a starting number"));
    }
    const uint16_t earlier = reader->by_number[*number];
    if (earlier && earlier <= reader->lines.count) {
        return refuse(reader, TRF_NUMBER.first,
                      phrase("starting number %" PRIu64 " is also given on line %" PRIu64, *number,
                             reader->lines.items[earlier - 1].line));
    }
    return true;
}

static bool read_player(TrfReader *reader, Slice text) {
    ResultList *const list = reader->list;
    const Columns line = {text, !is_aligned((Columns){text, false})};
    const Slice name = text_trim(field_text(line, TRF_NAME));
    PlayerLine player_line = {reader->line, reader->entries.count, 0};
    uint64_t number = 0;
    uint64_t points = 0;
    if (!is_aligned(line)) {
        return refuse(reader, TRF_POINTS.first,
                      phrase("columns 81-84 need the points, and 86-89 the rank"));
    }
    if (!read_starting_number(reader, line, &number)) {
        return false;
    }
    if (!name.length) {
        return refuse(reader, TRF_NAME.first, phrase("columns 15-47 need a name"));
    }
    if (!read_rounds(reader, from_column(line, TRF_ROUNDS_COLUMN), &player_line, &points)) {
        return false;
    }
    const uint32_t player = result_list_add_player(list, name, false);
    if (player == NOBODY || !ARRAY_PUSH(reader->lines, player_line)) {
        list->failed = true;
        return false;
    }
    list->players.items[player].starting_number = (uint32_t)number;
    list->players.items[player].sex_and_title = field_text(line, TRF_SEX_AND_TITLE);
    list->players.items[player].rating_to_birth_date = field_text(line, TRF_RATING_TO_BIRTH_DATE);
    reader->by_number[number] = (uint16_t)(player + 1);
    doubt_points(reader, line, points);
    return true;
}

/* "Individual: Swiss-System", "Double Round Robin" */
static System system_named(Slice type) {
    if (slice_contains_nocase(type, "swiss")) {
        return SYSTEM_SWISS;
    }
    if (slice_contains_nocase(type, "robin")) {
        return SYSTEM_ROUND_ROBIN;
    }
    return slice_contains_nocase(type, "match") ? SYSTEM_MATCH : SYSTEM_UNSTATED;
}

static bool read_line(TrfReader *reader, Slice line) {
    ResultList *const list = reader->list;
    const Slice code = {line.data, line.length < 3 ? line.length : 3};
    const Slice text = text_trim(slice_from(line, code.length));
    if (slice_is(code, "001")) {
        return read_player(reader, line);
    }
    if (slice_is(code, "012")) {
        list->event = text;
    } else if (slice_is(code, "022")) {
        list->city = text;
    } else if (slice_is(code, "042")) {
        list->first_day = text;
    } else if (slice_is(code, "052")) {
        list->last_day = text;
    } else if (slice_is(code, "062")) {
        slice_read_number(text, &reader->announced);
        reader->announced_on = reader->line;
    } else if (slice_is(code, "092")) {
        list->system = system_named(text);
    }
    return true;
}

static RoundEntry entry_of(const TrfReader *reader, uint32_t player, uint32_t round) {
    const PlayerLine *const line = &reader->lines.items[player];
    return round <= line->rounds ? reader->entries.items[line->first_entry + round - 1]
                                 : (RoundEntry){0, '-', ' '};
}

/* Why two entries are not the halves of one game; NULL if they are. */
static const char *disagreement(RoundEntry own, RoundEntry theirs, uint32_t own_number) {
    const Letter *const ours = find_letter(own.letter);
    const Letter *const others = find_letter(theirs.letter);
    if (theirs.opponent != own_number) {
        return "has another opponent, or none";
    }
    if ((own.colour == '-') != (theirs.colour == '-') ||
        (own.colour != '-' && own.colour == theirs.colour)) {
        return "does not have the other colour";
    }
    const bool fits = ours->kind == others->kind && ours->score + others->score <= FULL_POINT;
    return fits ? NULL : "has a result that does not fit this one";
}

static bool join_game(TrfReader *reader, uint32_t player, RoundEntry own, ListedPairing game) {
    const uint32_t round = game.pairing.round;
    const uint32_t number = reader->list->players.items[player].starting_number;
    const Phrase about = phrase("round %" PRIu32 " is against number %u", round, own.opponent);
    if (!reader->by_number[own.opponent] || own.opponent == number) {
        return refuse(reader, game.location.column,
                      phrase("%s, %s", about.text,
                             own.opponent == number ? "the player's own" : "who has no line"));
    }
    if (find_letter(own.letter)->kind == PAIRING_BYE) {
        return refuse(reader, game.location.column,
                      phrase("%s, but '%c' is a bye", about.text, own.letter));
    }
    const uint32_t opponent = reader->by_number[own.opponent] - 1U;
    const RoundEntry theirs = entry_of(reader, opponent, round);
    const char *const wrong = disagreement(own, theirs, number);
    if (wrong) {
        return refuse(reader, game.location.column,
                      phrase("%s, who on line %" PRIu64 " %s", about.text,
                             reader->lines.items[opponent].line, wrong));
    }
    game.pairing.players[BLACK] = opponent;
    game.pairing.scores[BLACK] = find_letter(theirs.letter)->score;
    game.pairing.kind = find_letter(own.letter)->kind;
    game.pairing.colourless = own.colour == '-';
    game.letters[BLACK] = theirs.letter;
    const bool is_first_half = game.pairing.colourless ? player < opponent : own.colour == 'w';
    return !is_first_half || result_list_add_pairing(reader->list, game);
}

static bool join_rounds(TrfReader *reader, uint32_t player) {
    reader->line = reader->lines.items[player].line;
    for (uint32_t round = 1; round <= reader->lines.items[player].rounds; round++) {
        const RoundEntry own = entry_of(reader, player, round);
        const ListedPairing bye = {.pairing = {.players = {player, NOBODY},
                                               .scores = {find_letter(own.letter)->score, 0},
                                               .kind = PAIRING_BYE,
                                               .round = round},
                                   .location = {reader->line, column_of_round(round)},
                                   .letters = {own.letter, 0}};
        if (!(own.opponent ? join_game(reader, player, own, bye)
                           : result_list_add_pairing(reader->list, bye))) {
            return false;
        }
    }
    return true;
}

static bool read_all(TrfReader *reader, Slice text) {
    while (text.length) {
        reader->line++;
        if (!read_line(reader, text_next_item(&text, '\n'))) {
            return false;
        }
    }
    for (uint32_t player = 0; player < reader->lines.count; player++) {
        if (!join_rounds(reader, player)) {
            return false;
        }
    }
    reader->line = reader->announced_on;
    return reader->announced <= reader->lines.count ||
           refuse(reader, 1,
                  phrase("this announces %" PRIu64 " players, but the file has lines for %zu",
                         reader->announced, reader->lines.count));
}

bool result_list_read_trf(ResultList *list, Slice text) {
    TrfReader reader = {.list = list, .by_number = calloc(MOST_NUMBER + 1, sizeof(uint16_t))};
    list->failed |= !reader.by_number;
    const bool read = reader.by_number && read_all(&reader, text);
    free(reader.by_number);
    free(reader.lines.items);
    free(reader.entries.items);
    return read;
}
