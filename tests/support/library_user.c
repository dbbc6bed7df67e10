#include "tests/support/library_user.h"

#include "rules/api/alicepgn.h"

#include <stdlib.h>

static void add_line(Buffer *out, const char *text) {
    buffer_add_text(out, text ? text : "");
    buffer_add_char(out, '\n');
}

static void read_items(const alicepgn_game *game, Buffer *rest) {
    int depth = 0;
    size_t plies = 0;
    for (size_t i = 0; alicepgn_game_item(game, i); i++) {
        const alicepgn_item *const item = alicepgn_game_item(game, i);
        depth += (item->kind == ALICEPGN_ITEM_OPEN) - (item->kind == ALICEPGN_ITEM_CLOSE);
        if (depth < 0 || !item->move != (item->kind != ALICEPGN_ITEM_MOVE) ||
            (item->move && !depth && item->move != alicepgn_game_move(game, plies++))) {
            abort();
        }
        buffer_add(rest, (Slice){item->text, item->text_length});
        add_line(rest, item->text + item->text_length);
        add_line(rest, item->move ? item->move->fen : NULL);
    }
    if (depth || alicepgn_game_move(game, plies)) {
        abort();
    }
}

static void read_game(const alicepgn_game *game, Buffer *tags, Buffer *rest) {
    add_line(rest, alicepgn_game_result(game));
    add_line(rest, alicepgn_game_ending(game));
    add_line(rest, alicepgn_game_start(game));
    for (size_t i = 0; alicepgn_game_tag(game, i); i++) {
        const alicepgn_tag *const tag = alicepgn_game_tag(game, i);
        buffer_printf(tags, "%s=", tag->name);
        buffer_add(tags, (Slice){tag->value, tag->value_length});
        add_line(tags, tag->value + tag->value_length);
    }
    add_line(tags, NULL);
    for (size_t i = 0; alicepgn_game_move(game, i); i++) {
        const alicepgn_move *const move = alicepgn_game_move(game, i);
        add_line(rest, move->san);
        add_line(rest, move->uci);
        add_line(rest, move->fen);
    }
    for (size_t i = 0; alicepgn_game_finding(game, i); i++) {
        const alicepgn_finding *const finding = alicepgn_game_finding(game, i);
        add_line(rest, finding->severity);
        add_line(rest, finding->code);
        add_line(rest, finding->reason);
        add_line(rest, finding->message);
        add_line(rest, finding->detail);
    }
    add_line(rest, alicepgn_game_en_passant(game));
    read_items(game, rest);
}

static void write_game(const alicepgn_game *game, LibraryOutput *output) {
    alicepgn_writer *writer = NULL;
    Slice text = {"", 0};
    alicepgn_writer_new(&writer);
    const alicepgn_status status = alicepgn_writer_pgn(writer, game, &text.data, &text.length);
    if (status == ALICEPGN_OK) {
        buffer_add(&output->pgn, text);
    }
    output->is_partial |= status == ALICEPGN_TOO_LARGE;
    alicepgn_writer_free(writer);
}

LibraryOutput library_read_all(Slice bytes, const char *form) {
    alicepgn_reader *reader = NULL;
    alicepgn_record *record = NULL;
    ARRAY(void *) records = {0};
    LibraryOutput output = {0};
    Buffer rest = {0};
    alicepgn_reader_new(&reader);
    alicepgn_reader_set(reader, "proof-nodes", "2000");
    if (form) {
        alicepgn_reader_set(reader, "from", form);
    }
    alicepgn_reader_feed(reader, bytes.data, bytes.length);
    alicepgn_reader_finish(reader);
    while (alicepgn_reader_take(reader, &record) == ALICEPGN_OK && ARRAY_PUSH(records, record)) {
    }
    add_line(&rest, alicepgn_reader_error(reader));
    add_line(&rest, alicepgn_reader_warning(reader));
    alicepgn_reader_free(reader);
    for (size_t i = 0; i < records.count; i++) {
        const alicepgn_game *game = NULL;
        alicepgn_record_game(records.items[i], &game);
        read_game(game, &output.tags, buffer_cleared(&rest));
        write_game(game, &output);
        alicepgn_record_free(records.items[i]);
    }
    free((void *)records.items);
    buffer_free(&rest);
    return output;
}
