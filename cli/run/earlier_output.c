#include "cli/run/earlier_output.h"

#include "cli/output/unicode.h"
#include "cli/run/run.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

bool earlier_output_hold(const char *path, Path *held) {
    for (unsigned number = 1;; number++) {
        snprintf(held->text, sizeof held->text, "%s.~%u~", path, number);
        if (linkat(AT_FDCWD, path, AT_FDCWD, held->text, AT_SYMLINK_FOLLOW) == 0) {
            return true;
        }
        if (errno != EEXIST) {
            complain("cannot keep the games of %s as %s: %s; remove it, or write elsewhere", path,
                     held->text, strerror(errno));
            return false;
        }
    }
}

typedef struct {
    Index identities;
    Buffer scratch;
} Comparison;

static bool add_game(void *state, Game *game) {
    Comparison *const comparison = state;
    const uint64_t identity =
        identity_of_game(game->record, game->verdict, unicode_fold, &comparison->scratch);
    return index_add(&comparison->identities, (Slice){(const char *)&identity, sizeof identity}) !=
           INDEX_NONE;
}

static bool add_games(const Options *options, const char *path, Comparison *comparison) {
    const Inputs inputs = {.paths = {&path, 1, 1}, .judge = options->inputs.judge};
    return run_survey(options, &inputs, add_game, comparison) && !comparison->scratch.failed;
}

void earlier_output_settle(const Options *options, const char *path, const Path *held) {
    Comparison comparison = {0};
    bool has_all = add_games(options, path, &comparison);
    const size_t written = index_count(&comparison.identities);
    has_all = has_all && add_games(options, held->text, &comparison) &&
              index_count(&comparison.identities) == written;
    if (has_all) {
        unlink(held->text);
    } else {
        complain("note: %s was not read, since it is the output; it had games that are not in the "
                 "new one, so it is kept as %s",
                 path, held->text);
    }
    index_free(&comparison.identities);
    buffer_free(&comparison.scratch);
}
