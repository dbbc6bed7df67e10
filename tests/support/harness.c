/* Reads text as the program does, and renders each game in one of its forms. */
#include "tests/support/harness.h"

#include "cli/import/import.h"
#include "cli/output/games/csv.h"
#include "cli/output/games/dump.h"
#include "cli/output/pages/page.h"
#include "cli/output/unicode.h"
#include "parser/dump_detect.h"
#include "parser/record/word.h"
#include "rules/archive/identity.h"
#include "rules/read/reader.h"
#include "rules/repair/apply.h"
#include "rules/verdict/walk.h"
#include "rules/write/pgn.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* These notes are about how the source was laid out, and no writer keeps them. */
static bool is_layout_note(Code code) {
    return code == CODE_TITLE_TEXT || code == CODE_PIECE_LETTERS;
}

/* By the manual's list of what keeps a valid game from being sound, not by the codes' traits. */
static bool is_sound_game(const Verdict *verdict) {
    static const Code DOUBTS[] = {CODE_UNREAD_MOVES,     CODE_SUSPECT_COMMENT, CODE_STRAY_ROWS,
                                  CODE_DOUBTFUL_LETTERS, CODE_FALSE_MATE,      CODE_FALSE_STALEMATE,
                                  CODE_WRONG_BOARD};
    bool is_sound = verdict->status == STATUS_VALID;
    for (size_t i = 0; i < COUNT_OF(DOUBTS); i++) {
        is_sound &= !code_set_has(&verdict->raised, DOUBTS[i]);
    }
    return is_sound;
}

static void render_tags(Buffer *out, const Record *record, Buffer *scratch) {
    for (uint32_t i = 0; i < record->tag_count; i++) {
        if (!(record->tags[i].flags & TAG_DUPLICATE)) {
            buffer_add(out, tag_name(record, &record->tags[i]));
            buffer_add_char(out, '=');
            buffer_add(out, tag_value(record, &record->tags[i], scratch));
            buffer_add_char(out, '\n');
        }
    }
    buffer_add_char(out, '\n');
}

static bool is_in_variation(const Record *record, const Finding *finding) {
    int depth = 0;
    for (uint32_t i = 0; i < record->token_count; i++) {
        const Token *const token = &record->tokens[i];
        if (token->start <= finding->place.start && finding->place.start < token->end) {
            return depth > 0;
        }
        depth += (token->kind == TOKEN_OPEN) - (token->kind == TOKEN_CLOSE);
    }
    return false;
}

static int compare_keys(const void *one, const void *other) {
    const uint64_t a = *(const uint64_t *)one;
    const uint64_t b = *(const uint64_t *)other;
    return (a > b) - (a < b);
}

/* A number that is not the one due belongs to a ply only if it is plain and just before it. */
static bool stands_alone(const Walk *walk) {
    const bool ply_follows =
        walk->index + 1 < walk->record->token_count && token_is_ply(walk->token + 1);
    return walk->renumbers && (walk->token->flags & TOKEN_RAW || !ply_follows);
}

/* Where the main line has stopped, no finding shows whether its numbers stand as the author had
 * them. */
static void render_unplayed_numbers(Buffer *out, const Game *game) {
    Walk walk;
    size_t plies = 0;
    walk_start(&walk, game->record, game->verdict, WALK_WRITTEN_NUMBERS);
    const Token *number = NULL;
    while (walk_next(&walk)) {
        const Token *const token = walk.token;
        if (token->kind == TOKEN_NUMBER || token->kind == TOKEN_OPEN ||
            token->kind == TOKEN_CLOSE) {
            number = token->kind == TOKEN_NUMBER && !stands_alone(&walk) ? token : NULL;

        } else if (token_is_ply(token) && !walk_in_variation(&walk)) {
            plies += !step_was_made(walk.step);
            if (plies > 1 && number && !number_is_blacks(token_text(game->record, number))) {
                buffer_printf(out, " %zu:%u.", plies, (unsigned)number->value);
            }
            number = NULL;
        }
    }
}

/* Export format has no tabs, but a stored identity counts one inside a date or a round. */
static void render_identity(Buffer *out, const Game *game, Buffer *scratch) {
    const Record *const record = game->record;
    Occasion occasion = identity_of_occasion(record, unicode_fold, scratch);
    identity_read_date(with_plain_spaces(record_value(record, TAG_DATE, scratch), scratch),
                       &occasion.parts[PART_YEAR]);
    identity_read_round(with_plain_spaces(record_value(record, TAG_ROUND, scratch), scratch),
                        &occasion.parts[PART_ROUND]);
    buffer_printf(out, " %016" PRIx64, identity_of_play(record, game->verdict));
    for (size_t part = 0; part < PART_COUNT; part++) {
        buffer_printf(out, ".%" PRIx32, occasion.parts[part]);
    }
}

static void render_findings(Buffer *out, const Game *game, const Trial *trial, Buffer *scratch) {
    const Verdict *const verdict = game->verdict;
    const bool is_sound = is_sound_game(verdict);
    uint64_t *const keys = calloc(verdict->findings.count + 1, sizeof *keys);
    size_t count = 0;
    for (size_t i = 0; i < verdict->findings.count; i++) {
        const Finding *const finding = &verdict->findings.items[i];
        if (!is_layout_note(finding->code) &&
            !(is_sound && code_set_has(&trial->corrected, finding->code)) &&
            !(is_sound && trial->skips_variations && is_in_variation(game->record, finding))) {
            keys[count++] =
                (uint64_t)finding->place.ply << 16 | finding->reason << 8 | finding->code;
        }
    }
    qsort(keys, count, sizeof *keys, compare_keys);
    buffer_add_text(out, STATUS_NAMES[verdict->status]);
    render_identity(out, game, scratch);
    for (size_t i = 0; i < count; i++) {
        buffer_printf(out, " %s/%u@%u", CODES[keys[i] & 0xff].name, (unsigned)(keys[i] >> 8 & 0xff),
                      (unsigned)(keys[i] >> 16));
    }
    render_unplayed_numbers(out, game);
    buffer_add_char(out, '\n');
    free(keys);
}

/* Some faults stop a replay that no edit can mend, such as a comment that is left open. */
static bool replays_as_read(const Record *record, const Verdict *verdict,
                            const Candidate *reading) {
    size_t ply = 0;
    Walk walk;
    for (walk_start(&walk, record, verdict, 0); walk_next_main_move(&walk); ply++) {
        if (ply == reading->plies || !move_equal(walk.step->move, reading->moves.items[ply].move)) {
            return false;
        }
    }
    return ply == reading->plies || (!verdict->replayed && !repair_is_needed(record, verdict));
}

static size_t count_comments(const Record *record) {
    size_t count = 0;
    for (uint32_t i = 0; i < record->token_count; i++) {
        count += record->tokens[i].kind == TOKEN_COMMENT;
    }
    return count;
}

/* The first game as PGN, with its best repair made. That must replay to the moves of the reading,
 * and lose no comment. */
static void render_repair(Buffer *out, const Game *game, const Trial *trial) {
    Repair repair = {0};
    RepairedRecord repaired = {0};
    Judge judge = {0};
    RepairLimits limits = REPAIR_USUAL_LIMITS;
    limits.width = 16;
    if (game->number == 1 && repair_is_needed(game->record, game->verdict) &&
        repair_find(&repair, game->record, game->verdict, NULL, limits) &&
        repair.candidates.count && repair_apply(&repaired, game->record, &repair, 0) &&
        judge_game(&judge, &repaired.record, &trial->options)) {
        pgn_write_game(out, &repaired.record, &judge.verdict, &trial->style, &trial->options);
        out->failed |=
            !replays_as_read(&repaired.record, &judge.verdict, repair.candidates.items) ||
            count_comments(&repaired.record) <
                count_comments(game->record) + repair.candidates.items[0].changes[0];
    }
    judge_free(&judge);
    repaired_record_free(&repaired);
    repair_free(&repair);
}

static void render(Buffer *out, Game *game, const Trial *trial) {
    const Record *const record = game->record;
    const Verdict *const verdict = game->verdict;
    bool is_partial = record->limit != LIMIT_NONE;
    Buffer scratch = {0};
    switch (trial->rendering) {
    case RENDER_PGN: pgn_write_game(out, record, verdict, &trial->style, &trial->options); break;
    case RENDER_CSV:
        is_partial |= csv_write_game(out, record, verdict, &trial->style, &trial->options);
        break;
    case RENDER_DUMP: dump_game(out, game, &(DumpStyle){.syntax = tree_json}, &scratch); break;
    case RENDER_PAGE: page_write_game(out, game, &scratch); break;
    case RENDER_STATUS: buffer_add_char(out, STATUS_NAMES[verdict->status][0]); break;
    case RENDER_CODES:
        for (size_t i = 0; i < verdict->findings.count; i++) {
            buffer_add_char(out, (char)verdict->findings.items[i].code);
        }
        break;
    case RENDER_FINDINGS: render_findings(out, game, trial, &scratch); break;
    case RENDER_TAGS: render_tags(out, record, &scratch); break;
    case RENDER_REPAIRS: render_repair(out, game, trial); break;
    case RENDER_MAIN_LINE: dump_positions(out, game, false, false); break;
    }
    if (trial->is_partial) {
        *trial->is_partial |= is_partial;
    }
    buffer_free(&scratch);
}

typedef struct {
    Slice rest;
    size_t piece_size;
} Source;

static Slice take_piece(Source *source, size_t most) {
    most = source->piece_size && source->piece_size < most ? source->piece_size : most;
    const Slice piece = {source->rest.data,
                         source->rest.length < most ? source->rest.length : most};
    source->rest = slice_from(source->rest, piece.length);
    return piece;
}

static size_t read_piece(void *source, char *out, size_t size) {
    const Slice piece = take_piece(source, size);
    memcpy(out, piece.data, piece.length);
    return piece.length;
}

/* The parts of a dump are not decoded, so they go straight into the reader's text. */
static void import_dump(Reader *reader, Source *source, const Trial *trial) {
    const Importer *const importer = dump_is_json(source->rest) ? &JSON_IMPORTER : &YAML_IMPORTER;
    Import import = {.read = read_piece, .context = source, .options = &trial->options};
    Imported imported;
    imported_start(&imported, (Location){1, 1});
    while (importer->next(&import, &imported)) {
    }
    buffer_add(&reader->text, buffer_slice(&imported.text));
    reader->finished = true;
    if (trial->is_refused) {
        *trial->is_refused = imported_has_stopped(&imported);
    }
    imported_free(&imported);
    if (import.state) {
        importer->free_state(import.state);
    }
}

Buffer harness_render(Slice bytes, Trial trial) {
    /* It is kept, as a worker keeps its own: its table of words is costly to make. */
    static Reader reader;
    trial.options.proof_nodes = 2000; /* a claim like "mate in 9" would take seconds */
    const ReadSettings settings = {.format = trial.format, .judge = trial.options};
    Source source = {bytes, trial.piece_size};
    Buffer out = {0};
    Game game;
    reader_start(&reader, &settings, "-");
    if (trial.format == FORMAT_PARTS) {
        import_dump(&reader, &source, &trial);
    }
    for (;;) {
        const ReadStatus status = reader_next(&reader, &game);
        if (status == READ_GAME) {
            render(&out, &game, &trial);
        } else if (status == READ_NEEDS_INPUT) {
            const Slice piece = take_piece(&source, SIZE_MAX);
            reader_feed(&reader, piece, !source.rest.length);
        } else {
            return out;
        }
    }
}

void harness_require_equal(const char *what, Buffer one, Buffer other) {
    if (!slice_equal(buffer_slice(&one), buffer_slice(&other))) {
        fprintf(stderr, "BROKEN: %s\n--- one\n%s\n--- other\n%s\n--- end\n", what,
                buffer_text(&one), buffer_text(&other));
        abort();
    }
    buffer_free(&one);
    buffer_free(&other);
}
