/* Claims that mate can be forced: announcements and stipulations. rules/prove/ answers them, and
 * keeps what it learns until the next game.
 *
 * Each search is bounded in nodes, and so are all the searches of a game together. That budget has
 * two parts: one decides claims, and the other explains the false ones. So a long explanation
 * costs no other claim its answer, and running out of its part only shortens a message. */
#include "rules/claims/claim_kinds.h"
#include "rules/prove/solution.h"
#include "rules/verdict/order.h"
#include "rules/verdict/walk.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    /* The true length of a mate is sought this much further, with this share of the nodes. */
    EXTRA_MOVES = 2,
    EXTRA_SHARE = 50,
    /* A game may decide claims with as many nodes as this many full searches. */
    SEARCHES_PER_GAME = 4,
    /* The work around a search, such as listing moves for a message, is worth about this many. */
    NODES_PER_SEARCH = 1000,
};

static uint64_t least(uint64_t one, uint64_t other) {
    return one < other ? one : other;
}

static uint64_t node_bound(const Judge *judge) {
    return judge->options->proof_nodes ? judge->options->proof_nodes : DEFAULT_PROOF_NODES;
}

/* Lowering the bound of a search leaves the budget as it is, so that it stretches further. */
static uint64_t game_budget(const Judge *judge, uint64_t searches) {
    const uint64_t bound = least(node_bound(judge), UINT64_MAX / searches);
    return searches * (bound > DEFAULT_PROOF_NODES ? bound : DEFAULT_PROOF_NODES);
}

void proofs_start(Judge *judge) {
    judge->replay.nodes_to_prove = game_budget(judge, SEARCHES_PER_GAME);
    judge->replay.nodes_to_explain = game_budget(judge, 1);
    if (judge->replay.prover) {
        prover_start(judge->replay.prover, 0);
    }
}

/* False if nothing that a search could find is wanted, or if memory ran out. */
static bool prepare_prover(Judge *judge) {
    bool is_wanted = false;
    for (Code code = 0; code < CODE_COUNT; code++) {
        is_wanted |=
            code_has_trait(code, CODE_NEEDS_PROOF) && !code_set_has(&judge->options->ignored, code);
    }
    judge->failed |= is_wanted && !replay_space_prover(&judge->replay);
    return is_wanted && !judge->failed;
}

static Prover *start_search(Judge *judge, uint64_t bound, uint64_t budget) {
    /* To the prover, no nodes would mean the usual number. */
    prover_allow(judge->replay.prover, budget ? least(bound, budget) : 1);
    return judge->replay.prover;
}

static void end_search(const Judge *judge, uint64_t *budget) {
    *budget -= least(*budget, prover_spent(judge->replay.prover) + NODES_PER_SEARCH);
    if (judge->replay.after_proof) {
        judge->replay.after_proof(judge->replay.context);
    }
}

/* Names the limit that the next search for a proof would meet first. */
static Phrase next_limit(const Judge *judge) {
    if (judge->replay.nodes_to_prove < node_bound(judge)) {
        return phrase("the %" PRIu64 " nodes that the claims of a game share",
                      game_budget(judge, SEARCHES_PER_GAME));
    }
    return phrase("%" PRIu64 " nodes", node_bound(judge));
}

static void report_unproved(Judge *judge, Place place, const char *what, const Phrase *limit) {
    Finding *const finding =
        finding_add(judge, CODE_UNPROVED_MATE, place, "%s within %s", what, limit->text);
    finding_detail(judge, finding, "--proof-nodes raises the bound");
}

static void report_undecided(Judge *judge, Place place, uint32_t moves, const Phrase *limit) {
    report_unproved(judge, place,
                    phrase("mate in %" PRIu32 " was neither proved nor refuted", moves).text,
                    limit);
}

/* Why a mate fails, in words and as a picture. */
typedef struct {
    Phrase words; /* to follow the claim; may be empty */
    Position before;
    Position shown;
    Move defence;
    bool has_defence;
} Refutation;

/* For a position in which the defender is to move, and escapes. */
static Refutation refute_by_defence(Judge *judge, const Position *before, const Position *pos,
                                    uint32_t moves) {
    Refutation refutation = {.before = *before, .shown = *pos};
    Prover *const prover = start_search(judge, node_bound(judge), judge->replay.nodes_to_explain);
    if (!movegen_any(pos)) {
        refutation.words = phrase("%s is stalemated", player_name(pos->turn));
    } else if (solution_find_defence(prover, pos, moves, &refutation.defence)) {
        refutation.has_defence = true;
        refutation.words = phrase("%s defends with %s", player_name(pos->turn),
                                  san_of(pos, refutation.defence).text);
    } else {
        refutation.words = phrase("%s has a defence", player_name(pos->turn));
    }
    end_search(judge, &judge->replay.nodes_to_explain);
    return refutation;
}

/* With the attacker to move there is a defence to every move, so one move stands for them all. */
static Refutation refute(Judge *judge, const Position *pos, Color attacker, uint32_t moves) {
    if (pos->turn != attacker) {
        return refute_by_defence(judge, pos, pos, moves);
    }
    Move attempt;
    if (!solution_most_forcing_move(pos, &attempt)) {
        const char *const state = pos_checkers(pos) ? "mated" : "stalemated";
        return (Refutation){
            phrase("%s is %s", player_name(attacker), state), *pos, *pos, {0}, false};
    }
    Position next;
    move_play(pos, attempt, &next);
    Refutation refutation = refute_by_defence(judge, pos, &next, moves - 1);
    refutation.words = phrase("after the most forcing try, %s, %s", san_of(pos, attempt).text,
                              refutation.words.text);
    return refutation;
}

static void report_refuted(Judge *judge, Place place, const char *claim,
                           const Refutation *refutation) {
    Finding *const finding =
        finding_add(judge, CODE_FALSE_FORCED_MATE, place, "%s: %s", claim, refutation->words.text);
    Scene *const scene = finding_scene(judge, finding, &refutation->before, &refutation->shown);
    scene->attackers = pos_checkers(&refutation->shown);
    scene->arrows[0] = refutation->defence;
    scene->arrow_count = refutation->has_defence;
    scene->arrows_escape = true;
}

/* Adds the true length of the attacker's mate, if there is one that is cheap to find. */
static void add_true_length(Judge *judge, const Position *pos, Color attacker, uint32_t moves,
                            Phrase *words) {
    unsigned shortest = 0;
    Prover *const prover =
        start_search(judge, node_bound(judge) / EXTRA_SHARE + 1, judge->replay.nodes_to_explain);
    if (moves < DEEPEST_MATE &&
        prove_shortest_mate(prover, pos, attacker, moves + EXTRA_MOVES, &shortest) == PROOF_TRUE) {
        phrase_append(words, "; %s mates in %u", player_name(attacker), shortest);
    }
    end_search(judge, &judge->replay.nodes_to_explain);
}

/* If no side is named, the likelier one is who has just moved, or at the start is to. */
static Color claimant_of(const Announcement *announcement) {
    if (announcement->claim.side != NAMES_NO_SIDE) {
        return named_color(announcement->claim.side);
    }
    const Color turn = announcement->position.turn;
    return announcement->place.token == AT_HEADER ? turn : color_other(turn);
}

static Proof prove_announcement(Judge *judge, const Announcement *announcement) {
    if (!judge->replay.nodes_to_prove) {
        return PROOF_UNKNOWN;
    }
    Prover *const prover = start_search(judge, node_bound(judge), judge->replay.nodes_to_prove);
    const Position *const pos = &announcement->position;
    const Claim claim = announcement->claim;
    unsigned shortest = 0;
    const Proof proof =
        claim.side == NAMES_NO_SIDE
            ? prove_mate_by_either(prover, pos, claim.moves)
            : prove_shortest_mate(prover, pos, named_color(claim.side), claim.moves, &shortest);
    end_search(judge, &judge->replay.nodes_to_prove);
    return proof;
}

/* Reports `count` announcements that make the same false claim. */
static void report_no_mate(Judge *judge, const Announcement *alike, size_t count) {
    const Position *const pos = &alike->position;
    const uint32_t moves = alike->claim.moves;
    const Color claimant = claimant_of(alike);
    Phrase claim = phrase("%s cannot force mate in %" PRIu32, player_name(claimant), moves);
    Refutation refutation = refute(judge, pos, claimant, moves);
    add_true_length(judge, pos, claimant, moves, &refutation.words);
    if (alike->claim.side == NAMES_NO_SIDE) {
        claim = phrase("neither side can force mate in %" PRIu32, moves);
        add_true_length(judge, pos, color_other(claimant), moves, &refutation.words);
    }
    for (size_t i = 0; i < count; i++) {
        report_refuted(judge, alike[i].place, claim.text, &refutation);
    }
}

/* One search answers `count` announcements that make the same claim. */
static void check_alike(Judge *judge, const Announcement *alike, size_t count) {
    const Phrase limit = next_limit(judge);
    const Proof proof = prove_announcement(judge, alike);
    if (proof == PROOF_FALSE) {
        report_no_mate(judge, alike, count);
    }
    for (size_t i = 0; i < count && proof == PROOF_UNKNOWN; i++) {
        report_undecided(judge, alike[i].place, alike->claim.moves, &limit);
    }
}

/* The shortest mates come first, since they are the cheapest. Nothing else in the order depends on
 * how the game is written, so neither does which claims the budget reaches. */
static int compare_announcements(const void *left, const void *right) {
    const Announcement *const one = left;
    const Announcement *const other = right;
    const int by_claim = order_then(compare_numbers(one->claim.moves, other->claim.moves),
                                    compare_numbers(one->claim.side, other->claim.side));
    const int by_claimant = compare_numbers(claimant_of(one), claimant_of(other));
    /* The last field is the same throughout a game, and padding follows it. */
    const int by_position = memcmp(&one->position, &other->position, offsetof(Position, ep_rule));
    return order_then(by_claim, order_then(by_claimant, by_position));
}

void announcements_check(Judge *judge) {
    Announcement *const all = judge->replay.announcements.items;
    const size_t count = judge->replay.announcements.count;
    if (!count || !prepare_prover(judge)) {
        return;
    }
    qsort(all, count, sizeof *all, compare_announcements);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && compare_announcements(&all[first], &all[end]) == 0) {
            end++;
        }
        check_alike(judge, &all[first], end - first);
    }
}

/* The first move of the main line, which a stipulation says is the key. */
typedef struct {
    Subject subject;
    Position after;
    Move move;
    Proof proof;
} WrittenKey;

static bool find_written_key(const Judge *judge, WrittenKey *key) {
    const Record *const record = judge->record;
    const Position *const start = &judge->verdict.start;
    uint32_t token = main_line_from(record, 0);
    while (token < record->token_count && !token_is_ply(&record->tokens[token])) {
        token = main_line_from(record, token + 1);
    }
    if (token >= record->token_count || judge->verdict.steps.items[token].state != STEP_PLAYED) {
        return false;
    }
    key->move = judge->verdict.steps.items[token].move;
    move_play(start, key->move, &key->after);
    key->subject.played = (Played){token, counter_at(start), start, &key->after};
    key->subject.place = place_of_played(judge, &key->subject.played);
    return true;
}

static void report_wrong_key(Judge *judge, const WrittenKey *written, const Keys *keys,
                             uint32_t moves) {
    const Position *const start = &judge->verdict.start;
    Refutation refutation = refute_by_defence(judge, start, &written->after, moves - 1);
    if (keys->list.count) {
        phrase_append(&refutation.words, "; %s does", san_of(start, keys->list.moves[0]).text);
    } else if (!keys->exhausted) {
        phrase_append(&refutation.words, "; no other move does either");
        add_true_length(judge, start, start->turn, moves, &refutation.words);
    }
    const Phrase claim = phrase("%s does not force mate in %" PRIu32,
                                phrase_played(judge, &written->subject.played).text, moves);
    report_refuted(judge, written->subject.place, claim.text, &refutation);
}

static void report_cook(Judge *judge, Place place, Move key, Move cook, uint32_t moves) {
    const Position *const start = &judge->verdict.start;
    Finding *const finding =
        finding_add(judge, CODE_COOKED, place,
                    "there is a second key: %s forces mate in %" PRIu32 ", as %s does",
                    san_of(start, cook).text, moves, san_of(start, key).text);
    Scene *const scene = finding_scene(judge, finding, start, start);
    scene->arrows[0] = key;
    scene->arrows[1] = cook;
    scene->arrow_count = 2;
}

/* Makes a written key that is known to work the first of the keys. */
static void put_first(Keys *keys, Move key) {
    MoveList *const list = &keys->list;
    if (list->count && !move_equal(list->moves[0], key)) {
        list->moves[1] = list->moves[0];
        list->count = 2;
    }
    list->moves[0] = key;
    list->count += list->count == 0;
}

void stipulation_check(Judge *judge, Claim claim, Place place) {
    const Position *const start = &judge->verdict.start;
    if (!prepare_prover(judge)) {
        return;
    }
    if (claim.side != NAMES_NO_SIDE && named_color(claim.side) != start->turn) {
        check_alike(judge, &(Announcement){claim, place, *start}, 1);
        return;
    }
    const Phrase limit = next_limit(judge);
    Prover *const prover = start_search(judge, node_bound(judge), judge->replay.nodes_to_prove);
    WrittenKey written = {.proof = PROOF_TRUE};
    unsigned shortest = 0;
    const bool has_move = find_written_key(judge, &written);
    if (has_move) {
        written.proof =
            prove_shortest_mate(prover, &written.after, start->turn, claim.moves - 1, &shortest);
    }
    Keys keys;
    solution_find_keys(prover, start, claim.moves, 2, &keys);
    end_search(judge, &judge->replay.nodes_to_prove);
    if (has_move && written.proof == PROOF_TRUE) {
        put_first(&keys, written.move);
    }

    if (written.proof == PROOF_FALSE) {
        report_wrong_key(judge, &written, &keys, claim.moves);
    } else if (written.proof == PROOF_UNKNOWN || (!keys.list.count && keys.exhausted)) {
        report_undecided(judge, place, claim.moves, &limit);
    } else if (!keys.list.count) {
        claim.side = start->turn == WHITE ? NAMES_WHITE : NAMES_BLACK;
        report_no_mate(judge, &(Announcement){claim, place, *start}, 1);
    } else if (keys.list.count == 1 && keys.exhausted) {
        report_unproved(judge, place, "the mate is proved, but a second key was not ruled out",
                        &limit);
    }
    if (keys.list.count > 1) {
        report_cook(judge, place, keys.list.moves[0], keys.list.moves[1], claim.moves);
    }
}
