/* Random pairing reports, with all that may bear on the points. The standings must come back from
 * the TRF that is written, from records with the event's tags, and from a TRF of those records. */
#include "cli/output/events/event_formats.h"
#include "cli/output/unicode.h"
#include "rules/event/event_tags.h"
#include "rules/event/trf.h"
#include "rules/read/reader.h"
#include "tests/support/games.h"
#include "tests/support/harness.h"

#include <stdlib.h>

enum { REPORTS = 1500, MOST_PLAYERS = 9, MOST_ROUNDS = 7 };

static const ReadSettings SETTINGS = {0};

#define ANY_OF(seed, ...)                                                                          \
    ((const char *[]){__VA_ARGS__}[random_below(seed, COUNT_OF(((const char *[]){__VA_ARGS__})))])

static void pair_round(uint64_t *seed, Buffer *lines, uint32_t players, bool has_games) {
    uint32_t order[MOST_PLAYERS];
    for (uint32_t i = 0; i < players; i++) {
        const uint32_t other = random_below(seed, i + 1);
        order[i] = i;
        order[i] = order[other];
        order[other] = i;
    }
    for (uint32_t i = 0; i < players; i++) {
        if (!has_games || i + 1 == players || random_below(seed, 5) == 0) {
            buffer_add_text(&lines[order[i]],
                            ANY_OF(seed, "  0000 - U", "  0000 - u", "  0000 - F", "  0000 - H",
                                   "  0000 - Z", "  0000 - -", "  0000 - +", "          "));
            continue;
        }
        const char *const game =
            ANY_OF(seed, "w1b0", "w0b1", "w=b=", "w1b0", "w0b1", "w=b=", "wWbL", "w+b-", "w-b+",
                   "w-b-", "-+--", "w0b0", "w=b0", "w b ");
        buffer_printf(&lines[order[i]], "  %4u %c %c", order[i + 1] + 1, game[0], game[1]);
        buffer_printf(&lines[order[i + 1]], "  %4u %c %c", order[i] + 1, game[2], game[3]);
        i++;
    }
}

static void add_headings(uint64_t *seed, Buffer *text) {
    buffer_add_text(text, ANY_OF(seed, "012 Cup\n", "012 Cup\n022 Town\n032 NOR\n062 2\n", ""));
    buffer_add_text(text, ANY_OF(seed, "", "092 Swiss\n", "092 Round Robin\n", "092 Individual\n"));
    buffer_add_text(text,
                    ANY_OF(seed, "", "102 Arbiter, Än\n\n### A remark\nXXR 9\n", "999 New\n"));
    buffer_add_text(text, ANY_OF(seed, "", "", "162  W 3.0    D 1.0\n", "162  P 0.5    A 0.5\n",
                                 "XXS WW=2 BW=3 D=1 FL=0.5\n", "BBW  2.0\nBBL  0.5\nBBU  1.5\n"));
    buffer_add_text(text, ANY_OF(seed, "", "202 BH/C1,SB,DE\n", "212 PTS,DE,WIN,BWG,PS,KS,REP\n",
                                 "202 ARO,BH/M1,BPG,WON\n", "202 SB/C1,TPR,BH\n"));
}

static Buffer random_report(uint64_t *seed) {
    static const char *const NAMES[MOST_PLAYERS] = {"Ada", "Bo", "Cy",  "Di", "Ada",
                                                    "Bye", "?",  "Ørn", "Gus"};
    const uint32_t players = 2 + random_below(seed, MOST_PLAYERS - 1);
    const uint32_t rounds = random_below(seed, MOST_ROUNDS + 1);
    const uint32_t paired = rounds - random_below(seed, rounds < 2 ? rounds + 1 : 3);
    const bool has_idle_player = random_below(seed, 4) == 0;
    Buffer lines[MOST_PLAYERS] = {0};
    Buffer text = {0};
    for (uint32_t round = 0; round < rounds; round++) {
        pair_round(seed, lines, players - has_idle_player, round < paired);
    }
    add_headings(seed, &text);
    for (uint32_t i = 0; i < players; i++) {
        const int padding = 34 - (int)text_count_characters(slice_of(NAMES[i]));
        buffer_printf(&text, "001 %4u      %s%*s%4u%37s%s\n", i + 1, NAMES[i], padding, "",
                      1500 + random_below(seed, 900), "", buffer_text(&lines[i]));
        buffer_free(&lines[i]);
    }
    for (uint32_t i = random_below(seed, 4); i > 0; i--) {
        const uint32_t round = 1 + random_below(seed, rounds + 1);
        const char *const start =
            ANY_OF(seed, "240 H", "240 F", "299          -1.0 ", "299 U         0.5 ",
                   "299 D         0.0 ", "299 +         2.5 ");
        buffer_printf(&text, "%s %03u %4u\n", start, round, 1 + random_below(seed, players));
    }
    return text;
}

/* Unlike a TRF, a table may hold a return game in the same round. */
static Buffer random_table(uint64_t *seed) {
    Buffer text = {0};
    buffer_add_text(&text, "Round,White,Black,Result\n");
    for (uint32_t round = 1, rounds = 1 + random_below(seed, MOST_ROUNDS); round <= rounds;
         round++) {
        const uint32_t shift = random_below(seed, MOST_PLAYERS);
        for (uint32_t i = 0; i < MOST_PLAYERS; i += 2) {
            const uint32_t pair[] = {(i + shift) % MOST_PLAYERS, (i + 1 + shift) % MOST_PLAYERS};
            const uint32_t games = random_below(seed, 2) ? 2 : 1;
            if (i + 1 == MOST_PLAYERS || random_below(seed, 3) == 0) {
                buffer_printf(&text, "%u,P%u,BYE,%s\n", round, pair[0],
                              ANY_OF(seed, "1", "0.5", "0"));
                continue;
            }
            for (uint32_t game = 0; game < games; game++) {
                buffer_printf(
                    &text, "%u,P%u,P%u,%s\n", round, pair[game], pair[1 - game],
                    ANY_OF(seed, "1-0", "0-1", "1/2-1/2", "+/-", "-/+", "0-0", "1/2-0", ""));
            }
        }
    }
    return text;
}

static TournamentOptions random_options(uint64_t *seed) {
    TournamentOptions options = {.judge = &SETTINGS.judge, .fold = unicode_fold};
    if (random_below(seed, 3) == 0) {
        options.system = (System)random_below(seed, SYSTEM_COUNT);
        options.rules = (TiebreakRules)random_below(seed, TIEBREAK_RULES_COUNT);
        options.rules_chosen = true;
        tiebreaks_read(&options.tiebreaks, slice_of(ANY_OF(seed, "bh,de", "bh-c1,sb,de", "PTS")));
    }
    return options;
}

static void hold(Tournament *tournament, TournamentOptions options, Slice records) {
    Reader reader = {0};
    Game game;
    *tournament = (Tournament){.options = options};
    reader_start(&reader, &SETTINGS, "games.pgn");
    reader_feed(&reader, records, true);
    while (reader_next(&reader, &game) == READ_GAME) {
        assert_true(tournament_add(tournament, &game));
    }
    assert_true(tournament_finish(tournament));
    assert_int_equal(tournament->events.count, 1);
    reader_free(&reader);
}

static int compare_rows(const void *one, const void *other) {
    return strcmp(((const Phrase *)one)->text, ((const Phrase *)other)->text);
}

/* The rows are sorted, since namesakes who are level may stand in either order. */
static Buffer standings_of(const Tournament *tournament) {
    const Event *const event = &tournament->events.items[0];
    Phrase rows[MOST_PLAYERS];
    Buffer text = {0};
    for (size_t row = 0; row < event->standings.count; row++) {
        const Player *const player = player_in_row(event, row);
        rows[row] =
            phrase("%u %s %u %s %s %s", player->rank, phrase_quote(player->name).text,
                   player->games, points_text(player->points).text,
                   points_text(player->sonneborn_berger).text, points_text(player->buchholz).text);
        for (size_t i = 0; i < event->tiebreaks.count; i++) {
            phrase_append(&rows[row], " %s=%s", event->tiebreaks.items[i]->name,
                          points_text(player->tiebreaks[i]).text);
        }
    }
    qsort(rows, event->standings.count, sizeof *rows, compare_rows);
    buffer_printf(&text, "%s, %u rounds\n", SYSTEM_NAMES[event->system], event->rounds);
    for (size_t row = 0; row < event->standings.count; row++) {
        buffer_printf(&text, "%s\n", rows[row].text);
    }
    return text;
}

static void read_list(ResultList *list, Slice text) {
    *list = (ResultList){.file = "report.trf", .fold = unicode_fold};
    if (!result_list_read(list, text)) {
        fail_msg("%s in\n%.*s", list->error.message.text, (int)text.length, text.data);
    }
}

/* With line feeds alone, as the reader is given them. */
static Buffer written_trf(const Tournament *tournament) {
    Buffer written = {0};
    Buffer text = {0};
    assert_string_equal(event_write_trf(&written, tournament, &tournament->events.items[0]).text,
                        "");
    for (Slice rest = buffer_slice(&written); rest.length;) {
        const Slice line = text_next_item(&rest, '\n');
        assert_int_equal(text_find_char(line, '\r'), line.length - 1);
        buffer_printf(&text, "%.*s\n", (int)line.length - 1, line.data);
    }
    buffer_free(&written);
    return text;
}

/* No option is given for the second reading, so the TRF itself must say all. */
static void require_trf_reads_back(const Tournament *tournament, Buffer *text) {
    ResultList list;
    Tournament again;
    uint32_t last_pairing_bye = 0;
    read_list(&list, buffer_slice(text));
    for (size_t i = 0; i < list.doubts.count; i++) {
        assert_int_not_equal(list.doubts.items[i].code, CODE_WRONG_POINTS);
    }
    for (size_t i = 0; i < list.pairings.count; i++) {
        if (list.pairings.items[i].letter == 'U') {
            assert_true(list.pairings.items[i].pairing.round > last_pairing_bye);
            last_pairing_bye = list.pairings.items[i].pairing.round;
        }
    }
    hold(&again, (TournamentOptions){&SETTINGS.judge, unicode_fold, .list = &list}, slice_of(""));
    harness_require_equal(buffer_text(text), standings_of(tournament), standings_of(&again));
    tournament_free(&again);
    result_list_free(&list);
}

static void require_lines_kept(const TournamentOptions *options, Slice written) {
    for (Slice given = options->list->text; given.length;) {
        const Slice line = text_next_item(&given, '\n');
        const Slice code = trf_code(line);
        const bool is_player = slice_is(code, "001");
        bool is_kept =
            (options->system && slice_is(code, "092")) ||
            (options->tiebreaks.is_chosen && (slice_is(code, "202") || slice_is(code, "212")));
        while (written.length && !is_kept) {
            const Slice copy = text_next_item(&written, '\n');
            is_kept = is_player ? copy.length == line.length && !memcmp(copy.data, line.data, 79)
                                : slice_equal(copy, line);
        }
        assert_true(is_kept);
    }
}

static Buffer records_of(const TournamentOptions *options) {
    const ResultList *const list = options->list;
    uint64_t seed = slice_hash(list->text);
    Buffer text = {0};
    for (size_t i = 0; i < list->pairings.count; i++) {
        const Pairing *const pairing = &list->pairings.items[i].pairing;
        const EventTags tags = event_tags_of(options, pairing);
        const char *result = NULL;
        buffer_printf(&text, "[Event \"Cup\"]\n[Round \"%u\"]\n", pairing->round);
        for (Color side = WHITE; side <= BLACK && pairing->players[side] != NOBODY; side++) {
            buffer_printf(&text, "[%s \"%s\"]\n", side == WHITE ? "White" : "Black",
                          phrase_quote(listed_name(list, pairing->players[side])).text);
        }
        for (const EventTag *tag = tags.items; tag < tags.items + tags.count; tag++) {
            buffer_printf(&text, "[%s \"%s\"]\n", tag->name, tag->value.text);
            result = strcmp(tag->name, "Result") == 0 ? tag->value.text : result;
        }
        /* A sheet may say otherwise than the list: it may have moves, or end in mate. */
        const char *const moves = ANY_OF(&seed, "", "1. e4 ", "1. e4 d5 2. Be2 dxe4 3. Bb5# ");
        buffer_printf(&text, "\n%s%s\n\n", pairing->kind == PAIRING_BYE ? "" : moves, result);
    }
    return text;
}

static void require_records_alone(const Tournament *official) {
    Buffer records = records_of(&official->options);
    Tournament alone;
    hold(&alone, (TournamentOptions){.judge = &SETTINGS.judge, .fold = unicode_fold},
         buffer_slice(&records));
    harness_require_equal(buffer_text(&records), standings_of(official), standings_of(&alone));
    /* The games of a match are given rounds afresh. */
    if (official->options.list->is_trf && alone.events.items[0].system != SYSTEM_MATCH) {
        Buffer text = written_trf(&alone);
        require_trf_reads_back(&alone, &text);
        buffer_free(&text);
    }
    tournament_free(&alone);
    buffer_free(&records);
}

static void for_each_list(Buffer (*random_list)(uint64_t *seed),
                          void (*check)(const Tournament *)) {
    for (uint64_t number = 1; number <= REPORTS; number++) {
        uint64_t seed = number;
        Buffer report = random_list(&seed);
        TournamentOptions options = random_options(&seed);
        ResultList list;
        Tournament official;
        read_list(&list, buffer_slice(&report));
        options.list = &list;
        hold(&official, options, slice_of(""));
        check(&official);
        tournament_free(&official);
        result_list_free(&list);
        buffer_free(&report);
    }
}

static void require_faithful_copy(const Tournament *official) {
    Buffer text = written_trf(official);
    require_lines_kept(&official->options, buffer_slice(&text));
    require_trf_reads_back(official, &text);
    buffer_free(&text);
}

static void a_written_report_keeps_its_lines_and_its_standings(void **state) {
    (void)state;
    for_each_list(random_report, require_faithful_copy);
}

static void tagged_records_alone_give_the_standings_of_the_list(void **state) {
    (void)state;
    for_each_list(random_report, require_records_alone);
    for_each_list(random_table, require_records_alone);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_written_report_keeps_its_lines_and_its_standings),
        cmocka_unit_test(tagged_records_alone_give_the_standings_of_the_list)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
