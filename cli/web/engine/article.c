/* The games of a running text, as `extract` writes them, and what it leaves out. */
#include "cli/web/engine/engine.h"
#include "parser/record/raw.h"
#include "rules/checks/checks.h"
#include "rules/extract/extract.h"
#include "rules/write/pgn.h"

#include <stdlib.h>

/* Unreadable text such as "Greedy." is too short to count as prose, but it is no miswritten move.
 */
static bool has_end_of_sentence(const Record *record) {
    enum { LEAST_LETTERS = 4 };
    for (uint32_t i = token_from(record, 0, TOKEN_JUNK); i != NO_TOKEN;
         i = token_from(record, i + 1, TOKEN_JUNK)) {
        const Slice text = token_text(record, &record->tokens[i]);
        size_t letters = 0;
        while (letters + 1 < text.length && is_letter(text.data[text.length - 2 - letters])) {
            letters++;
        }
        if (letters >= LEAST_LETTERS && text.data[text.length - 1] == '.') {
            return true;
        }
    }
    return false;
}

void article_count_game(ProseSigns *signs, const Game *game) {
    const Record *const record = game->record;
    const CodeSet *const raised = &game->verdict->raised;
    const bool has_tags = record->tag_count && !(record->tags[0].flags & TAG_LABELLED);
    const bool has_junk = code_set_has(raised, CODE_SYNTAX);
    if (has_junk && prose_among_moves(record) != NO_TOKEN) {
        signs->with_prose++;
    } else if (has_tags) {
        signs->plain++;
    } else {
        signs->with_prose +=
            code_set_has(raised, CODE_UNREAD_MOVES) || (has_junk && has_end_of_sentence(record));
    }
}

/* One remark without its braces does not make prose of a file of PGN, and cells never are. */
bool article_is_likely(const ProseSigns *signs) {
    return engine.reader.stream.state.format == FORMAT_PGN && signs->with_prose > signs->plain;
}

static void take_part(void *parts, PartKind kind, Slice text, Location place) {
    (void)place;
    buffer_add_char(parts, (char)kind);
    buffer_add(parts, text);
    buffer_add_repeated(parts, PART_END, kind != PART_GAME_END);
}

/* The prose is about to be replaced. So the lines of its stray moves go to the end of the last
 * game, as doubts, which warn until the reader removes them. */
static void keep_strays(Buffer *parts, const Dropped *dropped) {
    if (!parts->length || parts->failed) {
        return;
    }
    parts->length--; /* the game's end */
    for (size_t i = 0; i < dropped->strays.count; i++) {
        const Location place = dropped->strays.items[i];
        Slice rest = buffer_slice(&engine.text);
        for (uint64_t line = 1; line < place.line; line++) {
            text_next_item(&rest, '\n');
        }
        buffer_printf(parts, "%c{[%%raw %s] ", PART_MOVETEXT,
                      raw_kind_of(TOKEN_COMMENT, DOUBT_UNREAD_MOVES));
        raw_add_text(parts, text_trim(text_next_item(&rest, '\n')));
        buffer_printf(parts, "}%c", PART_END);
    }
    buffer_add_char(parts, PART_GAME_END);
}

/* Returns how many there are. No Reader is used, as its decoder would change the ends of parts. */
static uint64_t write_games(Buffer *out, Batch *parts) {
    Stream stream = {0};
    Judge judge = {0};
    const Judging judging = {.file = "-", .options = &engine.settings.judge, .judge = &judge};
    Game game = {0};
    uint64_t count = 0;
    stream_start(&stream, FORMAT_PARTS);
    ReadStatus status = stream_advance(&stream, parts) ? READ_GAME : READ_NO_MEMORY;
    while (status == READ_GAME && (status = batch_next(parts, &judging, &game)) == READ_GAME) {
        pgn_write_game(out, game.record, game.verdict, &(ExportStyle){0}, judging.options);
        count++;
    }
    out->failed |= status == READ_NO_MEMORY;
    judge_free(&judge);
    stream_free(&stream);
    return count;
}

static void write_dropped(Tree *tree, const Dropped *dropped) {
    tree_number(tree, "words", dropped->words);
    tree_number(tree, "pageMarks", dropped->page_marks);
    tree_number(tree, "diagrams", dropped->diagrams);
    tree_number(tree, "copies", dropped->copies);
    tree_open_list(tree, "strays", TREE_FLOW);
    for (size_t i = 0; i < dropped->strays.count; i++) {
        tree_number(tree, NULL, dropped->strays.items[i].line);
    }
    tree_close_list(tree);
}

void engine_extract(void) {
    if (engine.text.length > MAX_ARTICLE_BYTES) {
        answer_error("The text is too long to take games out of. Cut it between games.");
        return;
    }
    Batch parts = {.last = true};
    Buffer text = {0};
    Dropped dropped = {0};
    const bool had_memory = extract_games(buffer_slice(&engine.text), &engine.settings.judge,
                                          (PartTaker){take_part, &parts.text}, &dropped);
    keep_strays(&parts.text, &dropped);
    Tree *const tree = answer_begin();
    tree_number(tree, "games", write_games(&text, &parts));
    tree_slice(tree, "text", buffer_slice(&text));
    write_dropped(tree, &dropped);
    answer_end();
    engine.answer.failed |= !had_memory || parts.text.failed || text.failed;
    free(dropped.strays.items);
    batch_free(&parts);
    buffer_free(&text);
}
