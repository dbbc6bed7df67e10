/* Finds a game's piece letters by replaying it in every set that knows them. */
#include "rules/judge/passes.h"

#include <stdlib.h>

typedef struct {
    uint32_t plies;
    uint32_t errors;
} Score;

/* The findings and scenes that were there before any replay. */
typedef struct {
    size_t findings;
    size_t scenes;
    size_t words;
} Baseline;

static LetterMask letters_used(const Judge *judge) {
    return judge->record->capitals | judge->record->small_letters;
}

/* A set with letters for board B needs one of them in the game, or it is English again. */
static bool is_candidate(const Judge *judge, const LetterSet *set) {
    const LetterMask on_b = letters_mask(set->letters_on_b);
    const LetterMask used = letters_used(judge);
    return !(used & ~(letters_mask(set->letters) | on_b)) && (!on_b || used & on_b);
}

static Score replay_in(Judge *judge, const LetterSet *set, Baseline baseline) {
    Verdict *const verdict = &judge->verdict;
    verdict->findings.count = baseline.findings;
    verdict->scenes.count = baseline.scenes;
    verdict->words.length = baseline.words;
    verdict->reading.letters = *set;
    judge->allowed.count = 0;
    memset(verdict->steps.items, 0, verdict->steps.count * sizeof(Step));
    replay_game(judge);
    Score score = {judge->plies_played, 0};
    for (size_t i = baseline.findings; i < verdict->findings.count; i++) {
        score.errors += CODES[verdict->findings.items[i].code].severity == SEVERITY_ERROR;
    }
    return score;
}

static int compare_scores(Score one, Score other) {
    if (one.plies != other.plies) {
        return one.plies > other.plies ? 1 : -1;
    }
    return (one.errors < other.errors) - (one.errors > other.errors);
}

static uint32_t first_difference(const Step *one, const Step *other, size_t count) {
    for (uint32_t i = 0; i < count; i++) {
        if (one[i].state == STEP_PLAYED && other[i].state == STEP_PLAYED &&
            !move_equal(one[i].move, other[i].move)) {
            return i;
        }
    }
    return NO_TOKEN;
}

/* Leaves in `judge->best_sets` the sets that do best, and returns the first move they read
 * differently. */
static uint32_t compare_sets(Judge *judge, Baseline baseline, Step *best_steps) {
    const Verdict *const verdict = &judge->verdict;
    uint32_t disputed = NO_TOKEN;
    Score best = {0, 0};
    for (size_t i = 0; i < LETTER_SET_COUNT; i++) {
        if (!is_candidate(judge, &LETTER_SETS[i])) {
            continue;
        }
        const Score score = replay_in(judge, &LETTER_SETS[i], baseline);
        const int order = judge->best_sets ? compare_scores(score, best) : 1;
        if (order > 0) {
            best = score;
            disputed = NO_TOKEN;
            judge->best_sets = 0;
            memcpy(best_steps, verdict->steps.items, verdict->steps.count * sizeof(Step));
        } else if (order == 0) {
            const uint32_t difference =
                first_difference(best_steps, verdict->steps.items, verdict->steps.count);
            disputed = difference < disputed ? difference : disputed;
        }
        judge->best_sets |= order >= 0 ? 1U << i : 0;
    }
    return disputed;
}

static void note_choice(Judge *judge, const LetterSet *set) {
    const Record *const record = judge->record;
    for (uint32_t i = 0; i < record->token_count; i++) {
        const Token *const token = &record->tokens[i];
        if (token->kind == TOKEN_MOVE && (token->letter == 'P' || token->promotion == 'P' ||
                                          !resolve_knows_letters(token, LETTERS_ENGLISH))) {
            const Place place = {token->start, token->end, AT_HEADER, 0};
            finding_add(judge, CODE_PIECE_LETTERS, place, "the piece letters are read as %s (%s%s)",
                        set->name, set->letters, set->letters_on_b);
            return;
        }
    }
}

void letter_choice_replay(Judge *judge) {
    const Verdict *const verdict = &judge->verdict;
    if (verdict->letters_given ||
        !(letters_used(judge) & ~(letter_mask('N') | letter_mask('B') | letter_mask('R') |
                                  letter_mask('Q') | letter_mask('K')))) {
        replay_game(judge);
        return;
    }
    const Baseline baseline = {verdict->findings.count, verdict->scenes.count,
                               verdict->words.length};
    Step *const best_steps = malloc(verdict->steps.count * sizeof(Step));
    if (!best_steps) {
        judge->failed = true;
        return;
    }
    judge->best_sets = 0;
    judge->disputed_token = compare_sets(judge, baseline, best_steps);
    free(best_steps);
    const LetterSet *const set =
        judge->best_sets ? &LETTER_SETS[__builtin_ctz(judge->best_sets)] : LETTERS_ENGLISH;
    replay_in(judge, set, baseline);
    if (judge->best_sets && judge->disputed_token == NO_TOKEN) {
        note_choice(judge, set);
    }
}
