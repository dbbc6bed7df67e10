/* A move that is written exactly as its SAN needs no note, and most are. Of any other, the marks
 * and the spelling are compared with the SAN one by one. */
#include "rules/replay/style.h"

#include "parser/record/word.h"

static void note(Judge *judge, Code code, const Played *played, const char *what, const char *san) {
    if (judge_wants(judge, code)) {
        Finding *const finding =
            finding_add(judge, code, place_of_played(judge, played), "%s; export format writes %s",
                        what, phrase_numbered(played->counter, san).text);
        finding_scene(judge, finding, played->before, played->after);
    }
}

/* Compares with the SAN that makes the same claims, since false and missing ones have findings of
 * their own. Board marks and glyphs are fine. */
static bool is_standard(const Judge *judge, const Token *token, const Step *step) {
    const Slice text = token_text(judge->record, token);
    const Word word = word_read(text, false);
    MoveFacts facts = step->facts & (FACT_NEEDS_FILE | FACT_NEEDS_RANK);
    facts |= token->flags & SAYS_CAPTURE ? FACT_CAPTURE : 0;
    const bool bare_pawn_capture = step->move.piece == PAWN && step->facts & FACT_CAPTURE &&
                                   !(token->flags & SAYS_CAPTURE) && token->to < FILE_ONLY;
    facts |= bare_pawn_capture ? FACT_NEEDS_FILE : 0;
    for (size_t i = word.core_end; i < text.length; i++) {
        const bool mark = text.data[i] == '/' || (text.data[i - 1] == '/' && text.data[i] < 'a');
        if (!mark && !strchr("+#!?", text.data[i])) {
            return false;
        }
    }
    return !(token->flags & SAYS_DOUBLE_PLUS) &&
           slice_is((Slice){text.data, word.core_end},
                    san_text(step->move, facts, &NOTATION_SAN).text);
}

/* A SAN has two bytes or more. These five cover a short one without a branch, whereas memcmp must
 * wait for the bytes that were just stored, which took an eighth of a pedantic check. */
static bool is_same_move(Slice written, Slice san) {
    const size_t length = san.length;
    if (written.length != length || length > 5) {
        return slice_equal(written, san);
    }
    const char *const one = written.data;
    const char *const other = san.data;
    return !((one[0] ^ other[0]) | (one[1] ^ other[1]) | (one[length / 2] ^ other[length / 2]) |
             (one[length - 2] ^ other[length - 2]) | (one[length - 1] ^ other[length - 1]));
}

void style_check_move(Judge *judge, const Played *played, bool may_be_mate) {
    const Token *const token = &judge->record->tokens[played->token];
    const Step *const step = &judge->verdict.steps.items[played->token];
    MoveFacts facts = step->facts;
    if (may_be_mate && facts & FACT_CHECK && !movegen_any(played->after)) {
        facts |= FACT_MATE;
    }
    MoveText san;
    const size_t length = san_write(san.text, step->move, facts, &NOTATION_SAN);
    if (is_same_move(token_text(judge->record, token), (Slice){san.text, length})) {
        return;
    }
    if (facts & FACT_CAPTURE && !(token->flags & SAYS_CAPTURE)) {
        note(judge, CODE_UNMARKED_CAPTURE, played, "the capture is not marked", san.text);
    }
    if (facts & FACT_MATE && !(token->flags & (SAYS_MATE | SAYS_DOUBLE_PLUS))) {
        note(judge, CODE_UNMARKED_MATE, played, "the mate is not marked", san.text);
    } else if (facts & FACT_CHECK &&
               !(token->flags & (SAYS_CHECK | SAYS_MATE | SAYS_DOUBLE_PLUS))) {
        note(judge, CODE_UNMARKED_CHECK, played, "the check is not marked", san.text);
    }
    if (!is_standard(judge, token, step)) {
        note(judge, CODE_NON_STANDARD, played, "the spelling is not standard", san.text);
    }
}
