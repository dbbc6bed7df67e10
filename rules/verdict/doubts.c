/* "1. e4 d5; 2. Ke5" is doubtful because of where its semicolon stands, and nothing of that is left
 * once the game is written. So each such finding is noted here, even a silenced one. The emitter
 * writes it as a raw comment, and that comment raises it again until a person removes it. */
#include "rules/verdict/doubts.h"

#include "rules/verdict/findings.h"

static const struct {
    Code code;
    const char *message;
} DOUBTS[COMMENT_STYLE_COUNT] = {
    [DOUBT_UNREAD_MOVES] =
        {CODE_UNREAD_MOVES,
         "text here looked like part of a game in the source, and is not checked"},
    [DOUBT_SUSPECT_COMMENT] = {CODE_SUSPECT_COMMENT,
                               "a comment here had probably lost its closing brace in the source; "
                               "moves in it are not checked"},
    [DOUBT_STRAY_ROWS] =
        {CODE_STRAY_ROWS,
         "cells here belonged to no score sheet in the source, and are not checked"},
    [DOUBT_MISSING_RESULT] = {CODE_MISSING_RESULT,
                              "the source of this game had no result, so it may be cut off"},
};

Code doubt_code(CommentStyle style) {
    return DOUBTS[style].code;
}

const char *doubt_message(CommentStyle style) {
    return DOUBTS[style].message;
}

void doubts_report(Judge *judge, uint32_t index) {
    const CommentStyle style = (CommentStyle)judge->record->tokens[index].detail;
    finding_add(judge, DOUBTS[style].code, place_of_token(judge, index, 0), "%s",
                DOUBTS[style].message);
}

/* The [%unread] of version 1.1 is its own carrier. */
CommentStyle doubt_style_of(const Finding *finding) {
    CommentStyle style = finding->in_prose ? COMMENT_STYLE_COUNT : DOUBT_UNREAD_MOVES;
    while (style < COMMENT_STYLE_COUNT && DOUBTS[style].code != finding->code) {
        style++;
    }
    return style;
}

bool finding_is_doubt(const Finding *finding) {
    return doubt_style_of(finding) != COMMENT_STYLE_COUNT;
}
