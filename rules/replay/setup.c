/* The tags that decide how a game is read: variant, rules and start position. A tag wins over the
 * option of the same meaning. One whose value is unknown stops the replay, since to guess would
 * judge another game than the one that was played. */
#include "rules/replay/replay.h"

#include "parser/text/text.h"
#include "rules/checks/spreadsheet_values.h"
#include "rules/core/fen.h"
#include "rules/verdict/findings.h"
#include "rules/verdict/walk.h"

_Static_assert((int)RUSSIAN_PAWN == (int)LETTER_RUSSIAN_PAWN, "moves are written as they are read");

static void refuse_tag(Judge *judge, const Tag *tag, const char *known) {
    finding_add(judge, CODE_BAD_TAG, place_of_tag(tag), "the %s tag cannot be '%s': use %s",
                TAG_NAMES[tag->id].data, quoted_value(judge, tag).text, known)
        ->stops = true;
    judge->verdict.has_start = false;
}

/* Examples: "Alcie", "Alise chess" and "Allice", but not "Dice". */
static bool is_nearly_alice(Slice value) {
    for (Slice word = text_next_word(&value); word.length; word = text_next_word(&value)) {
        if (word.length > 5 && slice_ends_with_nocase(word, "chess")) {
            word.length -= strlen("chess") + is_one_of(word.data[word.length - 6], "-_");
        }
        const size_t most_slips = word.length && to_lower(word.data[0]) == 'a' ? 2 : 1;
        if (text_distance(word, slice_of("alice")) <= most_slips) {
            return true;
        }
    }
    return false;
}

static bool read_variant(Judge *judge, StartKind *start) {
    enum { ORDINARY_NAMES = 2 };
    static const char *const NAMES[] = {"Alice", "Alice Chess", "Alice 2", "Alice Mirror",
                                        "Looking-glass Alice"};
    Slice value;
    const Tag *const tag = judged_tag(judge, TAG_VARIANT, &value);
    const int known = tag ? slice_choice(value, NAMES, COUNT_OF(NAMES)) : 0;
    *start = known >= ORDINARY_NAMES ? START_BLACK_ON_B : START_ALL_ON_A;
    /* A formula that was never calculated names no other variant, and has its own warning. */
    if (known >= 0 || slice_is(value, UNCALCULATED_FORMULA)) {
        return true;
    }
    if (judge->options->force_alice) {
        judge->verdict.variant_forced = true;
    } else if (slice_contains_nocase(value, "alice")) {
        refuse_tag(judge, tag, "Alice, Alice Chess, Alice 2, Alice Mirror or Looking-glass Alice");
    } else if (is_nearly_alice(value)) {
        finding_add(
            judge, CODE_SUSPECT_VARIANT, place_of_tag(tag),
            "the game is skipped, but its variant '%s' looks like a slip for Alice; correct "
            "it, or use --variant alice",
            quoted_value(judge, tag).text);
        return false;
    } else {
        spreadsheet_check_tag(judge, tag);
        finding_add(
            judge, CODE_OTHER_VARIANT, place_of_tag(tag),
            "the game is skipped: its variant is '%s' (--variant alice reads it as Alice Chess)",
            quoted_value(judge, tag).text);
        return false;
    }
    return true;
}

static int read_choice(Judge *judge, TagId id, const char *const *names, size_t count,
                       int fallback) {
    Slice value;
    const Tag *const tag = judged_tag(judge, id, &value);
    const int choice = tag ? slice_choice(value, names, count) : fallback;
    if (choice < 0) {
        refuse_tag(judge, tag, phrase_choices(names, count).text);
    }
    return choice < 0 ? fallback : choice;
}

static void read_rules(Judge *judge) {
    const JudgeOptions *const options = judge->options;
    Verdict *const verdict = &judge->verdict;
    Reading *const reading = &verdict->reading;
    verdict->en_passant = (EnPassantRule)read_choice(judge, TAG_EN_PASSANT, EP_RULE_NAMES,
                                                     EP_RULE_COUNT, (int)options->en_passant);
    reading->departure_marks =
        read_choice(judge, TAG_BOARD_MARKS, BOARD_MARK_NAMES, 2, options->departure_marks);
    reading->small_pieces = judge->record->small_letters && !judge->record->capitals;
    reading->letters = options->letters;
    Slice value;
    const Tag *const tag = judged_tag(judge, TAG_PIECE_LETTERS, &value);
    if (tag && !letters_parse(value, &reading->letters)) {
        refuse_tag(judge, tag,
                   "a language code, six capitals in the order PNBRQK, popeye or vchess");
    }
    verdict->letters_given = reading->letters.name[0];
    if (!verdict->letters_given) {
        reading->letters = *LETTERS_ENGLISH;
    }
}

/* EPD gives its counters as operations, "hmvc 0; fmvn 12;", which have become tags. */
static void read_epd_counters(const Record *record, Position *start) {
    enum { LARGEST = 999999 };
    for (uint32_t i = 0; i < record->tag_count; i++) {
        const Slice name = tag_name(record, &record->tags[i]);
        uint64_t number = 0;
        if (!slice_is_number(tag_raw_value(record, &record->tags[i]), &number) ||
            number > LARGEST) {
            continue;
        }
        if (slice_is(name, "hmvc")) {
            start->halfmoves = (uint32_t)number;
        } else if (slice_is(name, "fmvn") && number > 0) {
            start->fullmove = (uint32_t)number;
        }
    }
}

static bool read_fen(Judge *judge, const Tag *tag, Slice value) {
    const FenLetterS letter_s = fen_letter_s_in(&judge->verdict.reading.letters);
    FenReading fen;
    if (!fen_read(value.data, value.length, judge->verdict.en_passant, letter_s, &fen)) {
        finding_add(judge, CODE_BAD_FEN, place_of_tag(tag), "the position cannot be used: %s",
                    fen.error)
            ->stops = true;
        return false;
    }
    judge->verdict.start = fen.position;
    if (fen.field_count <= FEN_HALFMOVES) {
        read_epd_counters(judge->record, &judge->verdict.start);
    }
    judge->doubtful_pawns = fen.s_may_be_knight ? fen.written_as_s : 0;
    if (fen.stale_castling) {
        finding_add(
            judge, CODE_STALE_CASTLING, place_of_tag(tag),
            "the right to castle with %s is dropped: king and rook are not at home on one board",
            phrase_squares(fen.stale_castling, SQUARE_COUNT).text);
    }
    return true;
}

/* False if the SetUp and FEN tags give no position to play from. */
static bool read_position(Judge *judge) {
    Slice value;
    const Tag *const tag = judged_tag(judge, TAG_SETUP, &value);
    const bool announces = tag && slice_is(value, "1");
    if (tag && !announces && !slice_is(value, "0")) {
        finding_add(judge, CODE_BAD_TAG, place_of_tag(tag),
                    "the SetUp tag cannot be '%s': use 0 or 1", quoted_value(judge, tag).text);
    }
    const Tag *const fen = judged_tag(judge, TAG_FEN, &value);
    if (!fen && announces && token_from(judge->record, 0, TOKEN_MOVE) != NO_TOKEN) {
        finding_add(judge, CODE_BAD_TAG, place_of_tag(tag),
                    "the SetUp tag announces a position, but there is no FEN tag")
            ->stops = true;
        return false;
    }
    return !fen || read_fen(judge, fen, value);
}

bool setup_game(Judge *judge) {
    Verdict *const verdict = &judge->verdict;
    StartKind start = START_ALL_ON_A;
    verdict->has_start = true;
    judge->doubtful_pawns = 0;
    const bool is_alice = read_variant(judge, &start);
    if (is_alice) {
        read_rules(judge);
    }
    pos_start(&verdict->start, start, verdict->en_passant);
    const bool has_position = is_alice && read_position(judge);
    verdict->has_start &= has_position;
    return is_alice;
}

/* Moves in vchess.club's letters show what the "S" of the FEN is, and so does its own move. */
void setup_check_pawns(Judge *judge) {
    const Verdict *const verdict = &judge->verdict;
    Bitboard untaken = judge->doubtful_pawns;
    if (!untaken || judge->options->syntax_only ||
        fen_letter_s_in(&verdict->reading.letters) == FEN_S_IS_PAWN) {
        return;
    }
    for (size_t i = 0; i < verdict->steps.count; i++) {
        const Step *const step = &verdict->steps.items[i];
        if (step->state == STEP_PLAYED) {
            if (bb_has(untaken, step->move.from)) {
                return;
            }
            untaken &= ~bb_square(step->move.to);
        }
    }
    finding_add(judge, CODE_DOUBTFUL_LETTERS, place_of_tag(record_tag(judge->record, TAG_FEN)),
                "the S on %s is read as vchess.club's pawn on board B, but could be a "
                "problemist's knight; use --pieces popeye or --pieces vchess",
                square_name(bb_first(judge->doubtful_pawns)).text);
}
