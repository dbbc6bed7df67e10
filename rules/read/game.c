#include "rules/read/game.h"

static Location move_cursor(Cursor *cursor, const char *to) {
    cursor->location =
        text_advance(cursor->location, (Slice){cursor->at, (size_t)(to - cursor->at)});
    cursor->at = to;
    return cursor->location;
}

static Location locate_in_text(Game *game, uint32_t offset) {
    const char *const text = game->record->text.data;
    if (!game->start.line) {
        game->start = move_cursor(game->cursor, text);
    }
    if (game->cursor->at > text + offset) {
        *game->cursor = (Cursor){text, game->start};
    }
    return move_cursor(game->cursor, text + offset);
}

static void relocate(const Game *game, Report *report) {
    if (game->relocator.relocate) {
        game->relocator.relocate(game->relocator.places, report);
    }
}

Location game_locate(Game *game, uint32_t offset) {
    Report report = {.location = locate_in_text(game, offset)};
    relocate(game, &report);
    return report.location;
}

Report game_report(Game *game, const Finding *finding) {
    const Record *const record = game->record;
    const Place place = finding->place;
    const Token *const move = finding_move(record, finding);
    Slice span = {record->text.data + place.start, place.end - place.start};
    span.length = text_find_char(span, '\n');
    Report report = {
        .file = game->file,
        .game = game->number,
        .location = locate_in_text(game, place.start),
        .severity = (Severity)finding->severity,
        .code = (Code)finding->code,
        .reason = (Reason)finding->reason,
        .ply = place.ply,
        .move = move ? token_text(record, move) : (Slice){NULL, 0},
        .message = verdict_text(game->verdict, finding->message),
        .detail = verdict_text(game->verdict, finding->detail),
        .scene = verdict_scene(game->verdict, finding),
        .record = record,
        .place = place,
    };
    report.end_column = report.location.column + (span.length ? text_count_characters(span) : 1);
    relocate(game, &report);
    return report;
}
