#include "tests/support/library_user.h"

#include "rules/api/alicepgn.h"

static void add_line(Buffer *out, const char *text) {
    buffer_add_text(out, text ? text : "");
    buffer_add_char(out, '\n');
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
    }
}

void library_read_all(Slice bytes, const char *form, Buffer *tags) {
    alicepgn_reader *reader = NULL;
    const alicepgn_game *game = NULL;
    Buffer rest = {0};
    alicepgn_reader_new(&reader);
    alicepgn_reader_set(reader, "proof-nodes", "2000");
    if (form) {
        alicepgn_reader_set(reader, "from", form);
    }
    alicepgn_reader_feed(reader, bytes.data, bytes.length);
    alicepgn_reader_finish(reader);
    while (alicepgn_reader_next(reader, &game) == ALICEPGN_OK) {
        read_game(game, tags, buffer_cleared(&rest));
    }
    add_line(&rest, alicepgn_reader_error(reader));
    alicepgn_reader_free(reader);
    buffer_free(&rest);
}
