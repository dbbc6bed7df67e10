/* `check --duplicates` and `convert --unique`: what becomes of a game that was seen before. The
 * facts of each game that is kept are filed under its play and occasion, and a copy holds more if
 * one of its facts is not among them. */
#include "cli/output/escape.h"
#include "cli/output/unicode.h"
#include "cli/run/run.h"
#include "rules/archive/facts.h"
#include "rules/archive/hash_set.h"

#include <inttypes.h>

/* A surplus has a bit for each FactKind, and one for the occasion. */
enum { OCCASION = FACT_KIND_COUNT };

/* To bound the memory, further facts of a kind count as one, unless copies leave their files. */
enum { MOST_SINGLE_FACTS = 8 };

typedef struct {
    Run *run;
    const SeenGame *first; /* NULL to file the game's facts, and not compare them */
    uint64_t first_key;
    uint64_t own_key; /* under which an earlier copy that stayed may be filed */
    uint32_t counts[FACT_KIND_COUNT];
    uint64_t rests[FACT_KIND_COUNT];
    unsigned surplus;
} Meeting;

static uint64_t key_of(const SeenGame *game) {
    uint64_t key = game->play;
    for (size_t part = 0; part < PART_COUNT; part++) {
        key = identity_mix(key, game->occasion.parts[part]);
    }
    return key;
}

/* What the options take out of a game does not count, and tags only where a file is replaced. */
static bool counts(const Run *run, FactKind kind) {
    const ExportStyle *const style = &run->options->export;
    switch (kind) {
    case FACT_COMMENT: return !(style->strip & STRIP_COMMENTS);
    case FACT_NAG: return !(style->strip & STRIP_NAGS);
    case FACT_VARIATION: return !(style->strip & STRIP_VARIATIONS);
    case FACT_CLAIM: return !style->fix;
    case FACT_TAG: return run->vouches || run->handler.file_end;
    default: return true;
    }
}

static void file_or_seek(Meeting *meeting, FactKind kind, uint64_t hash) {
    Index *const kept = &meeting->run->kept_facts;
    if (!meeting->first) {
        hash_set_add(kept, identity_mix(meeting->own_key, hash));
    } else if (!hash_set_has(kept, identity_mix(meeting->first_key, hash)) &&
               !hash_set_has(kept, identity_mix(meeting->own_key, hash))) {
        meeting->surplus |= 1U << kind;
    }
}

static void meet_fact(void *context, FactKind kind, uint64_t hash) {
    Meeting *const meeting = context;
    if (!counts(meeting->run, kind)) {
        return;
    }
    if (meeting->run->handler.file_end || meeting->counts[kind]++ < MOST_SINGLE_FACTS) {
        file_or_seek(meeting, kind, hash);
    } else {
        meeting->rests[kind] += hash;
    }
}

/* Returns what the game holds beyond its first copy and those that stayed. Without a first copy,
 * its facts are filed. */
static unsigned meet_facts(Run *run, Job *job, const Game *game, const SeenGame *seen,
                           const SeenGame *first) {
    Meeting meeting = {run, first, first ? key_of(first) : 0, .own_key = key_of(seen)};
    facts_list(game->record, game->verdict, meet_fact, &meeting, &job->work);
    for (FactKind kind = 0; kind < FACT_KIND_COUNT; kind++) {
        if (meeting.rests[kind]) {
            file_or_seek(&meeting, kind, meeting.rests[kind]);
        }
    }
    for (size_t part = 0; first && part < PART_COUNT; part++) {
        if (seen->occasion.parts[part] && !first->occasion.parts[part] &&
            !hash_set_has(&run->kept_facts, meeting.own_key)) {
            meeting.surplus |= 1U << OCCASION;
        }
    }
    job->failed |= run->kept_facts.failed;
    return meeting.surplus;
}

static Phrase name_surplus(unsigned surplus) {
    static const char *const NAMES[] = {
        [FACT_RESULT] = "another result",
        [FACT_MOVE] = "other moves that do not replay",
        [FACT_CLAIM] = "other false claims",
        [FACT_COMMENT] = "other comments",
        [FACT_NAG] = "other NAGs",
        [FACT_VARIATION] = "other variations",
        [FACT_TAG] = "other tags",
        [OCCASION] = "a player, date or round that the first lacks",
    };
    Phrase list = {""};
    for (size_t kind = 0; kind < COUNT_OF(NAMES); kind++) {
        if (surplus >> kind & 1U) {
            const char *const joint = surplus >> kind == 1 ? " and " : ", ";
            phrase_append(&list, "%s%s", list.text[0] ? joint : "", NAMES[kind]);
        }
    }
    return list;
}

static const char *name_first(Buffer *out, const Duplicates *duplicates, const SeenGame *first) {
    buffer_printf(out, "game %" PRIu32 " at ", first->number);
    escape_terminal(out, index_text(&duplicates->files, first->file));
    buffer_printf(out, ":%" PRIu32, first->line);
    return buffer_text(out);
}

static void warn_of_copy(Run *run, Job *job, Judge *judge, Repeat repeat, unsigned surplus) {
    const SeenGame *const first = repeat.first;
    Buffer *const text = buffer_cleared(&job->work);
    run->repeated = repeat.first;
    run->surely_repeated = repeat.is_sure;
    buffer_add_text(text, repeat.is_sure ? "this game repeats " : "this game probably repeats ");
    name_first(text, &run->duplicates, first);
    if (!repeat.is_sure) {
        buffer_add_text(text, ", with a name spelled otherwise");
    } else if (surplus) {
        buffer_printf(text, ", with %s", name_surplus(surplus).text);
    }
    job->failed |= !judge_add_finding(judge, CODE_DUPLICATE_GAME, buffer_text(text));
}

bool run_meet_copy(Run *run, Job *job, Game *game, Judge *judge) {
    if (game->record->limit != LIMIT_NONE) {
        return true; /* its moves are not known */
    }
    SeenGame seen = duplicates_describe(game->record, game->verdict, unicode_fold, &job->work);
    seen.number = (uint32_t)game->number;
    seen.line = (uint32_t)game_locate(game, 0).line;
    job_take_turn(job);
    const Repeat repeat = duplicates_meet(&run->duplicates, seen, game->record, game->file);
    const SeenGame *const first = repeat.first;
    job->failed |= run->duplicates.failed;
    const unsigned surplus = meet_facts(run, job, game, &seen, repeat.is_sure ? first : NULL);
    if (!first) {
        return true;
    }
    if (option_given(run->options, OPTION_DUPLICATES)) {
        warn_of_copy(run, job, judge, repeat, surplus);
        return true;
    }
    if (!repeat.is_sure) {
        run_note(run, job, game,
                 "stays, though it is probably a copy of %s; --alias joins the names",
                 name_first(buffer_cleared(&job->work), &run->duplicates, first));
        return true;
    }
    /* Other tags, such as another Event, are worth no note, and make a copy stay only where just
     * some games change. Nothing vouches for such a copy, so the old file is kept. */
    const bool in_place = run->handler.file_end != NULL;
    const unsigned notable =
        in_place && rewrite_splices(run->options) ? surplus : surplus & ~(1U << FACT_TAG);
    if (notable) {
        run_note(run, job, game,
                 in_place ? "stays, though it is a copy of %s, as it has %s"
                          : "left out as a copy of %s, though it has %s",
                 name_first(buffer_cleared(&job->work), &run->duplicates, first),
                 name_surplus(notable).text);
    }
    if (notable && in_place) {
        hash_set_add(&run->kept_facts, key_of(&seen));
        meet_facts(run, job, game, &seen, NULL);
        return true;
    }
    if (!surplus) {
        run_vouch(run, job, game);
    }
    job->tally.repeats++;
    rewrite_game(run, job, game, job->out.length);
    return false;
}

void run_forget_games(Run *run) {
    duplicates_free(&run->duplicates);
    run->duplicates = (Duplicates){.fold = unicode_fold, .aliases = &run->options->aliases};
    index_free(&run->kept_facts);
}
