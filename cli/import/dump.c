/* Turns each game of a dump into parts for the parser, in four steps: load its document
 * (dump_loader.c), check the fields (dump_fields.c), replay its moves and compare the other fields
 * with them (dump_replay.c), and write the parts that are handed on (dump_to_parts.c).
 *
 * Only the fields that disagree with the moves become claims. So a sound game comes back clean, and
 * a false field is judged like any other claim. */
#include "cli/import/import.h"

#include "cli/import/dump_loader.h"
#include "cli/import/dump_to_parts.h"
#include "parser/parser.h"
#include "parser/text/invariant.h"
#include "rules/judge/judge.h"

#include <stdlib.h>

typedef struct {
    Loader loader;
    Document document;
    JudgeOptions options;

    Imported trial;
    RecordList records;
    Judge judge;
    Buffer scratch;
} DumpReader;

static DumpReader *new_reader(const Import *import, bool is_json) {
    DumpReader *const reader = calloc(1, sizeof *reader);
    if (!reader) {
        return NULL;
    }
    loader_start(&reader->loader, is_json, import->read, import->context);
    if (import->options) {
        reader->options = *import->options;
    }
    /* The trial needs only the replay, and these would cost a search. */
    for (Code code = 0; code < CODE_COUNT; code++) {
        if (code_has_trait(code, CODE_NEEDS_PROOF)) {
            code_set_add(&reader->options.ignored, code);
        }
    }
    return reader;
}

static void free_reader(void *state) {
    DumpReader *const reader = state;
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

/* The `code` of the first of the dump's own findings that has the trait; or NULL. */
static const Node *find_finding(const Document *document, Node *game, unsigned trait) {
    Node *const findings = dump_field(game, FIELD_FINDINGS);
    FOR_EACH_ITEM(finding, findings) {
        FOR_EACH_ITEM(field, finding) {
            const bool is_code = slice_is(node_key(document, field), "code");
            const Code code = is_code ? code_named(node_text(document, field)) : CODE_COUNT;
            if (code != CODE_COUNT && code_has_trait(code, trait)) {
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
    if (reader->loader.is_json || !dump_field(game, FIELD_SCHEMA) ||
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
    /* Version 1.0 left out what it could not read or play, and kept only the finding about it. */
    const Node *const stopping = find_finding(document, game, CODE_ALWAYS_STOPS);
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

/* Leaves the game judged as its moves alone have it. False if memory ran out. */
static bool replay(DumpReader *reader, const PartsPlan *plan) {
    ParseState state = {.format = FORMAT_PARTS};
    imported_free(&reader->trial);
    imported_start(&reader->trial, (Location){1, 1});
    dump_to_parts(&reader->trial, &reader->document, plan);
    parser_read(&state, buffer_slice(&reader->trial.text), true, &reader->records);
    if (imported_has_failed(&reader->trial) || reader->records.failed) {
        return false;
    }
    INVARIANT(reader->records.records.count == 1);
    return judge_game(&reader->judge, reader->records.records.items, &reader->options);
}

/* Without a FEN tag, a `start` that is not the usual one sets the position up. */
static bool start_is_fen(const DumpReader *reader) {
    const Verdict *const verdict = &reader->judge.verdict;
    const Node *const start = dump_field(reader->document.nodes.items, FIELD_START);
    return start && verdict->has_start && !record_tag(reader->records.records.items, TAG_FEN) &&
           !dump_fen_is_of(node_text(&reader->document, start), &verdict->start);
}

static bool find_false_fields(DumpReader *reader, PartsPlan *plan) {
    if (!replay(reader, plan)) {
        return false;
    }
    plan->start_is_fen = start_is_fen(reader);
    if (plan->start_is_fen && !replay(reader, plan)) {
        return false;
    }
    dump_replay_compare(&reader->document, reader->records.records.items, &reader->judge.verdict,
                        !plan->lacks_text, &reader->scratch);
    return !reader->scratch.failed;
}

static bool import_game(Import *import, bool is_json, Imported *out) {
    DumpReader *const reader = import->state ? import->state : new_reader(import, is_json);
    import->state = reader;
    if (!reader) {
        out->failed = true;
        return false;
    }
    Document *const document = &reader->document;
    if (!loader_next(&reader->loader, document, out) || !dump_fields_check(document, out)) {
        return false;
    }
    Node *const game = document->nodes.items;
    PartsPlan plan = {.lacks_text = find_lack(reader, game)};
    plan.suspects_comments =
        find_finding(document, game, CODE_SUSPECTS_COMMENT) &&
        !slice_contains_nocase(buffer_slice(&document->text), "{[%raw suspect-comment]");
    if (!find_false_fields(reader, &plan)) {
        out->failed = true;
        return false;
    }
    dump_to_parts(out, document, &plan);
    return !imported_has_failed(out);
}

static bool import_yaml(Import *import, Imported *out) {
    return import_game(import, false, out);
}

static bool import_json(Import *import, Imported *out) {
    return import_game(import, true, out);
}

const Importer YAML_IMPORTER = {FORMAT_PARTS, .next = import_yaml, .free_state = free_reader};
const Importer JSON_IMPORTER = {FORMAT_PARTS, .next = import_json, .free_state = free_reader};
