/* When a dump is read back, each field that disagrees with the replay becomes a comment after its
 * move: {[%move d2d4]} for a `san` or `uci`, and {[%move captured queen]} for the others.
 * The claim is judged here, and so it is still false after the game has been converted. */
#include "rules/claims/dump_claims.h"

#include "parser/text/text.h"
#include "rules/resolve/resolve.h"

/* The value that a dump would give the field; NULL if there is no such field. */
static const char *true_value(const Position *before, const Move *move, Slice field) {
    const MoveFacts facts = move ? san_facts(before, *move) : 0;
    if (slice_is(field, "side")) {
        return color_name(before->turn);
    }
    if (slice_is(field, "check")) {
        return facts & FACT_CHECK ? "true" : "false";
    }
    if (slice_is(field, "captured")) {
        return facts & FACT_CAPTURE ? piece_name(move_captured(before, *move)) : "null";
    }
    if (slice_is(field, "promotion")) {
        const bool promotes = move && move->promotion != NO_PROMOTION;
        return promotes ? piece_name((Piece)move->promotion) : "null";
    }
    if (!slice_is(field, "from_board") && !slice_is(field, "to_board")) {
        return NULL;
    }
    if (!move) {
        return "null";
    }
    return (facts_from_board(facts) == BOARD_A) == slice_is(field, "from_board") ? "A" : "B";
}

/* CODE_COUNT if the text names the move, and its marks are true. "Bb5" may stand for "Bb5+". */
static Code judge_notation(const Position *before, const Move *move, Slice text) {
    if (!move) {
        return slice_is(text, "--") || slice_is(text, "0000") ? CODE_COUNT : CODE_WRONG_MOVE;
    }
    Token token;
    Move named;
    if (!resolve_english(before, text, &token, &named) || !move_equal(named, *move)) {
        return CODE_WRONG_MOVE;
    }
    const unsigned says = token.flags;
    const MoveFacts facts = san_facts(before, *move);
    if (says & SAYS_MATE && !(facts & FACT_MATE)) {
        return CODE_FALSE_MATE;
    }
    if (resolve_false_board(&token, &(Reading){.letters = *LETTERS_ENGLISH},
                            facts_from_board(facts))) {
        return CODE_WRONG_BOARD;
    }
    if (says & SAYS_CHECK && !(facts & FACT_CHECK)) {
        return CODE_FALSE_CHECK;
    }
    return says & SAYS_CAPTURE && !(facts & FACT_CAPTURE) ? CODE_FALSE_CAPTURE : CODE_COUNT;
}

/* The finding that the claim deserves, or CODE_COUNT. */
static Code judge_claim(const Position *before, const Move *move, Slice field, Slice stated) {
    stated = text_trim(stated);
    if (slice_is(field, "san") || slice_is(field, "uci")) {
        return judge_notation(before, move, stated);
    }
    const char *const truth = true_value(before, move, field);
    if (truth && slice_is_nocase(stated, truth)) {
        return CODE_COUNT;
    }
    return slice_ends_with_nocase(field, "_board") ? CODE_WRONG_BOARD : CODE_WRONG_MOVE;
}

bool dump_claim_holds(const Position *before, const Move *move, Slice field, Slice stated) {
    return judge_claim(before, move, field, stated) == CODE_COUNT;
}

static Phrase claim_words(const Position *before, const Move *move, Slice field, Slice stated) {
    const Phrase played =
        move ? phrase("%s (%s)", san_of(before, *move).text, san_text(*move, 0, &NOTATION_UCI).text)
             : phrase("a pass");
    const char *const truth = true_value(before, move, field);
    if (!truth) {
        return phrase("the move is stated to be '%s', but it is %s", phrase_quote(stated).text,
                      played.text);
    }
    return phrase("%s is stated to be '%s', but for %s it is %s", phrase_quote(field).text,
                  phrase_quote(stated).text, played.text, truth);
}

void dump_claim_check(Judge *judge, uint32_t comment, Slice arguments, const Played *last) {
    if (last->token == NO_TOKEN || !last->after) {
        return;
    }
    const Step *const step = &judge->verdict.steps.items[last->token];
    const Move *const move = step->state == STEP_PLAYED ? &step->move : NULL;
    Slice stated = arguments;
    Slice field = text_next_word(&stated);
    if (!true_value(last->before, move, field)) {
        field = slice_of("san");
        stated = arguments;
    }
    const Code code = judge_claim(last->before, move, field, stated);
    if (code != CODE_COUNT) {
        Finding *const finding =
            finding_add(judge, code, place_of_comment(judge, comment, last), "%s",
                        claim_words(last->before, move, field, text_trim(stated)).text);
        finding->in_prose = true;
        finding_scene(judge, finding, last->before, last->after);
    }
}
