/* `check --duplicates` and `convert --unique`: what is said of a game that was seen before. */
#include "cli/output/escape.h"
#include "cli/output/unicode.h"
#include "cli/run/run.h"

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

bool run_meet_copy(Run *run, Job *job, Game *game, Judge *judge) {
    if (game->record->limit != LIMIT_NONE) {
        return true; /* its moves are not known */
    }
    SeenGame seen = duplicates_describe(game->record, game->verdict, unicode_fold, &job->work);
    seen.number = (uint32_t)game->number;
    seen.line = (uint32_t)game_locate(game, 0).line;
    job_take_turn(job);
    const SeenGame *const first = duplicates_meet(&run->duplicates, seen, game->file);
    job->failed |= run->duplicates.failed;
    if (!first) {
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
    if (differs.text[0]) {
        name_first(text, &run->duplicates, first);
        run_note(run, job, game, "left out as a copy of %s, though it has %s", buffer_text(text),
                 differs.text);
    }
    job->tally.repeats++;
    job->tally.changed++;
    return false;
}
