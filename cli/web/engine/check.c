/* The verdict on the whole text, as `check` gives it, with a warning where two sheets of one game
 * differ; and all that the page shows of one game. */
#include "cli/output/pages/page.h"
#include "cli/web/engine/engine.h"
#include "rules/read/file_findings.h"
#include "rules/repair/repair.h"
#include "rules/verdict/walk.h"

enum { MOST_GAMES = 20000, MOST_LISTED = 5000 /* findings of each severity */ };

/* Guessing pairs takes some twenty times as long as checking, which follows each key. */
enum { MOST_BYTES_TO_GUESS_AT_ONCE = 100000 };

/* Findings are met among the games and listed after them, so they have a document of their own. */
typedef struct {
    Buffer json;
    Tree tree;
    uint64_t listed[SEVERITY_COUNT];
    uint64_t unlisted;
} FindingList;

static void list_finding(FindingList *list, const Report *report, size_t index) {
    Tree *const tree = &list->tree;
    if (list->listed[report->severity] == MOST_LISTED) {
        list->unlisted++;
        return;
    }
    list->listed[report->severity]++;
    tree_open_map(tree, NULL, TREE_FLOW);
    tree_number(tree, "game", report->game);
    tree_number(tree, "index", index);
    tree_number(tree, "line", report->location.line);
    tree_number(tree, "column", report->location.column);
    if (report->game) {
        answer_span(tree, report->place.start, report->place.end);
    } else {
        page_game_write_span(tree, 0, 0);
    }
    tree_text(tree, "severity", SEVERITY_NAMES[report->severity]);
    tree_text(tree, "code", CODES[report->code].name);
    answer_words(tree, report->message, report->detail);
    tree_close_map(tree);
}

static void list_file_finding(FindingList *list, Code code, const char *message) {
    const Report report = {.code = code,
                           .severity = options_severity(&engine.settings.judge, code),
                           .message = slice_of(message),
                           .detail = slice_of("")};
    list_finding(list, &report, 0);
}

static void list_file_findings(FindingList *list, const uint64_t games[STATUS_COUNT]) {
    const bool has_alice_games = games[STATUS_VALID] || games[STATUS_INVALID];
    const bool has_games = has_alice_games || games[STATUS_SKIPPED];
    if (engine.decoder.fallback_byte && has_games) {
        list_file_finding(list, CODE_GUESSED_ENCODING,
                          file_guessed_encoding(engine.decoder.fallback_byte).text);
    }
    if (engine.decoder.error[0]) {
        list_file_finding(list, CODE_UNREADABLE_FILE,
                          file_unreadable(engine.decoder.error, has_games).text);
    } else if (!has_alice_games) {
        list_file_finding(list, CODE_NO_GAMES, file_without_games(games[STATUS_SKIPPED]));
    }
}

/* False if there are too many. */
static bool list_games(Tree *tree, FindingList *list, ProseSigns *signs, Pairs *pairs) {
    Game *const game = &engine.game;
    uint64_t games[STATUS_COUNT] = {0};
    games_rewind();
    while (games_next()) {
        if (game->number > MOST_GAMES) {
            return false;
        }
        games[game->verdict->status]++;
        tree_open_map(tree, NULL, TREE_FLOW);
        page_game_write_heading(tree, game, &engine.scratch);
        answer_game_span(tree);
        article_count_game(signs, game);
        pairs_add(pairs, game);
        tree_close_map(tree);
        for (size_t i = 0; i < game->verdict->findings.count; i++) {
            const Report report = game_report(game, &game->verdict->findings.items[i]);
            list_finding(list, &report, i);
        }
    }
    list_file_findings(list, games);
    return true;
}

/* The text is read again only as far as it has disputes. */
static void list_disputes(FindingList *list, const Pairs *pairs) {
    games_rewind();
    for (size_t i = 0; i < pairs->partners.sheets.count && !pairs->failed; i++) {
        const Dispute dispute = pairs_dispute(pairs, i);
        bool is_wanted = dispute.message.text[0];
        while (is_wanted && games_next()) {
            if (engine.game.number == pairs->partners.sheets.items[i].number) {
                const Report report = pairs_report(&engine.game, &dispute);
                list_finding(list, &report, engine.game.verdict->findings.count);
                is_wanted = false;
            }
        }
    }
}

void engine_check(bool has_time) {
    FindingList list = {0};
    tree_begin(&list.tree, &list.json, tree_json);
    tree_open_list(&list.tree, "findings", TREE_FLOW);
    Tree *const tree = answer_begin();
    tree_open_list(tree, "games", TREE_FLOW);
    ProseSigns signs = {0};
    Pairs pairs = {.partners = {.fold = engine_fold},
                   .guesses = has_time || engine.text.length <= MOST_BYTES_TO_GUESS_AT_ONCE};
    const bool fits = list_games(tree, &list, &signs, &pairs);
    tree_close_list(tree);
    tree_bool(tree, "isProse", article_is_likely(&signs));
    pairs_write(&pairs, tree);
    list_disputes(&list, &pairs);
    tree_close_list(&list.tree);
    /* The list's document lacks its closing brace yet; without the opening one, it is a member. */
    if (!list.json.failed) {
        buffer_add_char(&engine.answer, ',');
        buffer_add(&engine.answer, slice_from(buffer_slice(&list.json), 1));
    }
    tree_number(tree, "unlisted", list.unlisted);
    answer_end();
    engine.answer.failed |= list.json.failed || pairs.failed;
    pairs_free(&pairs);
    buffer_free(&list.json);
    if (!fits) {
        answer_error("The page takes at most 20,000 games. Split the text, or use the installed "
                     "program, which takes any number.");
    }
}

static void write_tags(Tree *tree, const Record *record) {
    tree_open_list(tree, "tags", TREE_FLOW);
    for (size_t i = 0; i < record->tag_count; i++) {
        const Tag *const tag = &record->tags[i];
        tree_open_map(tree, NULL, TREE_FLOW);
        tree_slice(tree, "name", tag_name(record, tag));
        tree_slice(tree, "value", tag_value(record, tag, &engine.scratch));
        answer_span(tree, tag->start, tag->end);
        tree_close_map(tree);
    }
    tree_close_list(tree);
}

/* The results of the main line; a variation may have one of its own. */
static void write_markers(Tree *tree, const Record *record) {
    tree_open_list(tree, "markers", TREE_FLOW);
    for (uint32_t i = main_line_from(record, 0); i < record->token_count;
         i = main_line_from(record, i + 1)) {
        if (record->tokens[i].kind == TOKEN_RESULT) {
            tree_open_map(tree, NULL, TREE_FLOW);
            answer_span(tree, record->tokens[i].start, record->tokens[i].end);
            tree_close_map(tree);
        }
    }
    tree_close_list(tree);
}

void engine_game(uint32_t number) {
    if (!games_open(number)) {
        return;
    }
    const Record *const record = engine.game.record;
    Tree *const tree = answer_begin();
    page_game_write_score(tree, &engine.game, &engine.game_start, &engine.scratch);
    answer_game_span(tree);
    write_tags(tree, record);
    write_markers(tree, record);
    tree_bool(tree, "editable", engine.reader.stream.state.format == FORMAT_PGN);
    tree_bool(tree, "needsRepair", repair_is_needed(record, engine.game.verdict));
    answer_end();
}
