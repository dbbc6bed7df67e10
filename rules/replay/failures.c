/* The findings for text and moves that stop a line. The replay finds out that it cannot go on, and
 * calls the function here for that kind of failure, which words the cause and keeps a picture. */
#include "rules/replay/failures.h"

#include "parser/text/text.h"
#include "rules/resolve/reasons.h"
#include "rules/verdict/advice.h"
#include "rules/verdict/findings.h"

static Slice text_of(Judge *judge, uint32_t index) {
    return token_line(judge->record, &judge->record->tokens[index], &judge->scratch);
}

/* A move is named without the words that follow it, such as "mate". */
static Phrase written(Judge *judge, uint32_t index) {
    Slice text = text_of(judge, index);
    return phrase_quote(judge->record->tokens[index].kind == TOKEN_MOVE ? text_next_word(&text)
                                                                        : text);
}

static Place place_of_ply(const Judge *judge, uint32_t token, Counter counter) {
    return place_of_token(judge, token, counter.plies + 1);
}

static void report_illegal(Judge *judge, uint32_t token, Counter counter, const Position *pos,
                           const Explanation *why) {
    const Ending ending = ending_without_moves(pos);
    const Phrase over = ending == ENDING_NONE
                            ? phrase("%s", "")
                            : phrase("; the game was already over, by %s", ending_name(ending));
    /* A pass is named as it is written back, whichever sign the source has for it. */
    const bool is_pass = judge->record->tokens[token].kind == TOKEN_GAP;
    const Phrase move = phrase_numbered(counter, is_pass ? "--" : written(judge, token).text);
    Finding *const finding =
        finding_add(judge, CODE_ILLEGAL_MOVE, place_of_ply(judge, token, counter),
                    "%s is illegal: %s%s", move.text, why->cause.text, over.text);
    finding->reason = (uint8_t)why->reason;
    finding_detail(judge, finding, "%s", why->detail.text);
    Scene *const scene = finding_scene(judge, finding, pos, pos);
    scene->obstacles = why->obstacles;
    scene->attackers = why->attackers;
    scene->arrows[0] = why->move;
    scene->arrow_count = why->has_move;
}

static void report_ambiguous(Judge *judge, uint32_t token, Counter counter, const Position *pos,
                             const Candidates *legal) {
    const size_t count = legal->count < MAX_ARROWS ? legal->count : MAX_ARROWS;
    Phrase readings = {""};
    for (size_t i = 0; i < count; i++) {
        const Move move = legal->moves[i];
        phrase_append(&readings, "%s%s (from %s on board %c)", phrase_joint(i, count, " or "),
                      san_of(pos, move).text, square_name(move.from).text,
                      board_letter(pos_board_at(pos, move.from)));
    }
    Finding *const finding =
        finding_add(judge, CODE_AMBIGUOUS_MOVE, place_of_ply(judge, token, counter),
                    "%s is ambiguous: it could be %s",
                    phrase_numbered(counter, written(judge, token).text).text, readings.text);
    finding_detail(judge, finding, "pieces on both boards count when a move is named");
    Scene *const scene = finding_scene(judge, finding, pos, pos);
    memcpy(scene->arrows, legal->moves, count * sizeof(Move));
    scene->arrow_count = (uint8_t)count;
}

void failure_of_move(Judge *judge, uint32_t token, Counter counter, const Position *pos,
                     const Resolution *resolution) {
    if (!resolution->known) {
        failure_of_letter(judge, token, counter, pos);
    } else if (resolution->legal.count) {
        report_ambiguous(judge, token, counter, pos, &resolution->legal);
    } else {
        Explanation why;
        reasons_explain_query(pos, &resolution->query, &why);
        report_illegal(judge, token, counter, pos, &why);
    }
}

void failure_of_pass(Judge *judge, uint32_t token, Counter counter, const Position *pos) {
    Explanation why = {.reason = REASON_LEAVES_CHECK, .attackers = pos_checkers(pos)};
    why.cause = phrase("%s cannot pass while in check from %s, on board %c", player_name(pos->turn),
                       phrase_pieces(pos, why.attackers).text,
                       board_letter(pos_board_at(pos, pos_king(pos, pos->turn))));
    report_illegal(judge, token, counter, pos, &why);
}

void failure_of_letter(Judge *judge, uint32_t token, Counter counter, const Position *pos) {
    const Token *const move = &judge->record->tokens[token];
    const LetterSet *const set = &judge->verdict.reading.letters;
    const bool piece_known = !move->letter || letters_piece(set, move->letter) != LETTER_UNKNOWN;
    Finding *const finding =
        finding_add(judge, CODE_SYNTAX, place_of_ply(judge, token, counter), "cannot read '%s': %s",
                    written(judge, token).text,
                    advice_on_letter(set, piece_known ? move->promotion : move->letter).text);
    finding_scene(judge, finding, pos, pos);
}

void failure_of_dispute(Judge *judge, uint32_t token, Counter counter, const Position *pos) {
    const Token *const move = &judge->record->tokens[token];
    Reading reading = judge->verdict.reading;
    Phrase readings = {""};
    MoveText previous = {""};
    for (size_t i = 0; i < LETTER_SET_COUNT; i++) {
        Resolution resolution;
        reading.letters = LETTER_SETS[i];
        resolve_move(pos, move, &reading, &resolution);
        if (judge->best_sets >> i & 1U && resolution.legal.count) {
            const MoveText san = san_of(pos, resolution.legal.moves[0]);
            if (strcmp(san.text, previous.text) != 0) {
                phrase_append(&readings, "%s%s in ", previous.text[0] ? ", or " : "", san.text);
            } else {
                phrase_append(&readings, "/");
            }
            phrase_append(&readings, "%s", LETTER_SETS[i].name);
            previous = san;
        }
    }
    Finding *const finding =
        finding_add(judge, CODE_AMBIGUOUS_MOVE, place_of_token(judge, token, counter.plies + 1),
                    "%s is ambiguous: it is %s; name the piece letters with --pieces",
                    phrase_numbered(counter, written(judge, token).text).text, readings.text);
    finding_scene(judge, finding, pos, pos);
}

void failure_of_junk(Judge *judge, uint32_t token, Counter counter, const Position *pos) {
    const Phrase advice = advice_on_junk(text_of(judge, token));
    Finding *const finding =
        finding_add(judge, CODE_SYNTAX, place_of_ply(judge, token, counter), "cannot read '%s': %s",
                    written(judge, token).text, advice.text);
    finding_scene(judge, finding, pos, pos);
}

void failure_of_gap(Judge *judge, uint32_t token, Counter counter, const Position *pos) {
    Finding *const finding =
        finding_add(judge, CODE_MISSING_MOVE, place_of_ply(judge, token, counter),
                    "%s's move %u is missing or unreadable", player_name(counter.side),
                    (unsigned)counter.number);
    finding_scene(judge, finding, pos, pos);
}

void failure_of_structure(Judge *judge, uint32_t token, Fault fault) {
    static const char *const MESSAGES[] = {
        [FAULT_UNCLOSED_COMMENT] = "this comment is never closed, so the moves after it are lost",
        [FAULT_UNCLOSED_VARIATION] = "this variation is never closed",
        [FAULT_UNCLOSED_REMARK] =
            "this parenthesis is never closed, so the moves after it are lost",
        [FAULT_STRAY_PARENTHESIS] = "this closing parenthesis has no variation to close",
        [FAULT_STRAY_BRACE] = "this closing brace has no comment to close",
        [FAULT_STRAY_BRACKET] = "this text in square brackets is no tag; a remark goes in braces",
        [FAULT_STRAY_MOVES] =
            "these moves stand outside the sheet's columns of moves, so they are not checked",
        [FAULT_OPEN_QUOTE] = "a quote in this operation is never closed",
    };
    Place place = place_of_token(judge, token, 0);
    if (fault == FAULT_BROKEN_TAG) {
        place.token = AT_HEADER;
        finding_add(judge, CODE_SYNTAX, place, "this tag cannot be read: %s",
                    advice_on_broken_tag(text_of(judge, token)).text);
        return;
    }
    finding_add(judge, fault == FAULT_UNCLOSED_COMMENT ? CODE_UNCLOSED_COMMENT : CODE_SYNTAX, place,
                "%s", MESSAGES[fault]);
}
