/* Finds a game's piece letters by replaying it in every set that knows them all. The set that gets
 * furthest with the fewest errors wins. If the best sets play different moves, the first of those
 * is ambiguous; and if another set failed only just before the end, the choice is doubtful. */
#include "rules/replay/replay.h"

#include "rules/resolve/resolve.h"
#include "rules/verdict/findings.h"

#include <stdlib.h>

/* A set that fails this near the end may be the right one, with a slip in the game. */
enum { DOUBTFUL_PLIES = 6 };

typedef struct {
    uint32_t plies;
    uint32_t errors;
    bool moved_piece; /* one that is named by a letter */
} SetScore;

typedef struct {
    uint32_t disputed; /* the first move that the best sets read differently, or NO_TOKEN */
    SetScore best;
    const LetterSet *rival; /* of the others that moved a piece, the one that got furthest */
    SetScore rival_score;
} Choice;

/* The findings and scenes that were there before any replay. */
typedef struct {
    size_t findings;
    size_t scenes;
    size_t words;
} BeforeReplay;

/* No known set has an E, which is therefore a pawn's file. */
static LetterMask letters_used(const Judge *judge) {
    return (judge->record->capitals | judge->record->small_letters) & ~letter_mask('E');
}

/* A set with signs of its own, for board B or in Cyrillic, needs one of them in the game. */
static bool is_candidate(const Judge *judge, const LetterSet *set) {
    const LetterMask used = letters_used(judge);
    const LetterMask letters = letters_mask(set->letters);
    const LetterMask own = letters_mask(set->letters_on_b) | (letters & MASK_OF_RUSSIAN);
    const LetterMask look_alikes = letters & MASK_OF_RUSSIAN ? letters_mask("KC") : 0;
    return !(used & ~(letters | own | look_alikes)) && (!own || used & own);
}

/* Whether the replay moved a piece by its letter. For vchess only those of board B count, since the
 * others are English. */
static bool moved_own_piece(const Judge *judge, const LetterSet *set) {
    for (size_t i = 0; i < judge->verdict.steps.count; i++) {
        const Step *const step = &judge->verdict.steps.items[i];
        const char letter = (char)judge->record->tokens[i].letter;
        if (step->state == STEP_PLAYED && step->move.piece != PAWN && is_upper(letter) &&
            (!set->letters_on_b[0] || is_one_of(letter, set->letters_on_b))) {
            return true;
        }
    }
    return false;
}

static SetScore replay_in(Judge *judge, const LetterSet *set, BeforeReplay before) {
    Verdict *const verdict = &judge->verdict;
    verdict->findings.count = before.findings;
    verdict->scenes.count = before.scenes;
    verdict->words.length = before.words;
    verdict->reading.letters = *set;
    judge->allowed.count = 0;
    memset(verdict->steps.items, 0, verdict->steps.count * sizeof(Step));
    replay_game(judge);
    SetScore score = {judge->plies_played, 0, moved_own_piece(judge, set)};
    for (size_t i = before.findings; i < verdict->findings.count; i++) {
        score.errors += CODES[verdict->findings.items[i].code].severity == SEVERITY_ERROR;
    }
    return score;
}

static int compare_scores(SetScore one, SetScore other) {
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

static void consider_rival(Choice *choice, const LetterSet *set, SetScore score) {
    if (score.moved_piece && (!choice->rival || score.plies > choice->rival_score.plies)) {
        choice->rival = set;
        choice->rival_score = score;
    }
}

static const LetterSet *first_best_set(const Judge *judge) {
    return judge->best_sets ? &LETTER_SETS[__builtin_ctz(judge->best_sets)] : LETTERS_ENGLISH;
}

/* Leaves the sets that do best in `judge->best_sets`. */
static Choice compare_sets(Judge *judge, BeforeReplay before, Step *best_steps) {
    const Verdict *const verdict = &judge->verdict;
    Choice choice = {.disputed = NO_TOKEN};
    judge->best_sets = 0;
    for (size_t i = 0; i < LETTER_SET_COUNT; i++) {
        if (!is_candidate(judge, &LETTER_SETS[i])) {
            continue;
        }
        const SetScore score = replay_in(judge, &LETTER_SETS[i], before);
        const int order = judge->best_sets ? compare_scores(score, choice.best) : 1;
        if (order > 0) {
            consider_rival(&choice, first_best_set(judge), choice.best);
            choice.best = score;
            choice.disputed = NO_TOKEN;
            judge->best_sets = 1U << i;
            memcpy(best_steps, verdict->steps.items, verdict->steps.count * sizeof(Step));
        } else if (order == 0) {
            const uint32_t difference =
                first_difference(best_steps, verdict->steps.items, verdict->steps.count);
            choice.disputed = difference < choice.disputed ? difference : choice.disputed;
            judge->best_sets |= 1U << i;
        } else {
            consider_rival(&choice, &LETTER_SETS[i], score);
        }
    }
    return choice;
}

static bool has_only_english_letters(const Judge *judge) {
    const LetterMask english = letter_mask('N') | letter_mask('B') | letter_mask('R') |
                               letter_mask('Q') | letter_mask('K');
    return !(letters_used(judge) & ~english);
}

/* Takes the set of that language, if it does as well as any. */
static bool prefer_language(Judge *judge, Choice *choice, const char *language) {
    for (size_t i = 0; i < LETTER_SET_COUNT && language; i++) {
        if (judge->best_sets >> i & 1U && !strcmp(LETTER_SETS[i].name, language)) {
            judge->best_sets = 1U << i;
            choice->disputed = NO_TOKEN;
            choice->rival = NULL;
            return true;
        }
    }
    return false;
}

/* A sheet that is headed "Weiß" and "Schwarz" is in German, if German does as well as any set. If
 * it does not, the labels count for nothing, and the game is read as it would be in PGN. */
static void weigh_labels(Judge *judge, Choice *choice) {
    if (prefer_language(judge, choice, judge->record->language)) {
        judge->verdict.letters_given = first_best_set(judge) != LETTERS_ENGLISH;
        return;
    }
    judge->best_sets |= has_only_english_letters(judge);
    prefer_language(judge, choice, LETTERS_ENGLISH->name);
}

static size_t count_foreign_moves(const Record *record) {
    size_t count = 0;
    for (uint32_t i = 0; i < record->token_count; i++) {
        const Token *const token = &record->tokens[i];
        count += token->kind == TOKEN_MOVE && !resolve_knows_letters(token, LETTERS_ENGLISH);
    }
    return count;
}

/* "1. Nf3 Nf6 2. Tg1" is English with one foreign letter, though only Romanian and vchess have both
 * N and T. So English is taken if it gets further than they do, or if its one foreign move is
 * wrong in them too. */
static void prefer_english_with_slip(Judge *judge, Choice *choice, BeforeReplay before) {
    if (!judge->best_sets || !choice->best.errors || is_candidate(judge, LETTERS_ENGLISH)) {
        return;
    }
    const SetScore english = replay_in(judge, LETTERS_ENGLISH, before);
    const bool extends_english = first_best_set(judge)->letters_on_b[0];
    const bool one_slip = count_foreign_moves(judge->record) == 1 &&
                          (english.plies == choice->best.plies || extends_english);
    if (english.moved_piece && (english.plies > choice->best.plies || one_slip)) {
        judge->best_sets = 0;
        choice->disputed = NO_TOKEN;
    }
}

/* The first move that shows the game not to be in English; if there is none, the first with a
 * letter. */
static Place place_of_choice(const Judge *judge) {
    const Record *const record = judge->record;
    Place place = {0, 0, AT_HEADER, 0};
    for (uint32_t i = 0; i < record->token_count; i++) {
        const Token *const token = &record->tokens[i];
        if (token->kind != TOKEN_MOVE) {
            continue;
        }
        if (token->letter == 'P' || token->promotion == 'P' ||
            !resolve_knows_letters(token, LETTERS_ENGLISH)) {
            return (Place){token->start, token->end, AT_HEADER, 0};
        }
        if (token->letter && !place.end) {
            place = (Place){token->start, token->end, AT_HEADER, 0};
        }
    }
    return place;
}

/* "1. e4 e5 2. Re2 Re7 3. Tg1" is sound in Finnish, and Spanish but for its last move. */
static void report_choice(Judge *judge, const Choice *choice) {
    const LetterSet *const set = first_best_set(judge);
    const uint32_t lead = choice->best.plies - choice->rival_score.plies;
    /* vchess.club names its pawns, as in "1.Pe4", which is evidence enough. */
    const bool evident = set->letters_on_b[0] && letters_used(judge) & letter_mask('P');
    if (choice->rival && !evident && judge->verdict.replayed && lead > 0 &&
        lead <= DOUBTFUL_PLIES) {
        judge->verdict.letters_unsure = true;
        finding_add(judge, CODE_DOUBTFUL_LETTERS, place_of_choice(judge),
                    "the piece letters are read as %s (%s), but the game could be in %s (%s), with "
                    "a slip near its end; name the letters with --pieces",
                    set->name, letters_spelled(set).text, choice->rival->name,
                    letters_spelled(choice->rival).text);
    } else if (set != LETTERS_ENGLISH || letters_used(judge) & letter_mask('P')) {
        finding_add(judge, CODE_PIECE_LETTERS, place_of_choice(judge),
                    "the piece letters are read as %s (%s)", set->name, letters_spelled(set).text);
    }
}

/* A game in NBRQK is English, unless its sheet is labelled in another language. */
static bool is_plainly_english(const Judge *judge) {
    const LetterMask used = letters_used(judge);
    const char *const language = judge->record->language;
    LetterSet labelled;
    const bool could_be_foreign = used && language && strcmp(language, "en") != 0 &&
                                  letters_parse(slice_of(language), &labelled) &&
                                  is_candidate(judge, &labelled);
    return has_only_english_letters(judge) && !could_be_foreign;
}

void letter_choice_replay(Judge *judge) {
    const Verdict *const verdict = &judge->verdict;
    if (verdict->letters_given || is_plainly_english(judge)) {
        replay_game(judge);
        return;
    }
    const BeforeReplay before = {verdict->findings.count, verdict->scenes.count,
                                 verdict->words.length};
    Step *const best_steps = malloc(verdict->steps.count * sizeof(Step));
    if (!best_steps) {
        judge->failed = true;
        return;
    }
    Choice choice = compare_sets(judge, before, best_steps);
    free(best_steps);
    weigh_labels(judge, &choice);
    prefer_english_with_slip(judge, &choice, before);
    judge->disputed_token = choice.disputed;
    judge->verdict.letters_unsure = choice.disputed != NO_TOKEN;
    replay_in(judge, first_best_set(judge), before);
    if (judge->best_sets && choice.disputed == NO_TOKEN) {
        report_choice(judge, &choice);
    }
}
