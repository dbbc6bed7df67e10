/* The parts of the judge, for each other. */
#ifndef ALICEPGN_RULES_JUDGE_PASSES_H
#define ALICEPGN_RULES_JUDGE_PASSES_H

#include "rules/judge/claims.h"
#include "rules/judge/phrase.h"
#include "rules/judge/replay.h"
#include "rules/judge/resolve.h"

/* findings.c. A returned pointer holds until the next finding is added. */
PRINTF_LIKE(4) Finding *finding_add(Judge *judge, Code code, Place place, const char *format, ...);
PRINTF_LIKE(3) void finding_detail(Judge *judge, Finding *finding, const char *format, ...);
Scene *finding_scene(Judge *judge, Finding *finding, const Position *before, const Position *shown);
/* Silences `code` on the move at `token`, or with AT_HEADER before the first move. */
void findings_allow(Judge *judge, int32_t token, Code code);
/* Silences, grades, sorts and counts. */
void findings_settle(Judge *judge);

#ifndef ALICEPGN_RULES_JUDGE_FINDINGS_H
#define ALICEPGN_RULES_JUDGE_FINDINGS_H
static inline bool judge_wants(const Judge *judge, Code pedantic_code) {
    return judge->options->pedantic & CODE_BIT(pedantic_code);
}

static inline Place place_of_token(const Judge *judge, uint32_t index, uint32_t ply) {
    const Token *const token = &judge->record->tokens[index];
    return (Place){token->start, token->end, (int32_t)index, ply};
}

static inline Phrase quoted_value(Judge *judge, const Tag *tag) {
    return phrase_quote(tag_value(judge->record, tag, &judge->scratch));
}

static inline Place place_of_tag(const Tag *tag) {
    return (Place){tag->start, tag->end, AT_HEADER, 0};
}
#endif

/* setup.c: the rules and the start position. False if the game is of another variant. */
bool setup_game(Judge *judge);
/* tags.c: the tags that decide nothing. */
void tags_check(Judge *judge);
/* letter_choice.c: replays the game, in the letter set that suits it if none was given. */
void letter_choice_replay(Judge *judge);
/* result.c. A game of another variant has its result read, but not judged. */
void result_read(Judge *judge);
void result_check(Judge *judge);

/* A move that has been played, with the positions around it. */
typedef struct {
    uint32_t token;
    Counter counter;
    const Position *before;
    const Position *after;
} Played;

/* claims.c */
void claims_check_move(Judge *judge, const Played *played, bool picked_by_mark);
/* A claim with no move to belong to is about the position as it stands. */
void claims_check_position(Judge *judge, uint32_t token, const Position *pos);
/* commands.c: [%allow] and [%fen] in a comment. `last` has no token before the first move, and
 * no positions where the line is not replayed. */
void embedded_commands_run(Judge *judge, uint32_t comment, const Played *last);
/* style.c: the pedantic notes on a played move. */
void style_check_move(Judge *judge, const Played *played);

/* failures.c: why a ply stops its line. `pos` is NULL where the line is not replayed. */
void failure_of_move(Judge *judge, uint32_t token, Counter counter, const Position *pos,
                     const Resolution *resolution);
void failure_of_letter(Judge *judge, uint32_t token, Counter counter, const Position *pos);
void failure_of_dispute(Judge *judge, uint32_t token, Counter counter, const Position *pos);
void failure_of_junk(Judge *judge, uint32_t token, Counter counter, const Position *pos);
void failure_of_gap(Judge *judge, uint32_t token, Counter counter, const Position *pos);
void failure_of_pass(Judge *judge, uint32_t token, Counter counter, const Position *pos);
void failure_of_structure(Judge *judge, uint32_t token, Fault fault);

#endif
