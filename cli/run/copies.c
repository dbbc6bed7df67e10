/* `check --duplicates` and `convert --unique`: what is said of a game that was seen before. */
#include "cli/output/escape.h"
#include "cli/output/unicode.h"
#include "cli/run/run.h"
#include "rules/archive/facts.h"
#include "rules/archive/hash_set.h"

#include <inttypes.h>

static bool knows_more(const SeenGame *copy, const SeenGame *first) {
    bool more = false;
    for (size_t part = 0; part < PART_COUNT; part++) {
        more |= copy->occasion.parts[part] && !first->occasion.parts[part];
    }
    return more;
}

/* What would be lost with the copy; empty if nothing. */
static Phrase difference(const SeenGame *copy, const SeenGame *first) {
    const char *items[3];
    size_t count = 0;
    Phrase list = {""};
    if (copy->result != first->result) {
        items[count++] = "another result";
    }
    if (copy->remarks && copy->remarks != first->remarks) {
        items[count++] = "other comments";
    }
    if (knows_more(copy, first)) {
        items[count++] = "a player, date or round that the first lacks";
    }
    for (size_t i = 0; i < count; i++) {
        phrase_append(&list, "%s%s", phrase_joint(i, count, " and "), items[i]);
    }
    return list;
}

static void name_first(Buffer *out, const Duplicates *duplicates, const SeenGame *first) {
    buffer_printf(out, "game %" PRIu32 " at ", first->number);
    escape_terminal(out, index_text(&duplicates->files, first->file));
    buffer_printf(out, ":%" PRIu32, first->line);
}

static uint64_t key_of_sum(const SeenGame *first, uint64_t sum) {
    uint64_t key = identity_mix(first->play, sum);
    for (size_t part = 0; part < PART_COUNT; part++) {
        key = identity_mix(key, first->occasion.parts[part]);
    }
    return key;
}

static void remember_first(Run *run, const SeenGame *first, const GameDigest *digest) {
    for (FactKind kind = 0; kind < FACT_KIND_COUNT; kind++) {
        if (digest->sums[kind]) {
            hash_set_add(&run->first_copies, key_of_sum(first, digest->sums[kind]));
        }
    }
}

/* The first kind of fact in which the copy may hold more than the games before it, or
 * FACT_KIND_COUNT. What --strip leaves out does not count. */
static FactKind surplus(const Run *run, const SeenGame *copy, const SeenGame *first,
                        const GameDigest *digest) {
    static const unsigned STRIPPED_BY[FACT_KIND_COUNT] = {[FACT_COMMENT] = STRIP_COMMENTS,
                                                          [FACT_NAG] = STRIP_NAGS,
                                                          [FACT_VARIATION] = STRIP_VARIATIONS};
    if (hash_set_has(&run->first_copies, digest->whole)) {
        return FACT_KIND_COUNT;
    }
    for (FactKind kind = 0; kind < FACT_KIND_COUNT; kind++) {
        const uint64_t sum = digest->sums[kind];
        const bool is_new = kind == FACT_OCCASION
                                ? knows_more(copy, first)
                                : sum && !hash_set_has(&run->first_copies, key_of_sum(first, sum));
        if (is_new && !(run->options->export.strip & STRIPPED_BY[kind])) {
            return kind;
        }
    }
    return FACT_KIND_COUNT;
}

/* In its own file, a copy stays if it holds more than the first. Other tags, such as another Event,
 * do not make it stay where all of the file is written anew; but nothing vouches for it then, so
 * the old file is kept. */
static bool stays(Run *run, Job *job, const Game *game, const SeenGame *copy, const SeenGame *first,
                  const GameDigest *digest) {
    const FactKind kind = surplus(run, copy, first, digest);
    if (kind == FACT_KIND_COUNT) {
        run_vouch(run, job, game);
        return false;
    }
    if (!run->handler.file_end || (kind == FACT_TAG && !rewrite_splices(run->options))) {
        return false;
    }
    hash_set_add(&run->first_copies, digest->whole);
    name_first(buffer_cleared(&job->work), &run->duplicates, first);
    run_note(run, job, game, "stays, though it is a copy of %s: the two differ in %s",
             buffer_text(&job->work), FACT_NAMES[kind]);
    return true;
}

bool run_meet_copy(Run *run, Job *job, Game *game, Judge *judge) {
    if (game->record->limit != LIMIT_NONE) {
        return true; /* its moves are not known */
    }
    SeenGame seen = duplicates_describe(game->record, game->verdict, unicode_fold, &job->work);
    seen.number = (uint32_t)game->number;
    seen.line = (uint32_t)game_locate(game, 0).line;
    const bool compares_facts =
        option_given(run->options, OPTION_UNIQUE) && (run->vouches || run->handler.file_end);
    GameDigest digest = {0};
    if (compares_facts) {
        digest = facts_digest(game->record, game->verdict, unicode_fold, &job->work);
    }
    job_take_turn(job);
    const SeenGame *const first = duplicates_meet(&run->duplicates, seen, game->file);
    job->failed |= run->duplicates.failed || run->first_copies.failed;
    if (!first) {
        remember_first(run, &seen, &digest);
        return true;
    }
    if (compares_facts && stays(run, job, game, &seen, first, &digest)) {
        return true;
    }
    const Phrase differs = difference(&seen, first);
    Buffer *const text = buffer_cleared(&job->work);
    if (option_given(run->options, OPTION_DUPLICATES)) {
        buffer_add_text(text, "this game repeats ");
        name_first(text, &run->duplicates, first);
        if (differs.text[0]) {
            buffer_printf(text, ", with %s", differs.text);
        }
        job->failed |= !judge_add_finding(judge, CODE_DUPLICATE_GAME, buffer_text(text));
        return true;
    }
    if (differs.text[0] && !run->handler.file_end) {
        name_first(text, &run->duplicates, first);
        run_note(run, job, game, "left out as a copy of %s, though it has %s", buffer_text(text),
                 differs.text);
    }
    job->tally.repeats++;
    rewrite_game(run, job, game, job->out.length);
    return false;
}
