/* Runs the steps that article.h lists, and then cuts the best path into games. Each gets its
 * heading, its closing remarks and its result. Every item ends in one game's text, or is counted.
 */
#include "parser/record/claim_match.h"
#include "rules/archive/hash_set.h"
#include "rules/archive/identity.h"
#include "rules/archive/names.h"
#include "rules/extract/endings.h"
#include "rules/extract/game_parts.h"
#include "rules/extract/headings.h"

#include <stdlib.h>

typedef ARRAY(FoundGame) FoundGames;

static const Candidate *move_of(const Article *article, const MainPly *ply) {
    return &article->candidates.items[ply->candidate];
}

static uint32_t after_moves(const Article *article, const FoundGame *game) {
    return move_of(article, &game->plies[game->ply_count - 1])->end;
}

static uint32_t paragraph_end(const Article *article, uint32_t item, uint32_t limit) {
    while (item < limit && item_at(article, item)->gap != GAP_PARAGRAPH) {
        item++;
    }
    return item;
}

/* A game's text starts with its heading, or else with the sentence of its first move. */
static void find_start(Article *article, FoundGame *game, uint32_t floor) {
    game->first = move_of(article, game->plies)->first;
    const Heading *const above = heading_above(article, floor, game->first);
    Heading below;
    if (heading_below(article, after_moves(article, game), &below) && !(above && above->is_sure)) {
        game->heading = below;
    } else if (above) {
        game->heading = *above;
        game->first = above->first;
    }
    while (game->first > floor && !item_starts_sentence(article, game->first) &&
           item_at(article, game->first)->gap < GAP_LINE) {
        game->first--;
    }
    heading_take(article, &game->heading);
}

/* A title is short and has no full stop, and a colon leads in to something else. */
static bool is_remark(const Article *article, uint32_t first, uint32_t end) {
    enum { LONGEST_TITLE = 10 };
    return item_is_sign(article, end - 1, ".!?") || item_at(article, end - 1)->kind == ITEM_CLOSE ||
           (end - first > LONGEST_TITLE && !item_is_sign(article, end - 1, ":"));
}

/* It ends with the paragraph of its last move or its result. If that has no remark, the next one is
 * taken for it, if it is one. `limit` is where the next game starts. */
static void find_end(Article *article, FoundGame *game, uint32_t limit) {
    enum { ENDING_PARAGRAPHS = 3 };
    const uint32_t first = after_moves(article, game);
    const uint32_t headings = headings_before(article, first);
    if (headings < article->headings.count && article->headings.items[headings].first < limit) {
        limit = article->headings.items[headings].first;
    }
    uint32_t reach = paragraph_end(article, first, limit);
    for (int i = 1; i < ENDING_PARAGRAPHS && reach < limit; i++) {
        reach = paragraph_end(article, reach + 1, limit);
    }
    const Slice players[2] = {heading_value(article, &game->heading, TAG_WHITE),
                              heading_value(article, &game->heading, TAG_BLACK)};
    const StatedEnding ending = ending_among(article, first, reach, players);
    game->outcome = ending.outcome;
    game->ending = ending.item;
    uint32_t rest = first;
    if (ending.item != NOWHERE) {
        Item *const item = &article->items.items[ending.item];
        item->is_taken = item->kind == ITEM_RESULT && !item->in_brackets &&
                         (ending.item <= first + 1 || item[1].gap >= GAP_LINE);
        rest = ending.item + 1;
    }
    game->end = paragraph_end(article, rest, limit);
    if (game->end <= rest + 1 && game->end < limit && !item_at(article, game->end)->is_quoted) {
        const uint32_t end = paragraph_end(article, game->end + 1, limit);
        game->end = is_remark(article, game->end, end) ? end : game->end;
    }
}

static void cut_into_games(Article *article, FoundGames *games) {
    const MainPly *const path = article->path.items;
    uint32_t floor = 0;
    for (size_t first = 0, end = 1; first < article->path.count && !article->failed;
         first = end++) {
        while (end < article->path.count && !path[end].starts_game) {
            end++;
        }
        FoundGame game = {.plies = path + first, .ply_count = end - first};
        find_start(article, &game, floor);
        floor = after_moves(article, &game);
        floor = game.heading.end > floor ? game.heading.end : floor;
        article->failed |= !ARRAY_PUSH(*games, game);
    }
    for (size_t i = 0; i < games->count; i++) {
        find_end(article, &games->items[i],
                 i + 1 < games->count ? games->items[i + 1].first : article_end(article));
    }
}

/* Adds the hash of each start of the game to `starts`, and returns that of the whole game. */
static uint64_t hash_moves(const Article *article, const FoundGame *game, Index *starts) {
    const Slice fen = heading_value(article, &game->heading, TAG_FEN);
    Trail trail = trail_start(article->options, fen);
    uint64_t hash = slice_hash(fen);
    for (size_t i = 0; i < game->ply_count; i++) {
        const Token *const move = &move_of(article, &game->plies[i])->token;
        hash_set_add(starts, hash);
        const bool is_legal = trail_play(&trail, move, article->options);
        hash = identity_mix(hash, is_legal ? (uint64_t)trail.last.from << 16 |
                                                 (uint64_t)trail.last.to << 8 | trail.last.promotion
                                           : hash_of_spelling(move));
    }
    return hash;
}

/* Whether each word of `part`, initials aside, is a word of `whole`. */
static bool has_words_of(Slice whole, Slice part) {
    bool has_all = true;
    bool has_one = false;
    for (Slice word = claim_next_word(&part); word.length; word = claim_next_word(&part)) {
        bool found = false;
        Slice rest = whole;
        for (Slice other = claim_next_word(&rest); other.length; other = claim_next_word(&rest)) {
            found |= slice_equal_nocase(word, other);
        }
        has_all &= found || word.length == 1;
        has_one |= found;
    }
    return has_all && has_one;
}

/* "Example, Ada" and "A. Example" agree, and no value at all agrees with any. */
static bool may_agree(Slice one, Slice other) {
    enum { LONGEST = 100 };
    if (!name_is_known(one) || !name_is_known(other) || slice_equal(one, other)) {
        return true;
    }
    return one.length < LONGEST && other.length < LONGEST &&
           (has_words_of(one, other) || has_words_of(other, one));
}

static bool may_be_one_game(const Article *article, const FoundGame *one, const FoundGame *other) {
    bool may_be = one->outcome == other->outcome || one->outcome == OUTCOME_ABSENT ||
                  one->outcome == OUTCOME_RESIGNS || other->outcome == OUTCOME_ABSENT ||
                  other->outcome == OUTCOME_RESIGNS;
    for (TagId id = TAG_DATE; id <= TAG_BLACK; id++) {
        may_be = may_be && may_agree(heading_value(article, &one->heading, id),
                                     heading_value(article, &other->heading, id));
    }
    return may_be;
}

static uint32_t length_of_play(const Article *article, const FoundGame *game) {
    return after_moves(article, game) - move_of(article, game->plies)->first;
}

/* The one with more remarks between its moves stays, and borrows what it lacks. */
static void merge_copies(const Article *article, FoundGame *earlier, FoundGame *later) {
    const bool later_stays = length_of_play(article, later) > length_of_play(article, earlier);
    FoundGame *const kept = later_stays ? later : earlier;
    FoundGame *const copy = later_stays ? earlier : later;
    copy->is_copy = true;
    kept->heading = kept->heading.tag_count ? kept->heading : copy->heading;
    kept->outcome = kept->outcome == OUTCOME_ABSENT ? copy->outcome : kept->outcome;
}

/* Copies have the same moves and no different players, date or round. The start of any other game
 * is one too, if it has no heading and no result. */
static void mark_copies(Article *article, FoundGames *games) {
    Index starts = {0};
    Index wholes = {0};
    ARRAY(size_t) originals = {0};
    for (size_t i = 0; i < games->count && !article->failed; i++) {
        FoundGame *const game = &games->items[i];
        game->hash = hash_moves(article, game, &starts);
        const size_t known = hash_set_add(&wholes, game->hash);
        if (known >= originals.count) {
            article->failed |= known == INDEX_NONE || !ARRAY_PUSH(originals, i);
            continue;
        }
        FoundGame *const original = &games->items[originals.items[known]];
        if (may_be_one_game(article, original, game)) {
            merge_copies(article, original, game);
            originals.items[known] = original->is_copy ? i : originals.items[known];
        }
    }
    for (size_t i = 0; i < games->count; i++) {
        FoundGame *const game = &games->items[i];
        game->is_copy |= !game->heading.tag_count && game->outcome == OUTCOME_ABSENT &&
                         hash_set_has(&starts, game->hash);
    }
    article->failed |= starts.failed;
    index_free(&starts);
    index_free(&wholes);
    free(originals.items);
}

/* Counts the words of the items from `first` up to `end`, which are in no game, and notes where
 * moves were left out among them: once for those that stand close together. `*next` is the first
 * candidate that has not been looked at. */
static void drop_items(Article *article, uint32_t first, uint32_t end, size_t *next) {
    enum { CLOSE = 40 };
    Dropped *const dropped = article->dropped;
    uint32_t noted_to = 0;
    for (uint32_t i = first; i < end; i++) {
        const ItemKind kind = (ItemKind)item_at(article, i)->kind;
        dropped->words += kind == ITEM_WORD || kind >= ITEM_NUMBER;
    }
    for (; *next < article->candidates.count && article->candidates.items[*next].first < end;
         ++*next) {
        const Candidate *const move = &article->candidates.items[*next];
        if (move->is_left_out && move->first >= first) {
            const Location place = page_locate(article, item_at(article, move->first)->start);
            article->failed |= move->first >= noted_to && !ARRAY_PUSH(dropped->strays, place);
            noted_to = move->end + CLOSE;
        }
    }
}

/* The number of the next ply stands right after the last move, and what it numbers was not read:
 * "6. Queen takes pawn". */
static void note_unread_ply(Article *article, const FoundGame *game) {
    const MainPly *const last = &game->plies[game->ply_count - 1];
    const Item *const next = item_at(article, after_moves(article, game));
    const bool is_candidate = last->candidate + 1 < article->candidates.count &&
                              move_of(article, last)[1].first == after_moves(article, game);
    /* "7. Resigns" and "7. 1-0" number the ending. */
    const bool numbers_ending =
        game->ending != NOWHERE && (item_at(article, game->ending)->kind != ITEM_RESULT ||
                                    game->ending == after_moves(article, game) + 1);
    if (next->kind == ITEM_NUMBER && next->value == last->ply + 1U && next->gap != GAP_PARAGRAPH &&
        !is_candidate && !numbers_ending) {
        article->failed |= !ARRAY_PUSH(article->dropped->strays, page_locate(article, next->start));
    }
}

static void give_games(Article *article, const FoundGames *games, PartTaker taker) {
    Buffer scratch = {0};
    uint32_t given = 0;
    size_t candidate = 0;
    for (size_t i = 0; i < games->count && !article->failed; i++) {
        const FoundGame *const game = &games->items[i];
        article->dropped->copies += game->is_copy;
        if (!game->is_copy) {
            drop_items(article, given, game->first, &candidate);
            game_parts_give(article, game, taker, &scratch);
            note_unread_ply(article, game);
            given = game->end;
        }
    }
    drop_items(article, given, article_end(article), &candidate);
    article->failed |= scratch.failed;
    buffer_free(&scratch);
}

bool extract_games(Slice text, const JudgeOptions *options, PartTaker taker, Dropped *dropped) {
    static void (*const STEPS[])(Article *) = {items_read, headings_find, candidates_find,
                                               path_find, left_out_mark};
    Vocabulary vocabulary = {0};
    Article article = {.options = options, .dropped = dropped, .vocabulary = &vocabulary};
    FoundGames games = {0};
    page_clean(&article, text);
    for (size_t i = 0; i < COUNT_OF(STEPS) && !article.failed; i++) {
        STEPS[i](&article);
    }
    if (!article.failed) {
        cut_into_games(&article, &games);
        mark_copies(&article, &games);
        give_games(&article, &games, taker);
    }
    free(games.items);
    buffer_free(&article.text);
    free(article.anchors.items);
    free(article.items.items);
    free(article.tags.items);
    free(article.headings.items);
    free(article.lead_ins.items);
    free(article.candidates.items);
    free(article.path.items);
    return !article.failed;
}
