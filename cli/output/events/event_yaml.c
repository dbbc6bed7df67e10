/* A YAML document for an event: its standings, its records and its findings. */
#include "cli/output/events/crosstable.h"
#include "cli/output/events/event_formats.h"
#include "cli/output/reports/report.h"

static void write_standing(Tree *tree, const Event *event, const Player *player) {
    const TiebreakList *const tiebreaks = &event->tiebreaks;
    tree_open_map(tree, NULL, TREE_FLOW);
    tree_number(tree, "rank", player->rank);
    tree_slice(tree, "player", player->name);
    tree_number(tree, "games", player->games);
    tree_decimal(tree, "points", player->points);
    if (player->adjustment) {
        tree_decimal(tree, "adjustment", player->adjustment);
    }
    tree_decimal(tree, "sonneborn_berger", player->sonneborn_berger);
    tree_decimal(tree, "buchholz", player->buchholz);
    if (tiebreaks->count) {
        tree_open_map(tree, "tiebreaks", TREE_FLOW);
        for (size_t i = 0; i < tiebreaks->count; i++) {
            tree_decimal(tree, tiebreaks->items[i]->name, player->tiebreaks[i]);
        }
        tree_close_map(tree);
    }
    tree_close_map(tree);
}

static void write_encounter(Tree *tree, const Encounter *encounter) {
    const PairingKind kind = encounter->pairing.kind;
    tree_open_map(tree, NULL, TREE_FLOW);
    tree_slice(tree, "file", slice_of(encounter->place.file));
    tree_number(tree, "game", encounter->place.game);
    tree_slice(tree, "round", encounter->round);
    tree_slice(tree, "white", encounter->names[WHITE]);
    tree_slice(tree, "black", encounter->names[BLACK]);
    tree_text(tree, "result", outcome_text(encounter->result));
    tree_text(tree, "status", STATUS_NAMES[encounter->status]);
    tree_bool(tree, "forfeit", kind == PAIRING_FORFEIT);
    tree_bool(tree, "counted", encounter->counted && kind != PAIRING_UNFINISHED);
    if (kind == PAIRING_BYE) {
        tree_bool(tree, "bye", true);
    }
    tree_close_map(tree);
}

static void write_summary(Tree *tree, const Tournament *tournament, const Event *event) {
    const TournamentOptions *const options = &tournament->options;
    const char *const note = event_tiebreak_note(event);
    tree_slice(tree, "event", event->name);
    tree_text(tree, "system", SYSTEM_NAMES[event->system]);
    tree_number(tree, "rounds", event->rounds);
    if (!scoring_equal(&event->scoring, &(Scoring){0})) {
        tree_text(tree, "scoring", scoring_text(&event->scoring).text);
    }
    if (event->follows_list) {
        tree_text(tree, "results", options->list->file);
    }
    if (event->tiebreaks.count) {
        tree_text(tree, "tiebreak_rules", TIEBREAK_RULES_NAMES[event->rules]);
    }
    if (note) {
        tree_text(tree, "note", note);
    }
}

void event_write_yaml(Buffer *out, const Tournament *tournament, const Event *event) {
    Tree tree;
    tree_begin(&tree, out, tree_yaml);
    write_summary(&tree, tournament, event);
    tree_open_list(&tree, "standings", TREE_BLOCK);
    for (size_t row = 0; row < event->standings.count; row++) {
        write_standing(&tree, event, player_in_row(event, row));
    }
    tree_close_list(&tree);
    tree_open_list(&tree, "games", TREE_BLOCK);
    for (size_t i = 0; i < event->encounters.count; i++) {
        write_encounter(&tree, &event->encounters.items[i]);
    }
    tree_close_list(&tree);
    tree_open_list(&tree, "findings", TREE_BLOCK);
    for (size_t i = 0; i < event->findings.count; i++) {
        report_item(&tree, &event->findings.items[i].report);
    }
    tree_close_list(&tree);
    tree_end(&tree);
}
