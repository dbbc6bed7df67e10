/* The findings for text and moves that stop a line. The replay finds out that it cannot go on, and
 * the cause is worked out here, where only failures pay for it, in words and as a picture. */
#include "rules/replay/failures.h"

#include "parser/record/word.h"
#include "parser/text/text.h"
#include "rules/resolve/refusal.h"
#include "rules/verdict/advice.h"

static Slice text_of(Judge *judge, uint32_t index) {
    return token_line(judge->record, &judge->record->tokens[index], &judge->scratch);
}

/* A move is named without the words that follow it, such as "mate". */
static Phrase written(Judge *judge, uint32_t index) {
    const Slice text = text_of(judge, index);
    return phrase_quote(judge->record->tokens[index].kind == TOKEN_MOVE ? word_of_move(text)
                                                                        : text);
}

static Scene *report_refusal(Judge *judge, const Played *ply, Refusal refusal) {
    Finding *const finding =
        finding_add(judge, refusal.code, place_of_played(judge, ply), "%s", refusal.message);
    finding->reason = (uint8_t)refusal.reason;
    finding_detail(judge, finding, "%s", refusal.detail.text);
    return finding_scene(judge, finding, ply->before, ply->before);
}

static void report_illegal(Judge *judge, const Played *ply, const Explanation *why) {
    /* A pass is named as it is written back, whichever sign the source has for it. */
    const bool is_pass = judge->record->tokens[ply->token].kind == TOKEN_GAP;
    const Phrase name =
        phrase_numbered(ply->counter, is_pass ? "--" : written(judge, ply->token).text);
    Scene *const scene = report_refusal(judge, ply, refusal_of_illegal(ply->before, name, why));
    scene->obstacles = why->obstacles;
    scene->attackers = why->attackers;
    scene->arrows[0] = why->move;
    scene->arrow_count = why->has_move;
}

static void report_ambiguous(Judge *judge, const Played *ply, const Candidates *legal) {
    const size_t count = legal->count < MAX_ARROWS ? legal->count : MAX_ARROWS;
    const Phrase name = phrase_numbered(ply->counter, written(judge, ply->token).text);
    Scene *const scene = report_refusal(judge, ply, refusal_of_ambiguous(ply->before, name, legal));
    memcpy(scene->arrows, legal->moves, count * sizeof(Move));
    scene->arrow_count = (uint8_t)count;
}

static void report_pass(Judge *judge, const Played *ply) {
    const Position *const pos = ply->before;
    Explanation why = {.reason = REASON_LEAVES_CHECK, .attackers = pos_checkers(pos)};
    why.cause = phrase("%s cannot pass while in check from %s, on board %c", player_name(pos->turn),
                       phrase_pieces(pos, why.attackers).text,
                       board_letter(pos_board_at(pos, pos_king(pos, pos->turn))));
    report_illegal(judge, ply, &why);
}

static void report_unreadable(Judge *judge, const Played *ply, Phrase advice) {
    report_refusal(judge, ply, refusal_of_unreadable(written(judge, ply->token), advice));
}

static void report_dispute(Judge *judge, const Played *ply) {
    const Position *const pos = ply->before;
    const Token *const move = &judge->record->tokens[ply->token];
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
    Finding *const finding = finding_add(
        judge, CODE_AMBIGUOUS_MOVE, place_of_played(judge, ply),
        "%s is ambiguous: it is %s; name the piece letters with --pieces",
        phrase_numbered(ply->counter, written(judge, ply->token).text).text, readings.text);
    finding_scene(judge, finding, pos, pos);
}

static void report_move(Judge *judge, const Played *ply, const Resolution *resolution) {
    const LetterSet *const letters = &judge->verdict.reading.letters;
    const uint8_t unknown = resolve_unknown_letter(&judge->record->tokens[ply->token], letters);
    if (unknown || !ply->before) {
        report_unreadable(judge, ply, advice_on_letter(letters, unknown));
    } else if (resolution->legal.count) {
        report_ambiguous(judge, ply, &resolution->legal);
    } else {
        Explanation why;
        reasons_explain_query(ply->before, &resolution->query, &why);
        report_illegal(judge, ply, &why);
    }
}

void failure_of_ply(Judge *judge, const Played *ply, const Resolution *resolution,
                    bool in_main_line) {
    const TokenKind kind = (TokenKind)judge->record->tokens[ply->token].kind;
    if (kind == TOKEN_JUNK) {
        report_unreadable(judge, ply, advice_on_junk(text_of(judge, ply->token)));
    } else if (kind == TOKEN_GAP && in_main_line) {
        Finding *const finding =
            finding_add(judge, CODE_MISSING_MOVE, place_of_played(judge, ply),
                        "%s's move %u is missing or unreadable", player_name(ply->counter.side),
                        (unsigned)ply->counter.number);
        finding_scene(judge, finding, ply->before, ply->before);
    } else if (kind == TOKEN_GAP) {
        report_pass(judge, ply);
    } else if (ply->before && ply->token == judge->disputed_token) {
        report_dispute(judge, ply);
    } else {
        report_move(judge, ply, resolution);
    }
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
