#include "cli/run/known.h"

#include "cli/output/path_text.h"
#include "cli/output/unicode.h"
#include "cli/run/baseline_file.h"
#include "cli/run/run.h"
#include "rules/verdict/listing.h"

#include <stdlib.h>
#include <sys/stat.h>

static bool updates(const KnownFindings *known) {
    return option_given(known->options, OPTION_UPDATE_BASELINE);
}

/* Replaces the full path in `scratch` by the file's own, so that a link is not taken for a copy. A
 * link out of the baseline's folder keeps its name, which is the same on every machine. */
static void follow_links(KnownFindings *known, const char *path) {
    char real[PATH_SIZE];
    if (realpath(path, real) && path_is_under(slice_of(real), buffer_slice(&known->folder))) {
        buffer_add_text(buffer_cleared(&known->scratch), real);
    }
}

/* The number of the file's name, as the baseline spells it. */
static uint32_t file_number(KnownFindings *known, const char *path) {
    Buffer name = {0};
    path_make_full(buffer_cleared(&known->scratch), buffer_slice(&known->working_folder),
                   slice_of(path));
    follow_links(known, path);
    path_make_relative(&name, buffer_slice(&known->folder), buffer_slice(&known->scratch));
    const Slice text = strcmp(path, "-") == 0 ? slice_of(path) : buffer_slice(&name);
    const uint32_t number = baseline_text(&known->baseline, text);
    known->baseline.failed |= name.failed || known->scratch.failed;
    buffer_free(&name);
    return number;
}

static const char *full_path(const KnownFindings *known, Buffer *path, uint32_t file) {
    path_make_full(buffer_cleared(path), buffer_slice(&known->folder),
                   index_text(&known->baseline.texts, file));
    return buffer_text(path);
}

static FindingKey key_of(KnownFindings *known, uint64_t game, Code code, uint32_t ply) {
    return (FindingKey){game, ply, baseline_text(&known->baseline, slice_of(CODES[code].name))};
}

static uint64_t identity(KnownFindings *known, const Game *game) {
    return identity_of_game(game->record, game->verdict, unicode_fold, &known->scratch);
}

static bool sight_findings(void *state, Game *game) {
    KnownFindings *const known = state;
    const Verdict *const verdict = game->verdict;
    if (!verdict->findings.count) {
        return true;
    }
    const uint64_t hash = identity(known, game);
    const uint32_t file = file_number(known, game->file);
    const Findings *const all =
        verdict->all_findings.count ? &verdict->all_findings : &verdict->findings;
    for (size_t i = 0; i < all->count; i++) {
        const Finding *const finding = &all->items[i];
        baseline_sight(&known->baseline,
                       key_of(known, hash, (Code)finding->code, finding->place.ply), file);
    }
    return !known->baseline.failed;
}

static void look_at_file(void *context, Baseline *baseline, uint32_t file) {
    KnownFindings *const known = context;
    Buffer path = {0};
    const char *name = full_path(known, &path, file);
    if (!path.failed && S_ISREG(stamp_of_holder(name).st_mode)) {
        Inputs inputs = known->options->inputs;
        inputs.paths = (Strings){&name, 1, 1};
        read_silently(&inputs, sight_findings, known);
    }
    baseline->failed |= path.failed;
    buffer_free(&path);
}

static bool read_entries(KnownFindings *known) {
    known->stamp = stamp_of(known->path);
    if (!baseline_file_read(&known->baseline, known->path, updates(known))) {
        return false;
    }
    baseline_ready(&known->baseline, look_at_file, known);
    return true;
}

bool known_start(KnownFindings *known, const Options *options) {
    known->options = options;
    known->path = options->values[OPTION_BASELINE];
    if (!known->path) {
        return true;
    }
    path_working_folder(&known->working_folder);
    path_make_full(&known->folder, buffer_slice(&known->working_folder),
                   path_folder(slice_of(known->path)));
    known->baseline.failed = known->working_folder.failed || known->folder.failed;
    return read_entries(known);
}

/* Notes fail nothing, so they are not recorded. */
static bool is_known(KnownFindings *known, BaselineEntry entry, Severity severity) {
    if (severity == SEVERITY_NOTE) {
        return false;
    }
    const bool met = baseline_meet(&known->baseline, entry.key, entry.file);
    if (updates(known)) {
        known->baseline.failed |= !ARRAY_PUSH(known->found, entry);
    }
    known->count += met || updates(known);
    return met || updates(known);
}

/* "Ada Example - Bo Sample, round 3". It leaves out the game's number, which changes as games move.
 */
static uint32_t title_number(KnownFindings *known, const Game *game) {
    report_game_title(buffer_cleared(&known->scratch), 0, game->record);
    Slice title = buffer_slice(&known->scratch);
    text_next_item(&title, ',');
    return baseline_text(&known->baseline, text_trim(title));
}

void known_remove_findings(KnownFindings *known, const Game *game, Verdict *verdict) {
    const uint64_t hash = identity(known, game);
    BaselineEntry entry = {.file = file_number(known, game->file)};
    size_t kept = 0;
    if (updates(known)) {
        entry.title = title_number(known, game);
    }
    listing_restore(verdict);
    for (size_t i = 0; i < verdict->findings.count; i++) {
        const Finding finding = verdict->findings.items[i];
        entry.key = key_of(known, hash, (Code)finding.code, finding.place.ply);
        if (is_known(known, entry, (Severity)finding.severity)) {
            verdict->counts[finding.severity]--;
        } else {
            verdict->findings.items[kept++] = finding;
        }
    }
    verdict->findings.count = kept;
    listing_shorten(verdict);
    known->baseline.failed |= verdict->words.failed;
}

bool known_has_report(KnownFindings *known, const Report *report) {
    if (CODES[report->code].traits & CODE_ALWAYS_STOPS || report->code == CODE_NO_GAMES) {
        return false; /* a file that was not read is never accepted */
    }
    const BaselineEntry entry = {.key = key_of(known, 0, report->code, 0),
                                 .file = file_number(known, report->file),
                                 .title = baseline_text(&known->baseline, slice_of(""))};
    return is_known(known, entry, report->severity);
}

void known_cover_file(KnownFindings *known, const char *path) {
    baseline_cover(&known->baseline, file_number(known, path));
}

static bool is_under_an_input(const KnownFindings *known, Slice file, Buffer *input) {
    const Strings *const paths = &known->options->inputs.paths;
    for (size_t i = 0; i < paths->count; i++) {
        path_make_full(buffer_cleared(input), buffer_slice(&known->working_folder),
                       slice_of(paths->items[i]));
        if (path_is_under(file, buffer_slice(input))) {
            return true;
        }
    }
    return false;
}

/* A file that is gone from a folder that was searched has lost its findings too. */
static void cover_deleted_files(KnownFindings *known) {
    Baseline *const baseline = &known->baseline;
    Buffer path = {0};
    for (size_t i = 0; i < baseline->entries.count; i++) {
        const BaselineEntry *const entry = &baseline->entries.items[i];
        if (entry->state == ENTRY_UNSEEN && !baseline_is_fixed(baseline, entry) &&
            !slice_is(index_text(&baseline->texts, entry->file), "-") &&
            !stamp_of(full_path(known, &path, entry->file)).st_mode &&
            is_under_an_input(known, buffer_slice(&path), &known->scratch)) {
            baseline_cover(baseline, entry->file);
        }
    }
    baseline->failed |= path.failed || known->scratch.failed;
    buffer_free(&path);
}

/* Whether a game repeats another depends on files that a run over only some may not have read. */
static void spare_duplicates(KnownFindings *known) {
    const Strings *const paths = &known->options->inputs.paths;
    const FindingKey duplicate = key_of(known, 0, CODE_DUPLICATE_GAME, 0);
    bool has_folder = false;
    for (size_t i = 0; i < paths->count; i++) {
        has_folder |= is_folder(paths->items[i]);
    }
    if (has_folder && option_given(known->options, OPTION_DUPLICATES)) {
        return;
    }
    for (size_t i = 0; i < known->baseline.entries.count; i++) {
        BaselineEntry *const entry = &known->baseline.entries.items[i];
        entry->spared = entry->key.code == duplicate.code;
    }
}

void known_conclude(KnownFindings *known, Summary *summary) {
    summary->has_baseline = known->path != NULL;
    summary->known = known->count;
    /* A game that was left out, or not replayed, may well have its findings still. */
    if (!known->path || known->baseline.failed || known->options->reading.judge.syntax_only ||
        !selection_takes_all(&known->options->selection)) {
        return;
    }
    spare_duplicates(known);
    cover_deleted_files(known);
    for (size_t i = 0; i < known->baseline.entries.count; i++) {
        summary->fixed += baseline_is_fixed(&known->baseline, &known->baseline.entries.items[i]);
    }
}

/* Another run has updated the baseline meanwhile. So what this one found is set against the new
 * entries, as if it had started later. */
static bool catch_up(KnownFindings *known) {
    baseline_forget_entries(&known->baseline);
    if (!read_entries(known)) {
        return false;
    }
    for (size_t i = 0; i < known->found.count; i++) {
        baseline_meet(&known->baseline, known->found.items[i].key, known->found.items[i].file);
    }
    spare_duplicates(known);
    cover_deleted_files(known);
    return true;
}

static bool write_entries(KnownFindings *known) {
    enum { MOST_TRIES = 1000 };
    Replacement replacement = {known->options, &known->stamp, .holds_all = true};
    for (unsigned tries = 1;; tries++) {
        Buffer text = {0};
        baseline_update(&known->baseline, &known->found);
        text.failed = known->baseline.failed || known->scratch.failed;
        if (!text.failed) {
            baseline_file_write(&text, &known->baseline);
        }
        replacement.tries_again = tries < MOST_TRIES;
        const ReplaceOutcome outcome = replace_with_text(&replacement, known->path, &text);
        if (outcome != REPLACE_CHANGED || !replacement.tries_again || !catch_up(known)) {
            return outcome == REPLACE_DONE;
        }
    }
}

bool known_finish(KnownFindings *known, bool whole) {
    bool good = !known->baseline.failed && !known->scratch.failed;
    if (!good) {
        complain("out of memory");
    }
    if (known->path && updates(known)) {
        if (good && whole) {
            good = write_entries(known);
        } else {
            complain("%s is not written", known->path);
        }
    }
    baseline_free(&known->baseline);
    free(known->found.items);
    buffer_free(&known->folder);
    buffer_free(&known->working_folder);
    buffer_free(&known->scratch);
    return good;
}
