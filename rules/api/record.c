/* A record is a judged game, cut loose from its reader at the cost of one copy. Only the findings
 * are worked out at once, since their lines and columns need the text around the game. */
#include "rules/api/handles.h"
#include "rules/judge/judge.h"

#include <stdlib.h>

_Static_assert((int)ALICEPGN_INVALID == (int)STATUS_INVALID &&
                   (int)ALICEPGN_SKIPPED == (int)STATUS_SKIPPED,
               "verdicts are passed on by value");

/* Copies `size` bytes to `*room`, and moves that on. Returns the copy. */
static const void *copy_into(char **room, const void *bytes, size_t size) {
    char *const copy = *room;
    if (size) {
        memcpy(copy, bytes, size);
    }
    *room += size;
    return copy;
}

/* The tags, the tokens and the text follow the structure in one block, in the order of their
 * alignment. */
static alicepgn_record *copy_written(const Record *written) {
    const size_t tags = written->tag_count * sizeof(Tag);
    const size_t tokens = written->token_count * sizeof(Token);
    alicepgn_record *const record = malloc(sizeof *record + tags + tokens + written->text.length);
    if (!record) {
        return NULL;
    }
    char *room = (char *)(record + 1);
    *record = (alicepgn_record){.written = *written};
    record->written.tags = copy_into(&room, written->tags, tags);
    record->written.tokens = copy_into(&room, written->tokens, tokens);
    record->written.text.data = copy_into(&room, written->text.data, written->text.length);
    return record;
}

static bool list_findings(alicepgn_record *record, Game *game) {
    for (size_t i = 0; i < game->verdict->findings.count; i++) {
        const Report report = game_report(game, &game->verdict->findings.items[i]);
        const alicepgn_finding finding = {.severity = SEVERITY_NAMES[report.severity],
                                          .code = CODES[report.code].name,
                                          .reason = REASONS[report.reason].name,
                                          .message = report.message.data,
                                          .line = report.location.line,
                                          .column = report.location.column,
                                          .end_column = report.end_column,
                                          .ply = report.ply,
                                          .detail = report.detail.length ? report.detail.data : ""};
        if (!ARRAY_PUSH(record->findings, finding)) {
            return false;
        }
    }
    return true;
}

alicepgn_record *api_record_new(Game *game, Verdict *verdict, const JudgeOptions *options) {
    alicepgn_record *const record = copy_written(game->record);
    if (!record || !list_findings(record, game)) {
        alicepgn_record_free(record);
        return NULL;
    }
    record->options = *options;
    record->verdict = *verdict;
    *verdict = (Verdict){0};
    return record;
}

void alicepgn_record_free(alicepgn_record *record) {
    if (record) {
        api_game_free(&record->game);
        verdict_free(&record->verdict);
        free(record->findings.items);
        free(record);
    }
}

alicepgn_verdict alicepgn_record_verdict(const alicepgn_record *record) {
    return record ? (alicepgn_verdict)record->verdict.status : ALICEPGN_INVALID;
}

alicepgn_status alicepgn_record_game(alicepgn_record *record, const alicepgn_game **game) {
    if (game) {
        *game = NULL;
    }
    if (!record || !game) {
        return ALICEPGN_BAD_ARGUMENT;
    }
    if (!record->game.record && !api_game_fill(&record->game, record)) {
        api_game_free(&record->game);
        return ALICEPGN_NO_MEMORY;
    }
    *game = &record->game;
    return ALICEPGN_OK;
}
