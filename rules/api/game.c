/* Copies a judged game into the plain structures and C strings that the header promises. */
#include "rules/api/handles.h"
#include "rules/verdict/walk.h"

#include <stdlib.h>

_Static_assert((int)ALICEPGN_INVALID == (int)STATUS_INVALID &&
                   (int)ALICEPGN_SKIPPED == (int)STATUS_SKIPPED,
               "verdicts are passed on by value");

void api_move_fill(ApiMove *out, Move move, MoveFacts facts, const Position *after) {
    out->san = san_text(move, facts, &NOTATION_SAN);
    out->uci = san_text(move, facts, &NOTATION_UCI);
    out->fen = fen_of(after);
    out->move = (alicepgn_move){out->san.text, out->uci.text, board_letter(facts_from_board(facts)),
                                out->fen.text};
}

static void keep_text(Buffer *texts, Slice text) {
    buffer_add(texts, text);
    buffer_add_char(texts, '\0');
}

/* The buffer may move while it grows, so the tags point into it only once it is whole. */
static bool fill_tags(alicepgn_game *out, const Record *record) {
    Buffer *const texts = buffer_cleared(&out->tag_texts);
    out->tags.count = 0;
    if (!ARRAY_RESERVE(out->tags, record->tag_count)) {
        return false;
    }
    for (uint32_t i = 0; i < record->tag_count; i++) {
        const Tag *const tag = &record->tags[i];
        if (!(tag->flags & TAG_DUPLICATE)) {
            const Slice value = tag_value(record, tag, &out->scratch);
            keep_text(texts, tag_name(record, tag));
            keep_text(texts, value);
            out->tags.items[out->tags.count++] = (alicepgn_tag){NULL, NULL, value.length};
        }
    }
    if (texts->failed || out->scratch.failed) {
        return false;
    }
    const char *next = texts->data;
    for (size_t i = 0; i < out->tags.count; i++) {
        alicepgn_tag *const tag = &out->tags.items[i];
        tag->name = next;
        tag->value = next + strlen(next) + 1;
        next = tag->value + tag->value_length + 1;
    }
    return true;
}

static bool fill_moves(alicepgn_game *out, const Game *game) {
    size_t played = 0;
    for (size_t i = 0; i < game->verdict->steps.count; i++) {
        played += game->verdict->steps.items[i].state == STEP_PLAYED;
    }
    out->moves.count = 0;
    if (!ARRAY_RESERVE(out->moves, played)) {
        return false;
    }
    Walk walk;
    walk_start(&walk, game->record, game->verdict, WALK_POSITIONS);
    while (walk_next_main_move(&walk)) {
        api_move_fill(&out->moves.items[out->moves.count++], walk.step->move, walk.step->facts,
                      &walk.line->now);
    }
    return true;
}

bool api_game_fill(alicepgn_game *out, Game *game) {
    const Verdict *const verdict = out->verdict = game->verdict;
    out->start = fen_of(&verdict->start);
    out->findings.count = 0;
    for (size_t i = 0; i < verdict->findings.count; i++) {
        const Report report = game_report(game, &verdict->findings.items[i]);
        const alicepgn_finding finding = {SEVERITY_NAMES[report.severity],
                                          CODES[report.code].name,
                                          REASONS[report.reason].name,
                                          report.message.data,
                                          report.location.line,
                                          report.location.column,
                                          report.end_column,
                                          report.ply};
        if (!ARRAY_PUSH(out->findings, finding)) {
            return false;
        }
    }
    return fill_tags(out, game->record) && fill_moves(out, game);
}

void api_game_free(alicepgn_game *game) {
    buffer_free(&game->tag_texts);
    buffer_free(&game->scratch);
    free(game->tags.items);
    free(game->moves.items);
    free(game->findings.items);
}

alicepgn_verdict alicepgn_game_verdict(const alicepgn_game *game) {
    return game ? (alicepgn_verdict)game->verdict->status : ALICEPGN_INVALID;
}

const char *alicepgn_game_result(const alicepgn_game *game) {
    return game ? outcome_text(verdict_result(game->verdict)) : NULL;
}

const char *alicepgn_game_ending(const alicepgn_game *game) {
    return game ? ending_name(game->verdict->ending) : NULL;
}

const char *alicepgn_game_start(const alicepgn_game *game) {
    return game && game->verdict->has_start ? game->start.text : NULL;
}

const alicepgn_tag *alicepgn_game_tag(const alicepgn_game *game, size_t index) {
    return game && index < game->tags.count ? &game->tags.items[index] : NULL;
}

const alicepgn_move *alicepgn_game_move(const alicepgn_game *game, size_t index) {
    return game && index < game->moves.count ? &game->moves.items[index].move : NULL;
}

const alicepgn_finding *alicepgn_game_finding(const alicepgn_game *game, size_t index) {
    return game && index < game->findings.count ? &game->findings.items[index] : NULL;
}
