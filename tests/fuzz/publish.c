/* Whatever the sheets hold, the published games alone give the points of the list. */
#include "cli/output/unicode.h"
#include "rules/publish/publication.h"
#include "rules/read/reader.h"
#include "rules/write/pgn.h"
#include "tests/fuzz/fuzz.h"

static const char LIST[] = "Round 1\n1. Ada - Bo 1-0\nCy bye 1\n"
                           "Round 2\nCy - Ada 1/2-1/2\nBo withdrawn\n"
                           "Round 3\nBo - Cy -/+\nRound 4\nBo - Ada *\n";
static const int64_t POINTS[] = {250, 150, 0};
static const ReadSettings SETTINGS = {.judge = {.proof_nodes = 1000}};

static void take_report(void *context, Concern concern, const Report *report) {
    (void)context;
    require(concern < CONCERN_COUNT && report->file && report->location.line > 0);
}

static void take_note(void *context, const ScoreSheet *sheet, Slice text) {
    (void)context;
    require(sheet->number > 0 && text.length > 0);
}

static void take_record(void *games, const Record *record, const Verdict *verdict) {
    pgn_write_game(games, record, verdict, &(ExportStyle){0}, &SETTINGS.judge);
}

static void require_points(Slice games) {
    Tournament tournament = {.options = {.judge = &SETTINGS.judge, .fold = unicode_fold}};
    Reader reader = {0};
    Game game;
    for (ReadStatus status = reader_first(&reader, &SETTINGS, "games.pgn", games, &game);
         status == READ_GAME; status = reader_next(&reader, &game)) {
        require(tournament_add(&tournament, &game));
    }
    require(tournament_finish(&tournament) && tournament.events.count == 1);
    const Event *const event = &tournament.events.items[0];
    require(event->standings.count == COUNT_OF(POINTS));
    for (size_t row = 0; row < COUNT_OF(POINTS); row++) {
        require(player_in_row(event, row)->points == POINTS[row]);
    }
    reader_free(&reader);
    tournament_free(&tournament);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    ResultList list = {.file = "results", .fold = unicode_fold};
    const TournamentOptions options = {
        .judge = &SETTINGS.judge, .fold = unicode_fold, .list = &list};
    Buffer games = {0};
    Publication publication = {&options, take_report, take_note, take_record, .context = &games};
    Reader reader = {0};
    Game game;
    require(result_list_read(&list, slice_of(LIST)));
    const Slice sheets = {(const char *)data, size};
    for (ReadStatus status = reader_first(&reader, &SETTINGS, "sheets", sheets, &game);
         status == READ_GAME; status = reader_next(&reader, &game)) {
        require(game.record->limit != LIMIT_NONE || publication_add(&publication, &game));
    }
    require(publication_finish(&publication));
    require_points(buffer_slice(&games));
    reader_free(&reader);
    publication_free(&publication);
    result_list_free(&list);
    buffer_free(&games);
    return 0;
}
