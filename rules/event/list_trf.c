/* Reads a TRF in passes. The first takes each 001 line apart by its columns, the next two apply the
 * lines that give byes and points, and the fourth asks whether each line took effect. A TRF gives
 * every game twice, once on each player's line, so the last joins the two halves into a pairing and
 * refuses the file wherever they disagree. */
#include "rules/event/trf_reader.h"

#include <inttypes.h>
#include <stdlib.h>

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

static bool is_blank(Slice text) {
    return text_trim(text).length == 0;
}

/* Whether the points and the rank stand in their columns. Either may be left blank. */
static bool is_aligned(Columns line) {
    uint64_t number = 0;
    int64_t total = 0;
    const Slice points = field_text(line, TRF_POINTS);
    const Slice rank = text_trim(field_text(line, TRF_RANK));
    const Slice gap = field_text(line, (TrfField){TRF_RANK.first - 1, 1});
    const bool ends_in_digit = points.length && is_digit(points.data[points.length - 1]);
    return (is_blank(points) || (trf_read_total(points, &total) && ends_in_digit)) &&
           is_blank(gap) && (!rank.length || slice_is_number(rank, &number));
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
    *entry = (RoundEntry){.opponent = (uint16_t)opponent,
                          .colour = to_lower(cell[COLOUR]),
                          .letter = to_upper(cell[RESULT])};
    if (entry->colour == ' ') {
        entry->colour = '-';
    }
    const bool has_gaps =
        cell[0] == ' ' && cell[1] == ' ' && cell[COLOUR - 1] == ' ' && cell[RESULT - 1] == ' ';
    return has_gaps && (has_number || !number.length) && is_one_of(entry->colour, "wb-") &&
           trf_letter(entry->letter);
}

static bool read_rounds(TrfReader *reader, Slice rest, PlayerLine *line) {
    while (rest.length && rest.data[rest.length - 1] == ' ') {
        rest.length--;
    }
    for (uint32_t round = 1; rest.length; round++) {
        Slice text = {rest.data, rest.length < TRF_ROUND_WIDTH ? rest.length : TRF_ROUND_WIDTH};
        RoundEntry entry;
        if (!read_entry(text, &entry)) {
            return trf_refuse(reader, column_of_round(round),
                              phrase("round %" PRIu32
                                     " reads '%s'; it needs an opponent, a colour and "
                                     "a result in their columns, like '12 w 1'",
                                     round, phrase_quote(text_trim(text)).text));
        }
        if (!ARRAY_PUSH(line->entries, entry)) {
            reader->list->failed = true;
            return false;
        }
        if (entry.opponent && round > reader->list->rounds_played) {
            reader->list->rounds_played = round;
        }
        rest = slice_from(rest, text.length);
    }
    return true;
}

static bool read_starting_number(const TrfReader *reader, Columns line, uint64_t *number) {
    if (!slice_is_number(text_trim(field_text(line, TRF_NUMBER)), number) || *number == 0) {
        return trf_refuse(reader, TRF_NUMBER.first, phrase("columns 5-8 need a starting number"));
    }
    const uint16_t earlier = reader->by_number[*number];
    if (earlier && earlier <= reader->lines.count) {
        return trf_refuse(reader, TRF_NUMBER.first,
                          phrase("starting number %" PRIu64 " is also given on line %" PRIu64,
                                 *number, reader->lines.items[earlier - 1].line));
    }
    return true;
}

static void read_details(ListedPlayer *player, Columns line) {
    uint64_t rating = 0;
    if (slice_is_number(text_trim(field_text(line, TRF_RATING)), &rating)) {
        player->rating = (uint32_t)rating;
    }
    player->sex_and_title = field_text(line, TRF_SEX_AND_TITLE);
    player->rating_to_birth_date = field_text(line, TRF_RATING_TO_BIRTH_DATE);
    player->rank = text_trim(field_text(line, TRF_RANK));
    player->entries = from_column(line, TRF_ROUNDS_COLUMN);
}

static bool read_player(TrfReader *reader, Slice text) {
    ResultList *const list = reader->list;
    const Columns line = {text, !is_aligned((Columns){text, false})};
    const Slice name = text_trim(field_text(line, TRF_NAME));
    const PlayerLine player_line = {.line = reader->line,
                                    .points = text_trim(field_text(line, TRF_POINTS))};
    uint64_t number = 0;
    if (!is_aligned(line)) {
        return trf_refuse(reader, TRF_POINTS.first,
                          phrase("columns 81-84 need the points, and 86-89 the rank"));
    }
    if (!read_starting_number(reader, line, &number)) {
        return false;
    }
    if (!name.length) {
        return trf_refuse(reader, TRF_NAME.first, phrase("columns 15-47 need a name"));
    }
    const uint32_t player = result_list_add_player(list, name, false);
    if (player == NOBODY || !ARRAY_PUSH(reader->lines, player_line)) {
        list->failed = true;
        return false;
    }
    list->players.items[player].starting_number = (uint32_t)number;
    reader->by_number[number] = (uint16_t)(player + 1);
    read_details(&list->players.items[player], line);
    return read_rounds(reader, list->players.items[player].entries, &reader->lines.items[player]);
}

static bool read_line(TrfReader *reader, Slice line) {
    return slice_starts_with(line, "001") ? read_player(reader, line)
                                          : trf_read_heading(reader, line);
}

/* What the entry is worth beyond its side's result in the pairing. */
static int16_t extra_points(const TrfReader *reader, RoundEntry entry, const Pairing *pairing,
                            Color side) {
    const int64_t usual = scoring_worth(&reader->list->scoring, result_kind(pairing, side));
    return (int16_t)(trf_entry_points(reader, entry) - usual);
}

/* Why two entries are not the halves of one game; NULL if they are. */
static const char *disagreement(RoundEntry own, RoundEntry theirs, uint32_t own_number) {
    const TrfLetter *const ours = trf_letter(own.letter);
    const TrfLetter *const others = trf_letter(theirs.letter);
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
        return trf_refuse(reader, game.location.column,
                          phrase("%s, %s", about.text,
                                 own.opponent == number ? "the player's own" : "who has no line"));
    }
    if (trf_letter(own.letter)->kind == PAIRING_BYE) {
        return trf_refuse(reader, game.location.column,
                          phrase("%s, but '%c' is a bye", about.text, own.letter));
    }
    const uint32_t opponent = reader->by_number[own.opponent] - 1U;
    const RoundEntry theirs = trf_entry(reader, opponent, round);
    const char *const wrong = disagreement(own, theirs, number);
    if (wrong) {
        return trf_refuse(reader, game.location.column,
                          phrase("%s, who on line %" PRIu64 " %s", about.text,
                                 reader->lines.items[opponent].line, wrong));
    }
    game.pairing.players[BLACK] = opponent;
    game.pairing.scores[BLACK] = trf_letter(theirs.letter)->score;
    game.pairing.kind = trf_letter(own.letter)->kind;
    game.pairing.colourless = own.colour == '-';
    game.pairing.extra[WHITE] = extra_points(reader, own, &game.pairing, WHITE);
    game.pairing.extra[BLACK] = extra_points(reader, theirs, &game.pairing, BLACK);
    const bool is_first_half = game.pairing.colourless ? player < opponent : own.colour == 'w';
    return !is_first_half || result_list_add_pairing(reader->list, game);
}

static bool add_bye(const TrfReader *reader, RoundEntry own, ListedPairing bye) {
    if (own.letter == ' ' && bye.pairing.round > reader->list->rounds_played) {
        return true;
    }
    bye.pairing.granted = own.letter == 'F';
    bye.pairing.extra[WHITE] = extra_points(reader, own, &bye.pairing, WHITE);
    return result_list_add_pairing(reader->list, bye);
}

static bool join_rounds(TrfReader *reader, uint32_t player) {
    reader->line = reader->lines.items[player].line;
    for (uint32_t round = 1; round <= reader->lines.items[player].entries.count; round++) {
        const RoundEntry own = trf_entry(reader, player, round);
        const ListedPairing half = {.pairing = {.players = {player, NOBODY},
                                                .scores = {trf_letter(own.letter)->score, 0},
                                                .kind = PAIRING_BYE,
                                                .round = round},
                                    .location = {reader->line, column_of_round(round)},
                                    .letter = own.letter};
        if (!(own.opponent ? join_game(reader, player, own, half) : add_bye(reader, own, half))) {
            return false;
        }
    }
    trf_check_points(reader, player);
    return true;
}

static bool read_lines(TrfReader *reader, Slice text, bool (*read)(TrfReader *, Slice)) {
    for (reader->line = 1; text.length; reader->line++) {
        if (!read(reader, text_next_item(&text, '\n'))) {
            return false;
        }
    }
    return true;
}

static bool read_all(TrfReader *reader, Slice text) {
    if (!read_lines(reader, text, read_line) || !read_lines(reader, text, trf_read_byes) ||
        !read_lines(reader, text, trf_read_awards) || !read_lines(reader, text, trf_check_line)) {
        return false;
    }
    for (uint32_t player = 0; player < reader->lines.count; player++) {
        if (!join_rounds(reader, player)) {
            return false;
        }
    }
    reader->line = reader->announced_on;
    return reader->announced <= reader->lines.count ||
           trf_refuse(reader, 1,
                      phrase("this announces %" PRIu64 " players, but the file has lines for %zu",
                             reader->announced, reader->lines.count));
}

bool result_list_read_trf(ResultList *list, Slice text) {
    TrfReader reader = {.list = list, .by_number = calloc(TRF_MOST_PLAYERS + 1, sizeof(uint16_t))};
    list->failed |= !reader.by_number;
    const bool read = reader.by_number && read_all(&reader, text);
    free(reader.by_number);
    for (size_t i = 0; i < reader.lines.count; i++) {
        free(reader.lines.items[i].entries.items);
    }
    free(reader.lines.items);
    return read;
}
