/* Claims that mate can be forced: announcements and stipulations. rules/prove/ answers them, each
 * from a fresh start and within the bound on nodes. Explaining a false one takes further searches,
 * which have bounds of their own and only ever add to the message. */
#include "rules/judge/claim_kinds.h"
#include "rules/judge/walk.h"
#include "rules/prove/solution.h"

#include <inttypes.h>

/* The true length of a mate is sought this much further, with this share of the nodes. */
enum { EXTRA_MOVES = 2, EXTRA_SHARE = 50 };

static uint64_t node_bound(const Judge *judge) {
    return judge->options->proof_nodes ? judge->options->proof_nodes : DEFAULT_PROOF_NODES;
}

/* NULL if memory ran out, or if nothing that a search could find is wanted. */
static Prover *start_proof(Judge *judge) {
    const CodeSet codes =
        CODE_BIT(CODE_FALSE_FORCED_MATE) | CODE_BIT(CODE_COOKED) | CODE_BIT(CODE_UNPROVED_MATE);
    if ((judge->options->ignored & codes) == codes) {
        return NULL;
    }
    if (!replay_space_prover(&judge->replay)) {
        judge->failed = true;
        return NULL;
    }
    prover_start(judge->replay.prover, node_bound(judge));
    return judge->replay.prover;
}

static void end_proof(const Judge *judge) {
    if (judge->replay.after_proof) {
        judge->replay.after_proof(judge->replay.context);
    }
}

static void report_unproved(Judge *judge, Place place, const char *what) {
    Finding *const finding = finding_add(judge, CODE_UNPROVED_MATE, place,
                                         "%s within %" PRIu64 " nodes", what, node_bound(judge));
    finding_detail(judge, finding, "--proof-nodes raises the bound");
}

static void report_undecided(Judge *judge, Place place, uint32_t moves) {
    report_unproved(judge, place,
                    phrase("mate in %" PRIu32 " was neither proved nor refuted", moves).text);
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
    prover_allow(judge->replay.prover, node_bound(judge));
    if (!movegen_any(pos)) {
        refutation.words = phrase("%s is stalemated", player_name(pos->turn));
    } else if (solution_find_defence(judge->replay.prover, pos, moves, &refutation.defence)) {
        refutation.has_defence = true;
        refutation.words = phrase("%s defends with %s", player_name(pos->turn),
                                  san_of(pos, refutation.defence).text);
    } else {
        refutation.words = phrase("%s has a defence", player_name(pos->turn));
    }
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
    prover_allow(judge->replay.prover, node_bound(judge) / EXTRA_SHARE + 1);
    if (moves < DEEPEST_MATE && prove_shortest_mate(judge->replay.prover, pos, attacker,
                                                    moves + EXTRA_MOVES, &shortest) == PROOF_TRUE) {
        phrase_append(words, "; %s mates in %u", player_name(attacker), shortest);
    }
}

static void report_no_mate(Judge *judge, Place place, const Position *pos, Color attacker,
                           uint32_t moves) {
    Refutation refutation = refute(judge, pos, attacker, moves);
    add_true_length(judge, pos, attacker, moves, &refutation.words);
    report_refuted(judge, place,
                   phrase("%s cannot force mate in %" PRIu32, player_name(attacker), moves).text,
                   &refutation);
}

/* The refutation is given for the likelier claimant: who has just moved, or at the start is to. */
static void report_no_mate_for_either(Judge *judge, const Announcement *announcement) {
    const Position *const pos = &announcement->position;
    const uint32_t moves = announcement->claim.moves;
    const bool at_start = announcement->place.token == AT_HEADER;
    const Color claimant = at_start ? pos->turn : color_other(pos->turn);
    Refutation refutation = refute(judge, pos, claimant, moves);
    add_true_length(judge, pos, claimant, moves, &refutation.words);
    add_true_length(judge, pos, color_other(claimant), moves, &refutation.words);
    report_refuted(judge, announcement->place,
                   phrase("neither side can force mate in %" PRIu32, moves).text, &refutation);
}

void announcement_check(Judge *judge, const Announcement *announcement) {
    Prover *const prover = start_proof(judge);
    if (!prover) {
        return;
    }
    const Position *const pos = &announcement->position;
    const Claim claim = announcement->claim;
    const Color named = named_color(claim.side);
    unsigned shortest = 0;
    const Proof proof = claim.side == NAMES_NO_SIDE
                            ? prove_mate_by_either(prover, pos, claim.moves)
                            : prove_shortest_mate(prover, pos, named, claim.moves, &shortest);
    if (proof == PROOF_UNKNOWN) {
        report_undecided(judge, announcement->place, claim.moves);
    } else if (proof == PROOF_FALSE && claim.side == NAMES_NO_SIDE) {
        report_no_mate_for_either(judge, announcement);
    } else if (proof == PROOF_FALSE) {
        report_no_mate(judge, announcement->place, pos, named, claim.moves);
    }
    end_proof(judge);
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
                                subject_name(judge, &written->subject).text, moves);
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
    if (claim.side != NAMES_NO_SIDE && named_color(claim.side) != start->turn) {
        announcement_check(judge, &(Announcement){claim, place, *start});
        return;
    }
    Prover *const prover = start_proof(judge);
    if (!prover) {
        return;
    }
    WrittenKey written = {.proof = PROOF_TRUE};
    unsigned shortest = 0;
    const bool has_move = find_written_key(judge, &written);
    if (has_move) {
        written.proof =
            prove_shortest_mate(prover, &written.after, start->turn, claim.moves - 1, &shortest);
    }
    Keys keys;
    solution_find_keys(prover, start, claim.moves, 2, &keys);
    if (has_move && written.proof == PROOF_TRUE) {
        put_first(&keys, written.move);
    }

    if (written.proof == PROOF_FALSE) {
        report_wrong_key(judge, &written, &keys, claim.moves);
    } else if (written.proof == PROOF_UNKNOWN || (!keys.list.count && keys.exhausted)) {
        report_undecided(judge, place, claim.moves);
    } else if (!keys.list.count) {
        report_no_mate(judge, place, start, start->turn, claim.moves);
    } else if (keys.list.count == 1 && keys.exhausted) {
        report_unproved(judge, place, "the mate is proved, but a second key was not ruled out");
    }
    if (keys.list.count > 1) {
        report_cook(judge, place, keys.list.moves[0], keys.list.moves[1], claim.moves);
    }
    end_proof(judge);
}
