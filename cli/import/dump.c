/* Turns each game of a dump into PGN, in four steps: load its document (dump_loader.c), check the
 * fields (dump_fields.c), write a trial text and replay it (dump_replay.c), and write the text that
 * is handed on (dump_to_pgn.c).
 *
 * The trial shows which fields disagree with the moves. Only those become claims in the final text,
 * so a sound game comes back as clean PGN, and a false field is judged like any other claim. The
 * trial also proves that the text is one closed game, whatever the dump's strings hold. */
#include "cli/import/dump.h"

#include "cli/import/dump_loader.h"
#include "cli/import/dump_replay.h"
#include "cli/import/dump_to_pgn.h"
#include "parser/parser.h"
#include "rules/judge/judge.h"

#include <stdlib.h>

struct DumpReader {
    Loader loader;
    Document document;
    JudgeOptions options;
    bool last_game_is_open; /* no result ends it */
    Imported trial;
    RecordList records;
    Judge judge;
    Buffer scratch;
};

DumpReader *dump_reader_new(DumpForm form, ImportRead *read, void *context,
                            const JudgeOptions *options) {
    DumpReader *const reader = calloc(1, sizeof *reader);
    if (!reader) {
        return NULL;
    }
    loader_start(&reader->loader, form, read, context);
    if (options) {
        reader->options = *options;
    }
    /* The trial needs only the replay, and these would cost a search. */
    reader->options.ignored |=
        CODE_BIT(CODE_FALSE_FORCED_MATE) | CODE_BIT(CODE_COOKED) | CODE_BIT(CODE_UNPROVED_MATE);
    return reader;
}

void dump_reader_free(DumpReader *reader) {
    loader_free(&reader->loader);
    free(reader->document.nodes.items);
    buffer_free(&reader->document.text);
    imported_free(&reader->trial);
    record_list_free(&reader->records);
    judge_free(&reader->judge);
    buffer_free(&reader->scratch);
    free(reader);
}

static bool field_is(const Document *document, Node *map, DumpField field, const char *value) {
    const Node *const node = dump_field(map, field);
    return node && slice_is(node_text(document, node), value);
}

/* Version 1.0 left out what it could not read or play, and kept only the finding about it. */
static const Node *find_stopping_finding(const Document *document, Node *game) {
    Node *const findings = dump_field(game, FIELD_FINDINGS);
    FOR_EACH_ITEM(finding, findings) {
        FOR_EACH_ITEM(field, finding) {
            const bool is_code = slice_is(node_key(document, field), "code");
            const Code code = is_code ? code_named(node_text(document, field)) : CODE_COUNT;
            if (code != CODE_COUNT && CODES[code].traits & CODE_ALWAYS_STOPS) {
                return field;
            }
        }
    }
    return NULL;
}

/* YAML has no closing bracket, so a dump that was cut short still parses. It shows as a game that
 * begins as `dump` writes it, lacks the fields after its moves, and stops in mid-line or mid-move.
 */
static const Node *find_cut(const DumpReader *reader, Node *game) {
    if (reader->loader.form != DUMP_FORM_YAML || !dump_field(game, FIELD_SCHEMA) ||
        !dump_field(game, FIELD_STATUS) || dump_field(game, FIELD_FINAL) ||
        dump_field(game, FIELD_FINDINGS)) {
        return NULL;
    }
    Node *const moves = dump_field(game, FIELD_MOVES);
    Node *const first = node_next(moves, NULL);
    Node *last = first;
    FOR_EACH_ITEM(move, moves) {
        last = move;
    }
    const bool in_mid_move =
        dump_field(first, FIELD_FEN) && dump_field(last, FIELD_PLY) && !dump_field(last, FIELD_FEN);
    const bool in_mid_line = reader->loader.ends_in_mid_line && reader->loader.parser.unread <= 1;
    return in_mid_move || in_mid_line ? last : NULL;
}

/* The place that shows the dump to lack some of the game; NULL if it is whole. */
static const Node *find_lack(const DumpReader *reader, Node *game) {
    const Document *const document = &reader->document;
    if (!dump_field(game, FIELD_MOVES)) {
        return game;
    }
    if (field_is(document, game, FIELD_WHOLE, "true")) {
        return NULL;
    }
    const Node *const stopping = find_stopping_finding(document, game);
    if (stopping) {
        return stopping;
    }
    if (field_is(document, game, FIELD_WHOLE, "false")) {
        return dump_field(game, FIELD_WHOLE);
    }
    /* Nothing is played of another variant, or from a position that cannot be read. */
    const bool was_dumped = dump_field(game, FIELD_FINDINGS) != NULL;
    if (was_dumped && !field_is(document, game, FIELD_STATUS, "valid") &&
        !node_next(dump_field(game, FIELD_MOVES), NULL) && !dump_field(game, FIELD_START)) {
        return dump_field(game, FIELD_MOVES);
    }
    return find_cut(reader, game);
}

static bool is_one_closed_game(const RecordList *list) {
    if (list->records.count != 1) {
        return false;
    }
    const Record *const record = list->records.items;
    bool has_result = false;
    for (uint32_t i = 0; i < record->token_count; i++) {
        if (record->tokens[i].flags & TOKEN_UNCLOSED) {
            return false;
        }
        has_result |= record->tokens[i].kind == TOKEN_RESULT;
    }
    return has_result || record->limit != LIMIT_NONE; /* past a limit, no tokens are kept */
}

/* Writes the trial text and parses it. */
static bool read_trial(DumpReader *reader, const PgnPlan *plan) {
    ParseState state = {.format = FORMAT_PGN};
    imported_free(&reader->trial);
    imported_start(&reader->trial, (Location){1, 1});
    dump_to_pgn(&reader->trial, &reader->document, plan);
    parser_read(&state, buffer_slice(&reader->trial.text), true, &reader->records);
    return !imported_has_failed(&reader->trial) && !reader->records.failed;
}

/* Leaves the trial's first game judged, if it has one. The dump's own text may hold the result, as
 * in `moves: [e4, d5, 1-0]`; if that is not what is wrong with it, the text is fenced in. */
static bool run_trial(DumpReader *reader, PgnPlan *plan) {
    Node *const game = reader->document.nodes.items;
    bool good = read_trial(reader, plan);
    if (good && !is_one_closed_game(&reader->records) && !dump_field(game, FIELD_RESULT)) {
        plan->omits_result = true;
        good = read_trial(reader, plan);
    }
    if (good && !is_one_closed_game(&reader->records)) {
        plan->omits_result = false;
        plan->fences_text = true;
        good = read_trial(reader, plan);
    }
    return good && (!reader->records.records.count ||
                    judge_game(&reader->judge, reader->records.records.items, &reader->options));
}

/* The first trial cannot know where the game starts. Returns whether the plan changed. */
static bool plan_start(const DumpReader *reader, PgnPlan *plan) {
    const Verdict *const verdict = &reader->judge.verdict;
    const Node *const start = dump_field(reader->document.nodes.items, FIELD_START);
    if (!reader->records.records.count || !verdict->has_start) {
        return false;
    }
    if (start && !plan->start_is_fen && !record_tag(reader->records.records.items, TAG_FEN) &&
        !dump_fen_is_of(node_text(&reader->document, start), &verdict->start)) {
        plan->start_is_fen = true;
        return true;
    }
    const Counter first = counter_at(&verdict->start);
    const bool changed = first.number != plan->first.number || first.side != plan->first.side;
    plan->first = first;
    return changed;
}

static bool plan_game(DumpReader *reader, PgnPlan *plan) {
    do {
        if (!run_trial(reader, plan)) {
            return false;
        }
    } while (plan_start(reader, plan));
    if (!reader->records.records.count) {
        return true;
    }
    const Record *const record = reader->records.records.items;
    const Verdict *const verdict = &reader->judge.verdict;
    dump_replay_compare(&reader->document, record, verdict, !plan->lacks_text, &reader->scratch);
    /* Bare moves that end in mate are sound without a result, and would be faulted for a "*". */
    Node *const game = reader->document.nodes.items;
    const bool is_open =
        !dump_field(game, FIELD_RESULT) || field_is(&reader->document, game, FIELD_RESULT, "*");
    plan->omits_result |= is_open && !record->tag_count && verdict->ending != ENDING_NONE;
    reader->last_game_is_open = plan->omits_result || record->limit != LIMIT_NONE;
    return !reader->scratch.failed;
}

bool dump_reader_next(DumpReader *reader, Imported *out) {
    if (!loader_next(&reader->loader, &reader->document, out) ||
        !dump_fields_check(&reader->document, out)) {
        return false;
    }
    PgnPlan plan = {.first = {.number = 1, .side = WHITE},
                    .needs_tag = reader->last_game_is_open,
                    .lacks_text = find_lack(reader, reader->document.nodes.items)};
    if (!plan_game(reader, &plan)) {
        out->failed = true;
        return false;
    }
    dump_to_pgn(out, &reader->document, &plan);
    return !imported_has_failed(out);
}
