/* `repair` lists the ways to mend each game that does not replay, or with --apply writes the games
 * with the repairs made. It first reads its input in silence to find the games that are two sheets
 * of one, and then handles each such pair where its first sheet stands. A tally ends the run. */
#include "cli/commands/commands.h"
#include "cli/output/escape.h"
#include "cli/output/games/repairs.h"
#include "cli/output/unicode.h"
#include "rules/repair/apply.h"
#include "rules/repair/partners.h"

#include <inttypes.h>

enum { CHUNK_SIZE = 4 << 10 }; /* small, as one search may take longer than reading a megabyte */

/* A single file with more games is an archive, whose games are not all kept for pairing. */
enum { MOST_SHEETS_IN_FILE = 5000 };

typedef struct {
    Partners partners;
    KeptInputs kept;     /* pipes, which could not otherwise be read twice */
    bool pairing_failed; /* for lack of memory */
    bool has_one_file;
    bool expects_pairs; /* so a sheet without a partner is worth a mention */
    RepairLimits limits;
    bool applies;
    bool in_place;
    atomic_uint_fast64_t broken; /* games that do not replay, or whose sheets differ */
    size_t candidates;           /* with --pick: how many the chosen game has */
    atomic_uint_fast64_t standings[STANDS_COUNT];
    Buffer disputed; /* the lines under the tally */
    Buffer unpaired;
} RepairCommand;

static SheetName name_of(const RepairCommand *command, const KeptSheet *sheet) {
    return (SheetName){index_text(&command->partners.files, sheet->file), sheet->number};
}

static void write_unchanged(Run *run, Job *job, Game *game) {
    const RepairCommand *const command = run->handler.state;
    run_print_findings(run, job, game);
    if (command->applies && !command->in_place && game->record->limit == LIMIT_NONE) {
        write_game(run, job, game, game->record, game->verdict);
    }
}

static void write_repaired(Run *run, Job *job, Game *game, const Repair *repair, size_t candidate) {
    if (!repair->candidates.items[candidate].edits[0].count) {
        write_unchanged(run, job, game);
        return;
    }
    RepairedRecord repaired = {0};
    Judge judge = {0};
    if (repair_apply(&repaired, game->record, repair, candidate) &&
        judge_game(&judge, &repaired.record, &run->options->reading.judge)) {
        const size_t start = job->out.length;
        write_game(run, job, game, &repaired.record, &judge.verdict);
        rewrite_game(run, job, game, start);
        run_recount(job, game->verdict, &judge.verdict);
        run_note(run, job, game, "repaired%s",
                 judge.verdict.status == STATUS_VALID
                     ? ""
                     : ", but it has other errors, which 'alicepgn check' shows in the output");
        if (repaired.marks) {
            run_note(run, job, game, "%u move%s marked [%%unconfirmed]: look at the paper",
                     (unsigned)repaired.marks, repaired.marks == 1 ? " is" : "s are");
        }
    } else {
        job->failed = true;
    }
    judge_free(&judge);
    repaired_record_free(&repaired);
}

static void list_repairs(Run *run, Job *job, Game *game, const Repair *repair,
                         const KeptSheet *second) {
    const SheetName name = second ? name_of(run->handler.state, second) : (SheetName){0};
    if (option_is(run->options, OPTION_FORMAT, "jsonl")) {
        repairs_write_json(&job->out, game, repair, second ? &name : NULL);
    } else {
        repairs_write_text(&job->out, game, repair, second ? &name : NULL, run->options->top != 0,
                           &job->work);
    }
}

static void handle_broken(Run *run, Job *job, Game *game, const Repair *repair,
                          const KeptSheet *second) {
    RepairCommand *const command = run->handler.state;
    const uint64_t pick = run->options->pick;
    command->broken++;
    if (pick) {
        command->candidates = repair->candidates.count;
        if (command->broken == 1 && pick <= repair->candidates.count) {
            write_repaired(run, job, game, repair, (size_t)pick - 1);
        }
    } else if (!command->applies) {
        list_repairs(run, job, game, repair, second);
    } else if (repair->certain) {
        write_repaired(run, job, game, repair, 0);
    } else {
        write_unchanged(run, job, game);
        run_note(run, job, game, "left as it is, as no repair is certain%s",
                 repair->candidates.count ? "; --pick N takes one that 'repair' lists" : "");
    }
}

/* A second sheet is written too unless the first stands for both, so that nothing is lost. */
static void write_second_sheet(Run *run, Job *job, Game *game, const KeptSheet *sheet) {
    static const char *const WORDS[] = {
        [SECOND_IS_MERGED] = "which is written for both",
        [SECOND_GOES_ON] = "and is written too, as it has more moves",
        [SECOND_HAS_RESULT] = "and is written too, as it has another result",
        [SECOND_HAS_NOTES] = "and is written too, as it has notes, names or a round of its own",
        [SECOND_IS_RIVAL] = "and is written too, as it is not certain which is right",
    };
    const RepairCommand *const command = run->handler.state;
    const SheetName first = name_of(command, sheet->partner);
    SecondSheetFate fate = SECOND_IS_MERGED;
    job->failed |= !repair_settle_second_sheet(&sheet->partner->line, &sheet->line,
                                               (size_t)run->options->pick, &fate);
    if (fate == SECOND_IS_MERGED && kept_sheet_knows_more(sheet)) {
        fate = SECOND_HAS_NOTES;
    }
    escape_terminal(buffer_cleared(&job->work), first.file);
    run_note(run, job, game, "is the second sheet of %s: game %" PRIu64 ", %s",
             buffer_text(&job->work), first.number, WORDS[fate]);
    if (fate == SECOND_IS_MERGED) {
        run_recount(job, game->verdict, &(Verdict){.status = STATUS_VALID});
        return;
    }
    Repair repair = {0};
    if (fate != SECOND_IS_RIVAL) {
        job->failed |= !repair_find(&repair, game->record, game->verdict, &sheet->partner->line,
                                    command->limits);
    }
    if (repair.certain && !job->failed) {
        write_repaired(run, job, game, &repair, 0);
    } else {
        write_unchanged(run, job, game);
    }
    repair_free(&repair);
}

/* The first sheet's listing covers both. But a game of the same file may be no second sheet at all,
 * so it keeps its own verdict, and its own object in JSON. */
static void list_second_sheet(Run *run, Job *job, Game *game, const KeptSheet *sheet) {
    const RepairCommand *const command = run->handler.state;
    Repair repair = {0};
    if (sheet->file != sheet->partner->file) {
        run_recount(job, game->verdict, &(Verdict){.status = STATUS_VALID});
    } else if (game->verdict->replayed) {
        run_print_findings(run, job, game);
    } else if (option_is(run->options, OPTION_FORMAT, "jsonl")) {
        job->failed |= !repair_find(&repair, game->record, game->verdict, &sheet->partner->line,
                                    command->limits);
        if (!job->failed) {
            list_repairs(run, job, game, &repair, sheet->partner);
        }
    }
    repair_free(&repair);
}

/* The warning stands at the first move that needs a look. */
static void warn_of_dispute(Run *run, Job *job, Game *game, const Repair *repair,
                            const SheetName *other) {
    Finding finding = {.place = {.token = AT_HEADER}, .code = CODE_SHEETS_DISAGREE};
    uint32_t at = repair->differences.count && !repair->certain ? repair->differences.items[0].at[0]
                                                                : UINT32_MAX;
    for (size_t i = repair->candidates.count ? repair->candidates.items[0].edits[0].count : 0;
         i-- > 0;) {
        const Edit *const edit = &repair->candidates.items[0].edits[0].items[i];
        at = edit->certain ? at : edit->at;
    }
    if (at < repair->sheet.entries.count) {
        const Token *const token = &game->record->tokens[repair->sheet.entries.items[at].source];
        finding.place = (Place){token->start, token->end, AT_HEADER, 0};
    }
    Buffer *const message = buffer_cleared(&job->work);
    buffer_printf(message, "the other sheet of this game, %.*s: game %" PRIu64 ", ",
                  (int)other->file.length, other->file.data, other->number);
    if (repair_results_differ(repair)) {
        buffer_printf(message, "has the result %s", outcome_text(repair->other->result));
    } else {
        buffer_add_text(message, "has other moves, and no reading of both is certain");
    }
    Report report = game_report(game, &finding);
    report.message = buffer_slice(message);
    run_report(run, job, report);
}

static GameStanding standing_of(const RepairCommand *command, const Game *game,
                                const Repair *repair) {
    if (!repair->other && command->expects_pairs) {
        return STANDS_UNPAIRED;
    }
    if (repair_is_disputed(repair)) {
        return STANDS_DISPUTED;
    }
    const Candidate *const best = repair->candidates.items;
    if (repair->certain && (best->changes[0] || best->changes[1])) {
        return STANDS_REPAIRED;
    }
    if (!game->verdict->replayed || (repair->differences.count && !repair->certain)) {
        return STANDS_IN_DOUBT;
    }
    return repair->other ? STANDS_AGREED : STANDS_SOUND;
}

static void count_standing(Run *run, Job *job, Game *game, const Repair *repair,
                           const KeptSheet *second) {
    RepairCommand *const command = run->handler.state;
    const GameStanding standing = standing_of(command, game, repair);
    const SheetName other = second ? name_of(command, second) : (SheetName){0};
    command->standings[standing]++;
    if (standing == STANDS_DISPUTED) {
        warn_of_dispute(run, job, game, repair, &other);
        job_take_turn(job);
        repairs_write_standing(&command->disputed, standing, game, &other, &job->work);
    } else if (standing == STANDS_UNPAIRED) {
        job_take_turn(job);
        repairs_write_standing(&command->unpaired, standing, game, NULL, &job->work);
    }
}

/* In place, no sheet can stand for another, so each is repaired by the light of the other. So too
 * if games are chosen from a file that has both, since the choice may take only one. */
static bool stands_alone(const Run *run, const KeptSheet *sheet) {
    const RepairCommand *const command = run->handler.state;
    return command->in_place ||
           (sheet->file == sheet->partner->file && !selection_takes_all(&run->options->selection));
}

static void repair_game(Run *run, Job *job, Game *game) {
    const RepairCommand *const command = run->handler.state;
    const KeptSheet *const sheet = partners_find(&command->partners, game);
    const bool is_second = sheet && kept_sheet_is_second(sheet);
    if (is_second && !stands_alone(run, sheet)) {
        if (command->applies) {
            write_second_sheet(run, job, game, sheet);
        } else {
            list_second_sheet(run, job, game, sheet);
        }
        return;
    }
    const KeptSheet *const second = sheet ? sheet->partner : NULL;
    const bool stops = !game->verdict->replayed && game->verdict->status != STATUS_SKIPPED;
    Repair repair = {0};
    if (!repair_find(&repair, game->record, game->verdict, second ? &second->line : NULL,
                     command->limits)) {
        job->failed = true;
    } else if (stops || repair.differences.count ||
               (repair_results_differ(&repair) && !command->applies)) {
        handle_broken(run, job, game, &repair, second);
    } else {
        write_unchanged(run, job, game);
    }
    if (!job->failed && game->verdict->status != STATUS_SKIPPED &&
        !(is_second && command->in_place)) {
        count_standing(run, job, game, &repair, second);
    }
    repair_free(&repair);
}

static bool can_pick(const Run *run, const RepairCommand *command) {
    return command->broken == 1 && run->options->pick <= command->candidates;
}

static bool end_file(Run *run, const Origin *origin, const Tally *tally) {
    const bool is_impossible = run->options->pick && !can_pick(run, run->handler.state);
    return is_impossible || rewrite_end(run, origin, tally);
}

static void finish_pick(Run *run, const RepairCommand *command) {
    const uint64_t broken = command->broken;
    if (can_pick(run, command)) {
        sink_release(&run->sink, slice_of(""));
        return;
    }
    run->trouble = true;
    if (broken == 0) {
        complain("--pick has nothing to choose from: no game needs a repair");
    } else if (broken > 1) {
        complain("--pick is for one game, but %" PRIu64 " need a repair; choose one with --game",
                 broken);
    } else {
        complain("--pick %" PRIu64 " is too high: the game has %zu candidate%s", run->options->pick,
                 command->candidates, command->candidates == 1 ? "" : "s");
    }
}

static bool is_archive(const RepairCommand *command) {
    return command->has_one_file && command->partners.sheets.count > MOST_SHEETS_IN_FILE;
}

static bool keep_sheet(void *state, Game *game) {
    RepairCommand *const command = state;
    command->pairing_failed |= !partners_add(&command->partners, game);
    return !command->pairing_failed && !is_archive(command);
}

static bool may_be_several_files(const Strings *paths) {
    return paths->count > 1 || is_folder(paths->items[0]);
}

static void pair_sheets_and_read(Run *run, RepairCommand *command) {
    const Inputs *const inputs = &run->options->inputs;
    const bool saw_all = read_silently(inputs, keep_sheet, command) || is_archive(command);
    if (command->pairing_failed || (!is_archive(command) && !partners_match(&command->partners))) {
        complain("out of memory");
        run->trouble = true;
        return;
    }
    const size_t paired = 2 * command->partners.pairs;
    command->expects_pairs = (paired && 2 * paired >= command->partners.sheets.count) ||
                             index_count(&command->partners.files) == 2;
    run_read(run, inputs);
    /* The run itself reports a file that cannot be read, unless only the first reading failed. */
    if (!saw_all && !run->total.lost && !run->trouble) {
        complain("the sheets could not be paired: out of memory, or an input changed");
        run->trouble = true;
    }
}

/* The tally is part of a listing. It must stay out of PGN and JSON, so there it is a message. */
static void write_tally(Run *run, RepairCommand *command) {
    const bool is_listing = !command->applies && !option_is(run->options, OPTION_FORMAT, "jsonl");
    Buffer *const out = is_listing ? &run->own.out : &run->own.err;
    uint64_t counts[STANDS_COUNT];
    for (size_t i = 0; i < STANDS_COUNT; i++) {
        counts[i] = command->standings[i];
    }
    if (is_listing && !command->broken) {
        buffer_add_text(out, "nothing to repair: every game replays\n");
    }
    if (command->expects_pairs || (command->broken && is_listing) ||
        (command->broken && tally_games(&run->total) > 1)) {
        repairs_write_tally(out, counts, command->expects_pairs);
        buffer_add(out, buffer_slice(&command->disputed));
        buffer_add(out, buffer_slice(&command->unpaired));
        out->failed |= command->disputed.failed || command->unpaired.failed;
    }
}

static RepairLimits limits_for(const Options *options) {
    RepairLimits limits = REPAIR_USUAL_LIMITS;
    const uint64_t top = options->pick ? options->pick : options->top;
    if (top) {
        limits.top = top < MOST_CANDIDATES ? (size_t)top : MOST_CANDIDATES;
    }
    return limits;
}

/* NULL if the options go together. */
static const char *conflict_in(const Options *options) {
    const Strings *const paths = &options->inputs.paths;
    const bool applies = option_given(options, OPTION_APPLY);
    if (options->pick && !applies) {
        return "--pick chooses the repair to write, so it needs --apply";
    }
    if (!option_given(options, OPTION_IN_PLACE)) {
        return NULL;
    }
    if (!applies) {
        return "--in-place writes the repairs, so it needs --apply";
    }
    if (option_given(options, OPTION_OUTPUT)) {
        return "give only one of --in-place and -o";
    }
    if (options->pick && paths->count && may_be_several_files(paths)) {
        return "--pick is for one game, so with --in-place it takes one file";
    }
    return NULL;
}

ExitCode command_repair(Options *options) {
    RepairCommand command = {.partners = {.fold = unicode_fold, .aliases = &options->aliases},
                             .limits = limits_for(options),
                             .applies = option_given(options, OPTION_APPLY),
                             .in_place = option_given(options, OPTION_IN_PLACE)};
    const char *const conflict = conflict_in(options);
    if (conflict) {
        return refuse_command(conflict);
    }
    if (command.in_place && !rewrite_check_paths(options)) {
        return EXIT_TROUBLE;
    }
    const Handler handler = {.state = &command,
                             .chunk_size = CHUNK_SIZE,
                             .holds_findings = true,
                             .keeps_games = command.applies,
                             .game = options->pick ? NULL : repair_game,
                             .collect = options->pick ? repair_game : NULL,
                             .file_begin = command.in_place ? rewrite_begin : NULL,
                             .file_end = command.in_place ? end_file : NULL};
    Run run;
    if (!run_start(&run, options, &handler)) {
        return EXIT_TROUBLE;
    }
    if (options->pick && !command.in_place) {
        sink_hold(&run.sink); /* until the pick proves possible */
    }
    command.has_one_file = !may_be_several_files(&options->inputs.paths);
    options->inputs.kept = &command.kept;
    pair_sheets_and_read(&run, &command);
    run_conclude(&run);
    const bool any_game = run.total.games[STATUS_VALID] || run.total.games[STATUS_INVALID];
    if (options->pick && !run.trouble) {
        finish_pick(&run, &command);
    } else if (any_game && !run.trouble && !option_given(options, OPTION_QUIET)) {
        write_tally(&run, &command);
    }
    buffer_free(&command.disputed);
    buffer_free(&command.unpaired);
    options->inputs.kept = NULL;
    kept_inputs_free(&command.kept);
    partners_free(&command.partners);
    return run_finish(&run);
}
