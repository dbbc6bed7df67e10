#include "cli/commands/commands.h"
#include "cli/output/games/repairs.h"
#include "rules/archive/names.h"

#include <stdlib.h>

enum { CHUNK_SIZE = 4 << 10, USUAL_TOP = 5, NODES = 20000000 };

/* The games of the second file, to be found by their players and round, or else by their order. */
typedef struct {
    ARRAY(WrittenLine) sheets;
    ARRAY(bool) named;
    Index keys;
    ARRAY(size_t) sheet_of_key; /* INDEX_NONE where several games have the key */
    bool given;
    atomic_uint_fast64_t broken;
} OtherSheets;

/* False if the game does not name its players. */
static bool make_key(Buffer *key, const Record *record, Buffer *scratch) {
    buffer_cleared(key);
    for (TagId id = TAG_ROUND; id <= TAG_BLACK; id++) {
        const Slice value = record_value(record, id, scratch);
        if (id != TAG_ROUND && !name_is_known(value)) {
            return false;
        }
        name_key(key, name_is_known(value) ? value : slice_of(""));
        buffer_add_char(key, '\n');
    }
    return true;
}

static void keep_other_sheet(Run *run, Job *job, Game *game) {
    OtherSheets *const others = run->handler.state;
    const bool named = make_key(&job->scratch[0], game->record, &job->scratch[1]);
    job_take_turn(job);
    if (!ARRAY_PUSH(others->named, named) || !ARRAY_PUSH(others->sheets, (WrittenLine){0}) ||
        !ARRAY_RESERVE(others->sheet_of_key, 1)) {
        job->failed = true;
        return;
    }
    job->failed |= !written_line_read(&others->sheets.items[others->sheets.count - 1], game->record,
                                      game->verdict);
    const size_t key =
        named ? index_add(&others->keys, buffer_slice(&job->scratch[0])) : INDEX_NONE;
    job->failed |= others->keys.failed;
    if (key != INDEX_NONE) {
        const bool is_new = key == others->sheet_of_key.count;
        others->sheet_of_key.count += is_new;
        others->sheet_of_key.items[key] = is_new ? others->sheets.count - 1 : INDEX_NONE;
    }
}

static const WrittenLine *find_other_sheet(const Run *run, Job *job, const Game *game) {
    const OtherSheets *const others = run->handler.state;
    const bool named = make_key(&job->scratch[0], game->record, &job->scratch[1]);
    const size_t key =
        named ? index_find(&others->keys, buffer_slice(&job->scratch[0])) : INDEX_NONE;
    if (key != INDEX_NONE && others->sheet_of_key.items[key] != INDEX_NONE) {
        return &others->sheets.items[others->sheet_of_key.items[key]];
    }
    const bool in_order = game->number <= others->sheets.count &&
                          (key != INDEX_NONE || !named || !others->named.items[game->number - 1] ||
                           others->sheets.count == 1);
    if (!in_order) {
        run_note(run, job, game, "the other file has no sheet of this game");
    }
    return in_order ? &others->sheets.items[game->number - 1] : NULL;
}

/* The counts so far hold the game as it was read; what decides the exit is the game as written. */
static void recount(Job *job, const Verdict *before, const Verdict *after) {
    job->tally.games[before->status]--;
    job->tally.games[after->status]++;
    for (size_t i = 0; i < SEVERITY_COUNT; i++) {
        job->tally.findings[i] += (uint64_t)after->counts[i] - before->counts[i];
    }
}

static void write_repaired(const Run *run, Job *job, const Game *game, const WrittenLine *sheet,
                           const Theory *theory) {
    PatchedRecord patched = {0};
    Judge judge = {0};
    if (repair_apply(game->record, sheet, theory, &patched) &&
        judge_game(&judge, &patched.record, &run->options->judge)) {
        write_game_as_pgn(run, job, &patched.record, &judge.verdict);
        recount(job, game->verdict, &judge.verdict);
        run_note(run, job, game, "repaired%s",
                 judge.verdict.status == STATUS_VALID
                     ? ""
                     : ", but it has other errors, which 'alicepgn check' shows in the output");
    } else {
        job->failed = true;
    }
    judge_free(&judge);
    patched_record_free(&patched);
}

static void write_outcome(Run *run, Job *job, Game *game, const WrittenLine *sheet,
                          const Repairs *repairs) {
    OtherSheets *const others = run->handler.state;
    const bool listed = (!game->verdict->replayed && game->verdict->status != STATUS_SKIPPED) ||
                        sheet->differences.count;
    others->broken += listed;
    if (!option_given(run->options, OPTION_APPLY) && listed) {
        if (option_is(run->options, OPTION_FORMAT, "jsonl")) {
            repairs_write_json(&job->out, game, sheet, repairs);
        } else {
            repairs_write_text(&job->out, game, sheet, repairs);
        }
        return;
    }
    if (repairs->certain && repairs->candidates.items[0].edit_count) {
        write_repaired(run, job, game, sheet, &repairs->candidates.items[0]);
        return;
    }
    run_print_findings(run, job, game);
    if (listed && !repairs->certain) {
        run_note(run, job, game, "left as it is, as no repair is certain");
    }
    if (option_given(run->options, OPTION_APPLY) && game->record->limit == LIMIT_NONE) {
        write_game_as_pgn(run, job, game->record, game->verdict);
    }
}

static void repair_game(Run *run, Job *job, Game *game) {
    const OtherSheets *const others = run->handler.state;
    const bool needed = repair_is_needed(game->record, game->verdict);
    const bool comparable = others->given && (needed || game->verdict->replayed);
    const WrittenLine *const other = comparable ? find_other_sheet(run, job, game) : NULL;
    const RepairLimits limits = {run->options->top ? (size_t)run->options->top : USUAL_TOP, NODES,
                                 MAX_SLIPS};
    WrittenLine sheet = {0};
    Repairs repairs = {0};
    if (needed || other) {
        job->failed |=
            !written_line_read(&sheet, game->record, game->verdict) ||
            (other && !written_line_align(&sheet, other)) ||
            ((needed || sheet.differences.count) && !repair_search(&sheet, limits, &repairs));
    }
    if (!job->failed) {
        write_outcome(run, job, game, &sheet, &repairs);
    }
    repairs_free(&repairs);
    written_line_free(&sheet);
}

/* Every game is read, so that order can pair them, and none counts towards the exit code. */
static void read_other_sheets(Run *run, Options *options) {
    const Options chosen = *options;
    const Handler handler = run->handler;
    Inputs second = options->inputs;
    second.paths = (Strings){options->inputs.paths.items + 1, 1, 1};
    options->first_game = 0;
    options->last_game = UINT64_MAX;
    options->given[OPTION_ONLY] = false;
    run->handler =
        (Handler){.state = handler.state, .holds_findings = true, .game = keep_other_sheet};
    run_read(run, &second);
    run->total = (Tally){.lost = run->total.lost};
    run->handler = handler;
    *options = chosen;
}

ExitCode command_repair(Options *options) {
    OtherSheets others = {.given = options->inputs.paths.count == 2};
    const bool applies = option_given(options, OPTION_APPLY);
    Run run;
    if (options->inputs.paths.count > 2) {
        complain("repair takes one file, or two with both players' sheets of the same games");
        return EXIT_TROUBLE;
    }
    if (!run_start(&run, options,
                   &(Handler){.state = &others,
                              .chunk_size = CHUNK_SIZE,
                              .holds_findings = true,
                              .keeps_games = applies,
                              .game = repair_game})) {
        return EXIT_TROUBLE;
    }
    if (others.given) {
        read_other_sheets(&run, options);
        options->inputs.paths.count = 1;
    }
    if (!run.trouble) {
        run_read(&run, &options->inputs);
    }
    run_conclude(&run);
    if (!others.broken && !applies && !option_is(options, OPTION_FORMAT, "jsonl") &&
        !option_given(options, OPTION_QUIET) &&
        run.total.games[STATUS_VALID] + run.total.games[STATUS_INVALID]) {
        buffer_add_text(&run.own.out, "nothing to repair: every game replays\n");
    }
    for (size_t i = 0; i < others.sheets.count; i++) {
        written_line_free(&others.sheets.items[i]);
    }
    free(others.sheets.items);
    free(others.named.items);
    free(others.sheet_of_key.items);
    index_free(&others.keys);
    return run_finish(&run);
}
