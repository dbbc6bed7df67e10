/* Finds the best path through all the candidates of a text, from left to right. A way is a path so
 * far: some whole games, and the start of one more. Each candidate may go on from a way that waits
 * for its number, from the candidate just before it, or from one of the best ways of all; or it may
 * start a game after the best way that has ended. Only a few ways are kept of each sort, so the
 * work for a candidate is bounded. scores.h says what each step is worth. */

#include "rules/extract/headings.h"
#include "rules/extract/scores.h"

#include <stdlib.h>

enum { BEAM_WIDTH = 4, MOST_MISSING = 4, MOST_PLIES = 2 * MOST_MOVES };

typedef struct {
    MainPly ply;
    uint32_t before; /* the step before it, or NOWHERE */
} PathStep;

typedef struct {
    Trail trail;
    PathStep step;
    uint32_t stored;   /* where its step is among the steps */
    uint32_t headings; /* that start before it */
    int score;         /* without the exit of its last candidate */
    int leaving;       /* what it scores for going on after other text */
    int entry;         /* of its last run */
    bool has_resumed;  /* so that run is not its first */
} Way;

typedef struct {
    Way ways[BEAM_WIDTH];
    size_t count;
} Beam;

typedef struct {
    Article *article;
    ARRAY(PathStep) steps;
    Beam *waiting; /* for each ply, the ways that end just before it */
    Beam leaders;
    Beam previous; /* the ways that end with the candidate before this one */
    Beam current;
    uint32_t index; /* of the candidate */
    uint32_t headings;
    int best_score; /* of a path of whole games */
    uint32_t best_step;
} PathSearch;

static const Candidate *candidate_of(const PathSearch *search, const Way *way) {
    return &search->article->candidates.items[way->step.ply.candidate];
}

/* The way's score if it goes on at the current candidate, after other text. */
static int worth(const PathSearch *search, const Way *way) {
    return way->score + way->leaving + (way->headings < search->headings) * SCORE_PAST_HEADING;
}

static bool have_same_future(const Way *one, const Way *other) {
    if (one->step.ply.ply != other->step.ply.ply ||
        one->trail.is_broken != other->trail.is_broken) {
        return false;
    }
    return one->trail.is_broken || !pos_differences(&one->trail.position, &other->trail.position);
}

/* The way takes the place of its like, or of the worst, if it is better. */
static void offer(const PathSearch *search, Beam *beam, const Way *way) {
    Way *rival = NULL;
    for (Way *other = beam->ways; other < beam->ways + beam->count; other++) {
        if (have_same_future(way, other)) {
            rival = other;
            break;
        }
        if (beam->count == BEAM_WIDTH && (!rival || worth(search, other) < worth(search, rival))) {
            rival = other;
        }
    }
    if (!rival) {
        beam->ways[beam->count++] = *way;
    } else if (worth(search, way) > worth(search, rival)) {
        *rival = *way;
    }
}

static int score_of_number(const Candidate *candidate, uint32_t ply, bool follows) {
    if (candidate->ply) {
        const bool fits_run = follows && candidate->ply % 2 == ply % 2;
        return candidate->ply == ply ? 0 : SCORE_WRONG_NUMBER + SCORE_SLIP_IN_RUN * fits_run;
    }
    return SCORE_NO_NUMBER * (2 * (int)(ply % 2) + (!follows && ply % 2 == 0));
}

/* Takes the current candidate as this ply. `way` has its score up to the candidate's start. */
static void take(PathSearch *search, Way way, uint32_t ply, bool follows) {
    const Article *const article = search->article;
    const Candidate *const candidate = &article->candidates.items[search->index];
    const bool was_broken = way.trail.is_broken;
    if (ply > MOST_PLIES) {
        return;
    }
    if (!follows) {
        way.entry = candidate->entry;
        way.score += candidate->entry;
    }
    if (!trail_play(&way.trail, &candidate->token, article->options) && !was_broken) {
        way.score += way.stored == NOWHERE ? SCORE_ILLEGAL_START : SCORE_ILLEGAL;
    }
    way.score += SCORE_PLY + score_of_number(candidate, ply, follows) +
                 SCORE_LONG_SHOT * (candidate->is_long_shot && !candidate->ply) +
                 SCORE_IN_BRACKETS * item_at(article, candidate->first)->in_brackets;
    way.leaving = candidate->exit + SCORE_PAST_ENDING * candidate->has_ending;
    way.headings = search->headings;
    way.step = (PathStep){{search->index, (uint16_t)ply, way.stored == NOWHERE},
                          way.stored == NOWHERE ? search->best_step : way.stored};
    offer(search, &search->current, &way);
}

static Way with_missing(Way way, uint32_t missing) {
    if (missing) {
        way.score += SCORE_MISSING + SCORE_ALSO_MISSING * ((int)missing - 1);
        way.trail.is_broken = true;
    }
    return way;
}

/* Goes on from the candidate just before this one. */
static void run_on(PathSearch *search, Way way, uint32_t written) {
    const uint32_t due = way.step.ply.ply + 1U;
    take(search, way, due, true);
    if (written > due && written <= due + MOST_MISSING) {
        way.score += SCORE_SLIP_IN_RUN;
        take(search, with_missing(way, written - due), written, true);
    }
}

/* Goes on from each of the ways after other text, with so many plies missing. */
static void resume(PathSearch *search, const Beam *beam, uint32_t missing) {
    for (size_t i = 0; i < beam->count; i++) {
        Way way = beam->ways[i];
        way.score = worth(search, &way);
        way.has_resumed = true;
        take(search, with_missing(way, missing), way.step.ply.ply + 1 + missing, false);
    }
}

static void start_game(PathSearch *search, const Candidate *candidate) {
    const Article *const article = search->article;
    uint32_t floor = 0;
    if (search->best_step != NOWHERE) {
        floor = article->candidates.items[search->steps.items[search->best_step].ply.candidate].end;
    }
    const Heading *const heading = heading_above(article, floor, candidate->first);
    const Slice fen = heading_value(article, heading, TAG_FEN);
    if (candidate->ply != 1 && !fen.length) {
        return;
    }
    /* The sentence that names the players leads into the moves, which is then nothing against them.
     */
    const int welcome = heading && heading->first == candidate->first ? -ENTRY_WORD : 0;
    const Way way = {.trail = trail_start(article->options, fen),
                     .stored = NOWHERE,
                     .score = search->best_score + SCORE_START + (heading ? SCORE_HEADING : 0) +
                              welcome};
    if (candidate->ply == trail_next_ply(&way.trail) ||
        candidate->ply == 1U + way.trail.position.turn) {
        take(search, way, candidate->ply, false);
    }
}

/* A game without an ending must stop in a run that looks like main line, or analysis after it would
 * lengthen it. */
static void end_game(PathSearch *search, const Way *way) {
    const Candidate *const last = candidate_of(search, way);
    const bool mates = !way->trail.is_broken && pos_checkers(&way->trail.position) &&
                       !movegen_any(&way->trail.position);
    const bool has_ending = last->has_ending || mates || last->token.flags & SAYS_MATE;
    const bool looks_main =
        way->entry + last->exit >= LEAST_LAST_RUN || way->entry >= ENTRY_PARAGRAPH;
    const int score = way->score + last->exit + SCORE_ENDING * has_ending;
    if ((last->has_ending || looks_main || !way->has_resumed ||
         (has_ending && last->exit >= EXIT_STOP)) &&
        score > search->best_score) {
        search->best_score = score;
        search->best_step = way->stored;
    }
}

static void visit(PathSearch *search) {
    const Candidate *const candidate = &search->article->candidates.items[search->index];
    search->headings = headings_before(search->article, candidate->first);
    search->previous = search->current;
    search->current.count = 0;
    for (size_t i = 0; i < search->previous.count && candidate->follows; i++) {
        run_on(search, search->previous.ways[i], candidate->ply);
    }
    for (uint32_t missing = 0; missing <= MOST_MISSING && missing < candidate->ply; missing++) {
        resume(search, &search->waiting[candidate->ply - missing], missing);
    }
    if (candidate->token.kind == TOKEN_MOVE) {
        resume(search, &search->leaders, 0);
    }
    if (candidate->ply) {
        start_game(search, candidate);
    }
    for (Way *way = search->current.ways; way < search->current.ways + search->current.count;
         way++) {
        way->stored = (uint32_t)search->steps.count;
        if (!ARRAY_PUSH(search->steps, way->step)) {
            search->article->failed = true;
            return;
        }
        offer(search, &search->waiting[way->step.ply.ply + 1], way);
        offer(search, &search->leaders, way);
        end_game(search, way);
    }
}

static void trace_back(const PathSearch *search) {
    Article *const article = search->article;
    size_t count = 0;
    for (uint32_t at = search->best_step; at != NOWHERE; at = search->steps.items[at].before) {
        count++;
    }
    if (!ARRAY_RESERVE(article->path, count)) {
        article->failed = true;
        return;
    }
    article->path.count = count;
    for (uint32_t at = search->best_step; count; at = search->steps.items[at].before) {
        article->path.items[--count] = search->steps.items[at].ply;
    }
}

void path_find(Article *article) {
    PathSearch search = {
        .article = article, .waiting = calloc(MOST_PLIES + 2, sizeof(Beam)), .best_step = NOWHERE};
    article->failed |= !search.waiting;
    for (; search.index < article->candidates.count && !article->failed; search.index++) {
        visit(&search);
    }
    trace_back(&search);
    free(search.waiting);
    free(search.steps.items);
}
