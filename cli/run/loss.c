/* A game of the old file is safe if the run has vouched for it, or if the draft has a game with the
 * same digest. That settles nearly all of them, at a few bytes each. The facts of the others are
 * listed, and ticked off in a second reading of the draft. Any that is left over would be lost. */
#include "cli/run/replace.h"

#include "cli/output/unicode.h"
#include "cli/run/destination.h"
#include "cli/run/run.h"
#include "rules/archive/facts.h"
#include "rules/archive/hash_set.h"

#include <inttypes.h>
#include <stdlib.h>

static const char UNREADABLE[] = "content that could not be read, or held in memory";

typedef struct {
    uint64_t game; /* its number in the old file */
    FactKind kind;
    bool found;
} SoughtFact;

typedef struct {
    const Replacement *replacement;
    Inputs old;
    Inputs draft;
    uint64_t old_games;
    uint64_t new_games;
    bool has_read_draft;
    Index draft_games; /* their identities and digests */
    Index hashes;      /* of the facts that are sought */
    ARRAY(SoughtFact) sought;
    uint64_t identity; /* of the game whose facts are being listed */
    uint64_t number;
    Buffer scratch;
    bool failed; /* for lack of memory */
    Phrase loss;
} Comparison;

static bool meet_draft_game(void *state, Game *game) {
    Comparison *const comparison = state;
    const GameDigest digest =
        facts_digest(game->record, game->verdict, unicode_fold, &comparison->scratch);
    comparison->new_games++;
    hash_set_add(&comparison->draft_games, digest.identity);
    hash_set_add(&comparison->draft_games, digest.whole);
    return !comparison->draft_games.failed;
}

static void seek_fact(void *state, FactKind kind, uint64_t hash) {
    Comparison *const comparison = state;
    const SoughtFact fact = {comparison->number, kind, false};
    const size_t number =
        hash_set_add(&comparison->hashes, identity_mix(comparison->identity, hash));
    comparison->failed |= number == INDEX_NONE || (number == comparison->sought.count &&
                                                   !ARRAY_PUSH(comparison->sought, fact));
}

static bool meet_old_game(void *state, Game *game) {
    Comparison *const comparison = state;
    const Index *const vouched = comparison->replacement->vouched;
    const GameDigest digest =
        facts_digest(game->record, game->verdict, unicode_fold, &comparison->scratch);
    comparison->old_games++;
    /* The moves of a game past a limit are not known, which is no matter if it was copied. */
    if (game->record->limit != LIMIT_NONE && !comparison->replacement->spliced_games) {
        return false;
    }
    if (vouched && hash_set_has(vouched, digest.whole)) {
        return true;
    }
    if (!comparison->has_read_draft) {
        comparison->has_read_draft = true;
        comparison->failed |= !read_silently(&comparison->draft, meet_draft_game, comparison);
    }
    if (comparison->failed || hash_set_has(&comparison->draft_games, digest.whole)) {
        return !comparison->failed;
    }
    if (!hash_set_has(&comparison->draft_games, digest.identity)) {
        comparison->loss = phrase("game %" PRIu64, game->number);
        return false;
    }
    comparison->identity = digest.identity;
    comparison->number = game->number;
    facts_list(game->record, game->verdict, seek_fact, comparison, &comparison->scratch);
    return !comparison->failed;
}

static void tick_fact(void *state, FactKind kind, uint64_t hash) {
    Comparison *const comparison = state;
    const size_t number =
        hash_set_find(&comparison->hashes, identity_mix(comparison->identity, hash));
    (void)kind;
    if (number != INDEX_NONE) {
        comparison->sought.items[number].found = true;
    }
}

static bool tick_game(void *state, Game *game) {
    Comparison *const comparison = state;
    comparison->identity =
        identity_of_game(game->record, game->verdict, unicode_fold, &comparison->scratch);
    facts_list(game->record, game->verdict, tick_fact, comparison, &comparison->scratch);
    return true;
}

static Phrase compare_games(Comparison *comparison) {
    const bool whole =
        read_silently(&comparison->old, meet_old_game, comparison) && !comparison->failed &&
        (!comparison->sought.count || read_silently(&comparison->draft, tick_game, comparison));
    if (comparison->loss.text[0]) {
        return comparison->loss;
    }
    if (!whole || comparison->scratch.failed) {
        return phrase(UNREADABLE);
    }
    for (size_t i = 0; i < comparison->sought.count; i++) {
        const SoughtFact *const fact = &comparison->sought.items[i];
        if (!fact->found) {
            return phrase("%s in game %" PRIu64, FACT_NAMES[fact->kind], fact->game);
        }
    }
    const uint64_t expected = comparison->replacement->spliced_games;
    if (expected && comparison->has_read_draft && comparison->new_games != expected) {
        return phrase("the bounds between its games");
    }
    return (Phrase){""};
}

/* The form, if the parser reads it as it is. Any other is told by the content. */
static const FormInfo *as_plain_text(const FormInfo *form) {
    return form && form->format != FORMAT_DETECT ? form : NULL;
}

static Phrase compare(const Replacement *replacement, const char *name, const char *draft) {
    const Options *const options = replacement->options;
    JudgeOptions judge = options->reading.judge;
    judge.proof_nodes = 1; /* whether a claim is true does not matter here */
    judge.syntax_only = false;
    Comparison comparison = {.replacement = replacement};
    /* The options that say how to read are about inputs. An output is read as its name says. */
    if (replacement->seen) {
        comparison.old.form = as_plain_text(options->inputs.form);
        comparison.old.encoding = options->inputs.encoding;
    }
    comparison.old.paths = (Strings){&name, 1, 1};
    comparison.old.judge = &judge;
    comparison.draft = comparison.old;
    comparison.draft.paths = (Strings){&draft, 1, 1};
    if (!option_given(options, OPTION_IN_PLACE) || !comparison.draft.form) {
        comparison.draft.form = as_plain_text(&FORMS[form_of_name(name)]);
    }
    Phrase loss = compare_games(&comparison);
    if (!loss.text[0] && !comparison.old_games) {
        loss = phrase("text that is no game");
    }
    index_free(&comparison.draft_games);
    index_free(&comparison.hashes);
    free(comparison.sought.items);
    buffer_free(&comparison.scratch);
    return loss;
}

Phrase loss_find(const Replacement *replacement, const char *name, const char *draft) {
    Phrase loss = {""};
    if (replacement->holds_all || !stamp_of(name).st_size || target_starts_with(draft, name)) {
        return loss;
    }
    Input input = {0};
    input_open(&input, name, NULL);
    const Slice head = input_head(&input);
    const bool is_blank = head.length < INPUT_HEAD_SIZE && !text_trim(head).length;
    if (input.error.text[0]) {
        loss = phrase(UNREADABLE);
    } else if (zip_archive_is_likely(head)) {
        loss = phrase("the content of a zip archive or a workbook");
    } else if (!is_blank &&
               (replacement->is_games || destination_holds_games(replacement->options))) {
        loss = compare(replacement, name, draft);
    } else if (!is_blank && !is_earlier_report(&input, replacement->options)) {
        loss = phrase("something other than such a report");
    }
    input_free(&input);
    return loss;
}
