/* The commands that bear on a verdict: [%allow] silences a finding, [%fen] and [%ending] claim
 * something of the position, and [%unread] marks text that version 1.1 could keep only as a
 * comment. [%unconfirmed] marks a repair that was a guess. Dumps add [%incomplete], and the [%move]
 * of dump_claims.c. All others, such as [%clk], are just kept. */
#include "rules/claims/embedded_commands.h"

#include "parser/text/text.h"
#include "rules/claims/claims.h"
#include "rules/claims/dump_claims.h"
#include "rules/core/fen.h"

enum { SQUARES_LISTED = 6 };

static bool opens_with_command(Slice text, const char *command) {
    return slice_starts_with(text, "[%") && slice_is(text_next_word(&text), command);
}

/* What `annotate` wrote of a record is no part of it. */
static bool is_annotation(Slice text) {
    return opens_with_command(text, "[%finding") || opens_with_command(text, "[%upheld");
}

Slice comment_speech(const Record *record, const Token *comment, Buffer *scratch) {
    const Slice text = comment_text(record, comment, scratch);
    const bool is_mute = comment->detail == COMMENT_ESCAPE || is_annotation(text);
    return is_mute ? slice_of("") : with_plain_spaces(text, scratch);
}

bool comment_is_heading(Vocabulary *vocabulary, const Record *record, const Token *comment,
                        Slice speech) {
    const bool stands_above_game =
        comment->detail == COMMENT_TITLE ||
        (!record->from_table && record->tag_count && comment->start < record->tags[0].start);
    const ClaimKind kind =
        stands_above_game ? claim_in_sentences(vocabulary, record, speech).kind : CLAIM_NONE;
    return kind != CLAIM_NONE && kind != CLAIM_FORCED_MATE;
}

bool comment_is_derived(const Record *record, const Verdict *verdict, const Token *comment,
                        Buffer *scratch) {
    Slice text = comment_text(record, comment, scratch);
    if (comment->detail == COMMENT_ESCAPE ||
        verdict->steps.items[comment - record->tokens].false_prose) {
        return false;
    }
    if (!opens_with_command(text, "[%ending")) {
        return is_annotation(text);
    }
    text_next_word(&text);
    const Slice name = text_next_item(&text, ']');
    return !text.length && claim_in_ending_name(name).kind != CLAIM_NONE;
}

/* Takes the next "[%name arguments]" from `text`. */
static bool next_command(Slice *text, Slice *name, Slice *arguments) {
    for (;;) {
        const size_t percent = text_find_char(*text, '%');
        if (percent == text->length) {
            return false;
        }
        const bool opens = percent > 0 && text->data[percent - 1] == '[';
        *text = slice_from(*text, percent + 1);
        if (opens) {
            *arguments = (Slice){text->data, text_find_char(*text, ']')};
            *text = slice_from(*text, arguments->length);
            *name = text_next_word(arguments);
            return true;
        }
    }
}

bool speech_has_command(Slice speech, const char *command) {
    Slice name;
    Slice arguments;
    while (next_command(&speech, &name, &arguments)) {
        if (slice_is(name, command)) {
            return true;
        }
    }
    return false;
}

static void run_allow(Judge *judge, Slice names, const Played *last) {
    while (names.length && !judge->options->no_allow) {
        for (Slice list = text_next_word(&names); list.length;) {
            const Code code = code_named(text_next_item(&list, ','));
            if (code != CODE_COUNT) {
                findings_allow(judge, last->token == NO_TOKEN ? AT_HEADER : (int32_t)last->token,
                               code);
            }
        }
    }
}

static Phrase occupant(const Position *pos, Square square) {
    if (!bb_has(pos_occupied(pos), square)) {
        return phrase("nothing");
    }
    return phrase("a %s %s on board %c", color_name(pos_color_at(pos, square)),
                  piece_name(pos_piece_at(pos, square)), board_letter(pos_board_at(pos, square)));
}

static Phrase placement_difference(const Position *stated, const Position *real, Bitboard squares) {
    const Square first = bb_first(squares);
    return phrase("on %s: %s has %s, not %s", phrase_squares(squares, SQUARES_LISTED).text,
                  square_name(first).text, occupant(real, first).text,
                  occupant(stated, first).text);
}

/* Many programs write the en passant square only when the capture is possible. */
static bool en_passant_differs(const Position *stated, const Position *real) {
    return real->ep_rule != EP_NONE && stated->passed != real->passed &&
           (stated->passed != NO_SQUARE || movegen_has_en_passant(real));
}

static const char *field_difference(const FenReading *fen, const Position *real) {
    static const char *const NAMES[FEN_FIELD_COUNT] = {NULL,
                                                       "in the side to move",
                                                       "in the castling rights",
                                                       "in the en passant square",
                                                       "in the halfmove clock",
                                                       "in the move number"};
    const Position *const stated = &fen->position;
    const bool differs[FEN_FIELD_COUNT] = {false,
                                           stated->turn != real->turn,
                                           (stated->castling | fen->stale_castling) !=
                                               real->castling,
                                           en_passant_differs(stated, real),
                                           stated->halfmoves != real->halfmoves,
                                           stated->fullmove != real->fullmove};
    for (int field = 0; field < fen->field_count; field++) {
        if (differs[field]) {
            return NAMES[field];
        }
    }
    return NULL;
}

/* The replay shows what an "S" stands for, so a comment stays true when its game is converted to
 * other piece letters. The game's own letters settle it only where neither reading fits. */
static bool parse_stated(const Judge *judge, Slice text, const Position *real, FenReading *fen) {
    const EnPassantRule rule = judge->verdict.en_passant;
    for (FenLetterS letter_s = FEN_S_IS_PAWN; letter_s <= FEN_S_IS_KNIGHT && real; letter_s++) {
        if (fen_parse(text.data, text.length, rule, letter_s, fen) &&
            !pos_differences(&fen->position, real)) {
            return true;
        }
    }
    return fen_parse(text.data, text.length, rule, fen_letter_s_in(&judge->verdict.reading.letters),
                     fen);
}

static void run_fen(Judge *judge, uint32_t comment, Slice text, const Played *last) {
    const Place place = place_of_comment(judge, comment, last);
    FenReading fen;
    if (!parse_stated(judge, text, last->after, &fen)) {
        finding_add(judge, CODE_BAD_FEN, place, "the stated position cannot be read: %s",
                    fen.error);
        return;
    }
    if (!last->after) {
        return;
    }
    const Bitboard squares = pos_differences(&fen.position, last->after);
    const char *const field = field_difference(&fen, last->after);
    if (squares || field) {
        Finding *const finding = finding_add(
            judge, CODE_WRONG_POSITION, place, "the stated position differs from the replay %s",
            squares ? placement_difference(&fen.position, last->after, squares).text : field);
        finding_detail(judge, finding, "the replay gives %s", fen_of(last->after).text);
        finding_scene(judge, finding, last->before, last->after)->obstacles = squares;
    }
}

static void run_unread(Judge *judge, uint32_t comment, Slice kind) {
    const Place place = place_of_token(judge, comment, 0);
    if (slice_is(text_trim(kind), "moves")) {
        finding_add(judge, CODE_UNREAD_MOVES, place,
                    "this comment holds text that looks like part of a game and was not checked: "
                    "move it into the game, or remove the [%%unread] mark")
            ->in_prose = true;
    } else {
        finding_add(judge, CODE_SYNTAX, place,
                    "this comment holds text that could not be read: mend it, move it into the "
                    "game, and remove the comment");
    }
}

/* The fast lexer passes over commands that start with certain letters, as sites' own do. A new
 * command must be among the odd items of tests/property/fast_paths_test.c, which shows that it is
 * seen. */
void embedded_commands_run(Judge *judge, uint32_t comment, Slice speech, const Played *last) {
    Slice name;
    Slice arguments;
    /* One finding for a comment is enough, and keeps their number below that of the tokens. */
    const size_t findings = judge->verdict.findings.count;
    while (next_command(&speech, &name, &arguments)) {
        if (slice_is(name, "allow")) {
            run_allow(judge, arguments, last);
        } else if (judge->verdict.findings.count > findings) {
            continue;
        } else if (slice_is(name, "fen")) {
            run_fen(judge, comment, arguments, last);
        } else if (slice_is(name, "ending")) {
            claims_check_command(judge, comment, claim_in_ending_name(arguments), last);
        } else if (slice_is(name, "unread")) {
            run_unread(judge, comment, arguments);
        } else if (slice_is(name, "unconfirmed")) {
            finding_add(judge, CODE_UNCONFIRMED_REPAIR, place_of_comment(judge, comment, last),
                        "this repair is a guess: compare it with the paper, and then remove the "
                        "[%%unconfirmed] mark");
        } else if (slice_is(name, "disputed")) {
            finding_add(judge, CODE_DISPUTED_GAME, place_of_comment(judge, comment, last),
                        "this is in dispute, and the arbiter has yet to settle it");
        } else if (slice_is(name, "move")) {
            dump_claim_check(judge, comment, arguments, last);
        } else if (slice_is(name, "incomplete")) {
            finding_add(judge, CODE_INCOMPLETE_DUMP, place_of_comment(judge, comment, last),
                        "the dump lacks some or all of this game's text: dump the game again from "
                        "its record, with every position");
        }
    }
}
