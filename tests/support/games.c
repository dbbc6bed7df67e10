#include "tests/support/games.h"

#include "rules/core/fen.h"
#include "rules/core/san.h"
#include "rules/write/export.h"

static const char *const TEXTS[] = {
    "plain",
    "Núñez, Ada",
    "say \"hi\" \\ ]",
    "=1+1",
    "+/-",
    "@home",
    "'t Hart",
    "'=",
    "Black",
    "e4",
    "a;b,c\td",
    "",
    "-",
    "1.10",
    "{ [Event \"x\"]",
    "a } brace",
    "% 100",
    "<b>&amp;",
    "two  spaces",
    "long enough to be broken over lines, with [brackets] and % signs [Site \"x\"] where { starts",
};

uint32_t random_below(uint64_t *seed, size_t bound) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)((*seed >> 33) % bound);
}

Position position_of(const char *fen, EnPassantRule rule) {
    FenReading reading;
    assert_true(fen_read(fen, strlen(fen), rule, FEN_S_UNSTATED, &reading));
    return reading.position;
}

Position random_start(uint64_t *seed) {
    static const char *const STARTS[] = {
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        "|r|n|b|q|k|b|n|r/|p|p|p|p|p|p|p|p/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
        "|r3|k2|r/1|P4|p1/2n5/8/8/5|B2/1p4P1/R3K2R b KQkq - 0 12",
        "4k3/pp|pp|ppp1/8/|PP1P|P1P|P/p|p1|pp1|pp/8/1P|P2|P2/4K3 w - - 0 1",
        "3q|k3/1|Q3Q2/8/2|N1N3/8/1Q2|n1n1/|R6r/4K2|R w - - 0 40",
    };
    const char *const fen = STARTS[random_below(seed, COUNT_OF(STARTS))];
    return position_of(fen, (EnPassantRule)random_below(seed, EP_RULE_COUNT));
}

static void add_remarks(Buffer *out, uint64_t *seed) {
    if (random_below(seed, 8) == 0) {
        buffer_printf(out, "$%u ", random_below(seed, 20));
    }
    if (random_below(seed, 6) == 0) {
        const char *const text = TEXTS[random_below(seed, COUNT_OF(TEXTS))];
        buffer_printf(out, strchr(text, '}') ? "; %s\n" : "{%s} ", text);
    }
}

static void add_line(Buffer *out, uint64_t *seed, Position pos, uint32_t plies, int depth) {
    MoveList moves;
    for (movegen_legal(&pos, &moves); plies > 0 && moves.count; plies--) {
        const Move move = moves.moves[random_below(seed, moves.count)];
        buffer_printf(out, "%s ", san_of(&pos, move).text);
        add_remarks(out, seed);
        if (depth < 3 && random_below(seed, 10) == 0) {
            buffer_add_char(out, '(');
            add_line(out, seed, pos, 1 + random_below(seed, 4), depth + 1);
            buffer_add_text(out, ") ");
        }
        move_play(&pos, move, &pos);
        movegen_legal(&pos, &moves);
    }
}

Buffer random_game(uint64_t seed) {
    static const char *const NAMES[] = {"Event", "White", "Black", "Annotator", "a4"};
    const Position start = random_start(&seed);
    Buffer out = {0};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        buffer_printf(&out, "[%s ", NAMES[i]);
        export_quote(&out, slice_of(TEXTS[random_below(&seed, COUNT_OF(TEXTS))]));
        buffer_add_text(&out, "]\n");
    }
    buffer_printf(&out, "[FEN \"%s\"]\n[EnPassant \"%s\"]\n\n", fen_of(&start).text,
                  EP_RULE_NAMES[start.ep_rule]);
    add_remarks(&out, &seed);
    add_line(&out, &seed, start, random_below(&seed, 60), 0);
    buffer_add_text(&out, "*\n");
    return out;
}

/* clang-format off */
static const char *const SCRAPS[] = {
    "1.", "2.", "7.", "0.", "1...", "2", "65", "--", "???", "d9", "de", "Ke6", "E4", "Tg1", "Pe4", "Re2",
    "nf3", "♘f6", "N×f3", "e4:", "e8(Q)", "P-K4", "0-0", "(", "(", ")", ")", "{", "}", "{note}", "{}",
    "{[%allow false-mate]}", "{[%allow syntax,missing-result,unread-moves,move-number]}", "{[%fen 8/8]}",
    "{checkmate}", "{mate in 2}", "{Ada mates}", "{[%ending checkmate]}", "{[%finding syntax] old}",
    "{Mate! A fine end.}", "{and White resigned}", "Checkmate! Bye.", "{[%upheld winner] old}",
    "[Termination \"Ada won on time\"]",
    "{[%unclosed variation]}", "{[%unread moves] e4}", "{[%raw junk] x}", "{[%raw move] e4 mate}",
    "{[%raw number] 2}", "{[%raw result] 0-1}", "{[%raw tag] White Bo}", "{[%raw claim] /A}",
    "{[%raw stray-rows] x}", "{[%raw missing-result]}", "{[%raw escape] x}", "[%raw ", "(a remark)",
    "(a remark", "(on board A)", "(to board A)", "(=)", "[sic]", "[sic", "]", "[White \"Ada\"]",
    "[Event \"Club", "[Result \"1-0\"]", "[Result \"0-0\"]", "[Result \"*\"]", "[Result- \"0-1\"]",
    "[Variant \"Dice\"]", "[PlyCount \"3\"]", "[FEN \"4k3/8/8/8/8/8/8/4K2R b K - 0 9\"]", "White:", "Result:",
    "; aside", "; 2. Ke5 Qh1", "% [%fen x]", "$1", "!?", "N", "+/-", "+", "/B", "e.p.", "mate", "stalemate",
    "White", "Black", "Schwarz", "Page", "Elo", "Signature", "No", "wins", "resigns", "1-0", "0-1", "1/2-0",
    "*", "Regards", "...", "\"", "\\", "\t", "\1", "> ", "```", "sep=,", "02-Jan", "1:59", "“",
    "[Black “", "\\\"",
};
/* clang-format on */

static void add_scrap(Buffer *text, uint64_t *seed, size_t *plies) {
    static const char *const MOVES[] = {"e4", "d5", "Be2", "Nf6", "Bb5#"};
    if (*plies < COUNT_OF(MOVES) && random_below(seed, 5) < 2) {
        buffer_add_text(text, MOVES[(*plies)++]);
    } else {
        buffer_add_text(text, SCRAPS[random_below(seed, COUNT_OF(SCRAPS))]);
    }
}

Buffer random_scraps(uint64_t seed, bool as_sheet) {
    static const char *const SPACES[] = {" ", " ", " ", " ", "\n", "\n\n", ""};
    static const char *const BORDERS[] = {" ", ",", ",", ",", "\n", "\n2,"};
    Buffer text = {0};
    size_t plies = 0;
    if (random_below(&seed, 2)) {
        buffer_add_text(&text, as_sheet ? "Event,Club\nNo,White,Black\n" : "[Event \"Club\"]\n");
    }
    buffer_add_text(&text, as_sheet ? "1," : "");
    for (size_t count = 1 + random_below(&seed, 9); count > 0; count--) {
        add_scrap(&text, &seed, &plies);
        buffer_add_text(&text, as_sheet ? BORDERS[random_below(&seed, COUNT_OF(BORDERS))]
                                        : SPACES[random_below(&seed, COUNT_OF(SPACES))]);
    }
    return text;
}

static void replace_range(Buffer *text, size_t at, size_t length, Slice with) {
    Buffer changed = {0};
    buffer_add(&changed, (Slice){buffer_slice(text).data, at});
    buffer_add(&changed, with);
    buffer_add(&changed, slice_from(buffer_slice(text), at + length));
    buffer_free(text);
    *text = changed;
}

void damage(Buffer *text, uint64_t seed) {
    static const char CHARACTERS[] = "(){}[]\"x+#9l0 \t\n\n\n,,,;$-:.%";
    static const char *const BORDERS[] = {"", " ", " ", ",", "\n"};
    for (uint32_t slips = 1 + random_below(&seed, 4); slips > 0; slips--) {
        const size_t at = random_below(&seed, text->length + 1);
        const size_t rest = text->length - at;
        const size_t some = random_below(&seed, (rest < 40 ? rest : 40) + 1);
        const Slice character = {&CHARACTERS[random_below(&seed, sizeof CHARACTERS - 1)], 1};
        switch (random_below(&seed, 8)) {
        case 0: replace_range(text, at, rest > 0, character); break;
        case 1: replace_range(text, at, 0, character); break;
        case 2:
            replace_range(text, at, random_below(&seed, 2) ? some : rest > 0, slice_of(""));
            break;
        case 3:
            replace_range(text, random_below(&seed, text->length + 1), 0,
                          (Slice){buffer_slice(text).data + at, some});
            break;
        default:
            replace_range(text, at, 0, slice_of(BORDERS[random_below(&seed, COUNT_OF(BORDERS))]));
            replace_range(text, at, 0, slice_of(SCRAPS[random_below(&seed, COUNT_OF(SCRAPS))]));
            replace_range(text, at, 0, slice_of(BORDERS[random_below(&seed, COUNT_OF(BORDERS))]));
        }
    }
}
