/* Any bytes are either refused with a line, or are a list of results that gives standings. If a
 * TRF can hold those, it reads back with the same points. */
#include "cli/output/events/event_formats.h"
#include "cli/output/unicode.h"
#include "rules/read/reader.h"
#include "tests/fuzz/fuzz.h"

static const char RECORDS[] = "[Round \"1\"] [White \"Ada\"] [Black \"Bo Müller\"] 1. e4 1-0\n"
                              "[Round \"2\"] [White \"Cy\"] [Black \"BYE\"] 1/2-1/2\n"
                              "[White \"Cy\"] [Black \"Ada\"] +/-\n";
static const ReadSettings SETTINGS = {0};

static void hold_tournament(Tournament *tournament, const ResultList *list) {
    Reader reader = {0};
    Game game;
    *tournament = (Tournament){
        .options = {
            .judge = &SETTINGS.judge, .fold = unicode_fold, .list = list, .keeps_findings = true}};
    tiebreaks_read(&tournament->options.tiebreaks, slice_of("de,bh-c1,sb-c1,bwg"));
    reader_start(&reader, &SETTINGS, "games.pgn");
    reader_feed(&reader, slice_of(RECORDS), true);
    while (reader_next(&reader, &game) == READ_GAME) {
        require(tournament_add(tournament, &game));
    }
    require(tournament_finish(tournament));
    require(tournament->events.items[0].standings.count == list->players.count);
    reader_free(&reader);
}

static void require_same_points(const Event *event, Slice trf) {
    ResultList list = {.file = "written.trf", .fold = unicode_fold};
    Tournament again;
    Decoder decoder;
    Buffer text = {0};
    decoder_init(&decoder, "utf-8");
    require(decoder_feed(&decoder, trf, true, &text));
    require(result_list_read(&list, buffer_slice(&text)));
    for (size_t i = 0; i < list.doubts.count; i++) {
        require(list.doubts.items[i].code != CODE_WRONG_POINTS);
    }
    hold_tournament(&again, &list);
    require(again.events.items[0].standings.count == event->standings.count);
    for (size_t row = 0; row < event->standings.count; row++) {
        require(player_in_row(&again.events.items[0], row)->points ==
                player_in_row(event, row)->points);
    }
    tournament_free(&again);
    result_list_free(&list);
    decoder_free(&decoder);
    buffer_free(&text);
}

static void check_list(const ResultList *list) {
    Tournament tournament;
    Buffer out = {0};
    hold_tournament(&tournament, list);
    const Event *const event = &tournament.events.items[0];
    event_write_html(&out, &tournament, event);
    if (!event_write_trf(buffer_cleared(&out), &tournament, event).text[0]) {
        require_same_points(event, buffer_slice(&out));
    }
    buffer_free(&out);
    tournament_free(&tournament);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Decoder decoder;
    Buffer text = {0};
    ResultList list = {.file = "results", .fold = unicode_fold};
    decoder_init(&decoder, NULL);
    if (decoder_feed(&decoder, (Slice){(const char *)data, size}, true, &text)) {
        if (result_list_read(&list, buffer_slice(&text))) {
            check_list(&list);
        } else {
            require(list.error.location.line > 0 && list.error.message.text[0]);
        }
    }
    result_list_free(&list);
    decoder_free(&decoder);
    buffer_free(&text);
    return 0;
}
