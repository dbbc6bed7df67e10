/* The fast paths give exactly what the general code gives. Each trial writes a few games as an
 * archive would, with odd items among the usual ones, and damages some bytes. The text is then read
 * and judged in every way there is, and the records, the verdicts and the PGN are compared. */
#include "parser/parser.h"
#include "parser/record/word.h"
#include "parser/text/decode.h"
#include "parser/text/scan.h"
#include "rules/judge/judge.h"
#include "rules/write/pgn.h"
#include "tests/support/games.h"

enum { TRIALS = 1500, GAMES_IN_A_FILE = 4, MOST_PLIES = 70 };

/* clang-format off */
static const char *const TAGS[] = {
    "[Event \"Open\"]", "[Site \"?\"]", "[Date \"2026.03.14\"]", "[White \"Núñez, Zoë\"]",
    "[WhiteElo \"1800\"]", "[TimeControl \"180+2\"]", "[Termination \"Normal\"]", "[ECO \"\"]",
};
static const char *const ODD_TAGS[] = {
    "[WhiteElo \"1\"]", "[whiteelo \"1\"]", "[event \"x\"]", "[Event  \"a\" ]", "[ ECO \"A\"]",
    "[Site \"C:\\\"]", "[Site \"a \\\"b\\\"\"]", "[Round 3]", "\n[ECO \"B\"]", "WhiteElo: 1900",
    "[Date \"2026.02.30\"]", "[Event \"a\"] [Site \"b\"]", "[Site \"lost]", "{note}", "[pgn]",
    "[White-Team \"A\"]", "[Res\"ult \"0-1\"]", "[Result=\"0-1\"]", "[Board\t\"1\"]",
};
static const char *const COMMENTS[] = {
    "", " { [%clk 0:02:59] }", " {+0.31/14 0.52s}", " {-M3/9\n1.20s}", "{[%emt 0:00:01]}",
    " { [%eval -0.17] [%clk 0:00:30] }",
};
static const char *const ODD_ITEMS[] = {
    " {}", " {a}{b}", " {1.e4}", " { {1} }", " {", " }", " {mate}", " {mát}", " {é}", " {ab cd}",
    " {[%ending checkmate]}", " {[%allow false-check]}", " {[%fen 8]}", " {[%move e4]}", " {%}",
    " {[%allow x]}", " {[%allow]}", " {[%u]}",
    " {[%disputed]}", " {[%unconfirmed]}", " {[%unread]}", " {[%incomplete]}", " {[%unclosed comment]}", " {[%cal Ge2e4]}", " {1-0\n\n1. e4 }", " $1",
    " {a longer remark, which goes on for a good deal more than one stretch of the text}", "!?",
    " {1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30}", "+",
    " (1. d4 {0.1} d5)", " ; note\n", "\n\n", "\t", " 1.w e2.e4", " 7.N f3", " 3.0-0", " O-O", " O-O-O+", " 2...e5",
    " 9.", " e4.", " e.p.", " 1.{1}", "/A", "/B", " 12", " --", " 1-0", "\n%x\n", "\n> ",
    "                                                                                        ",
    "?", "??", "?!", "!!!", "!+", "#!", "+?!", "=", " $", " $255", " $256", " $00000001", " $1x", " $2)",
    " (", "(", " )", ")", "))", ")+-", "?)", " ( 2... e5 )", " (2.Nf3!)", " (3. O-O)", " (3. de)", " (3. Rxd or not)",
    " (1-0)", " (0.5-0)", " (2. place)", " (B)", " (2. e4 (2. d4 (2. c4)) e5)", " (2. e8(Q))", " (2.\nbc4)",
    " (2. NF3)E4", " (2. E4?)", " (2. ♘f3!)", " (2. e4 1-0)", " (2. )", " (2. {a} e4)", " (9999999. e4)",
    " {[%timestamp 12]}", " {[%t] mate}", " {Мат}", " {Единственный ход.}", " {échec et mat…}", " e2xe4", " e1h1",
    "\n\n2. Ada v Bo\n\n1. d4 d5", "\n  \n1999. Spring Open\n\n", "\n\n1999.\n", "\n2. Ada v Bo\n\n1. d4",
    "\nbe seeing you\n", "\n\nde Groot\n", "\nBe well.\n", "\nad hoc\n", "\nde la Rue - Bo\n\n1. e4",
    " {[%ending checkmate] nice}", " {Checkmate\xc2\xa0}", " Bg1f3", " Ng8f6", " Bg8f6",
};
/* clang-format on */

#define ANY_OF(seed, texts) (texts)[random_below(seed, COUNT_OF(texts))]

/* `house` seeds what the games of one file have in common. */
static void add_tags(Buffer *text, uint64_t house, uint64_t *seed) {
    for (size_t i = 0; i < COUNT_OF(TAGS); i++) {
        const char *const usual = random_below(&house, 20) ? TAGS[i] : ANY_OF(&house, ODD_TAGS);
        buffer_printf(text, "%s\n", random_below(seed, 30) ? usual : ANY_OF(seed, ODD_TAGS));
    }
    buffer_printf(text, "%s\n", random_below(seed, 4) ? "" : ANY_OF(seed, ODD_TAGS));
}

/* Castling is taken whenever it is possible, which is seldom. */
static Move choose_move(const MoveList *moves, uint64_t *seed) {
    for (size_t i = 0; i < moves->count; i++) {
        if (move_is_castling(moves->moves[i])) {
            return moves->moves[i];
        }
    }
    return moves->moves[random_below(seed, moves->count)];
}

static void add_moves(Buffer *text, uint64_t *seed) {
    const char *const comment = ANY_OF(seed, COMMENTS);
    const char *const after_number = random_below(seed, 3) ? " " : "";
    const bool numbers_black = random_below(seed, 2);
    const Notation long_form = {.origin = ORIGIN_ALWAYS, .letters = "PNBRQK"};
    const Notation *const notations[] = {&NOTATION_SAN, &NOTATION_SAN, &NOTATION_UCI, &long_form};
    const Notation *const notation = ANY_OF(seed, notations);
    Position pos;
    pos_start(&pos, START_ALL_ON_A, EP_ARRIVAL);
    for (int ply = 0; ply < MOST_PLIES; ply++) {
        MoveList moves;
        movegen_legal(&pos, &moves);
        if (!moves.count) {
            break;
        }
        const Move move = choose_move(&moves, seed);
        if (pos.turn == WHITE || numbers_black) {
            buffer_printf(text, "%u%s%s", pos.fullmove, pos.turn == WHITE ? "." : "...",
                          after_number);
        }
        const MoveFacts dropped = random_below(seed, 8) ? 0 : FACT_CHECK | FACT_CAPTURE;
        buffer_printf(text, "%s%s%s",
                      san_text(move, san_facts(&pos, move) & ~dropped, notation).text,
                      random_below(seed, 20) ? "" : ANY_OF(seed, ODD_ITEMS), comment);
        if (!random_below(seed, 12)) {
            buffer_printf(text, " (%u.%s%s%s%s)", pos.fullmove, pos.turn == WHITE ? "" : "..",
                          after_number, san_of(&pos, choose_move(&moves, seed)).text,
                          random_below(seed, 3) ? "" : ANY_OF(seed, ODD_ITEMS));
        }
        buffer_add_char(text, random_below(seed, 9) ? ' ' : '\n');
        move_play(&pos, move, &pos);
    }
    buffer_add_text(text, "*\n\n");
}

static Buffer random_archive(uint64_t seed) {
    static const char DAMAGE[] = "{}%. \n\"[]+x1aN()$!?";
    const uint64_t house = ~seed;
    Buffer text = {0};
    for (int game = 0; game < GAMES_IN_A_FILE; game++) {
        add_tags(&text, house, &seed);
        add_moves(&text, &seed);
    }
    for (uint32_t left = random_below(&seed, 4); left; left--) {
        char *const byte = &text.data[random_below(&seed, text.length)];
        if ((unsigned char)*byte < 0x80) {
            *byte = DAMAGE[random_below(&seed, sizeof DAMAGE - 1)];
        }
    }
    return text;
}

static void describe_record(Buffer *out, const Record *record) {
    buffer_printf(out, "%zu bytes, letters %x %x, %d %d %d %d\n", record->text.length,
                  record->capitals, record->small_letters, record->has_fallbacks,
                  record->follows_result, record->ends_input, record->quoted_in_mail);
    buffer_add(out, (Slice){(const char *)record->known_tags, sizeof record->known_tags});
    for (uint32_t i = 0; i < record->tag_count; i++) {
        buffer_add(out, (Slice){(const char *)&record->tags[i], offsetof(Tag, flags) + 1});
    }
    for (uint32_t i = 0; i < record->token_count; i++) {
        Token token = record->tokens[i];
        /* Only the fast path knows this of a comment. If it is wrong, a finding is lost. */
        token.flags &= token.kind == TOKEN_COMMENT ? ~(COMMENT_IS_INERT | COMMENT_IS_PROSE) : ~0;
        buffer_add(out, (Slice){(const char *)&token, sizeof token});
    }
}

static void describe_verdict(Buffer *out, const Verdict *verdict, MoveFacts ignored) {
    buffer_printf(out, "status %d, ending %d, %u suppressed\n", verdict->status, verdict->ending,
                  verdict->suppressed);
    for (size_t i = 0; i < verdict->findings.count; i++) {
        const Finding *const finding = &verdict->findings.items[i];
        buffer_printf(out, "%d at %u: ", finding->code, finding->place.start);
        buffer_add(out, verdict_text(verdict, finding->message));
        buffer_add(out, verdict_text(verdict, finding->detail));
    }
    for (size_t i = 0; i < verdict->steps.count; i++) {
        Step step = verdict->steps.items[i];
        step.facts &= ~ignored;
        buffer_add(out, (Slice){(const char *)&step, sizeof step});
    }
}

/* One way to read and judge. Its memory of words lasts from trial to trial. */
typedef struct {
    RecordList list;
    Judge judge;
    JudgeOptions options;
    Buffer description;
} Way;

static Slice describe(Way *way, Slice text, MoveFacts ignored) {
    Buffer *const out = buffer_cleared(&way->description);
    ParseState state = {.format = FORMAT_PGN};
    parser_read(&state, text, true, &way->list);
    way->options.letters = *LETTERS_ENGLISH;
    for (size_t i = 0; i < way->list.records.count; i++) {
        assert_true(judge_game(&way->judge, &way->list.records.items[i], &way->options));
        describe_record(out, &way->list.records.items[i]);
        describe_verdict(out, &way->judge.verdict, ignored);
        if (!ignored) {
            pgn_write_game(out, &way->list.records.items[i], &way->judge.verdict,
                           &(ExportStyle){.annotate = i % 2}, &way->options);
        }
    }
    return buffer_slice(out);
}

static void way_free(Way *way) {
    record_list_free(&way->list);
    judge_free(&way->judge);
    buffer_free(&way->description);
}

/* Variations nested past the limit, which no random game has. */
static Buffer deepest_game(void) {
    Buffer text = {0};
    buffer_add_text(&text, "1. e4 e5 ");
    for (int depth = 0; depth < MAX_DEPTH + 60; depth++) {
        buffer_add_text(&text, "(1... d5 ");
    }
    return text;
}

static void compare_with_general(Way *fast, MoveFacts ignored) {
    Way general = {.list.shuns_fast_paths = true};
    /* An empty table for the letters in use sends every move down the long path. */
    letter_table_fill(&general.judge.letter_table, NULL);
    memcpy(general.judge.table_letters, LETTERS_ENGLISH->letters,
           sizeof general.judge.table_letters);
    for (uint64_t seed = 0; seed <= TRIALS; seed++) {
        Buffer text = seed ? random_archive(seed) : deepest_game();
        if (!slice_equal(describe(fast, buffer_slice(&text), ignored),
                         describe(&general, buffer_slice(&text), ignored))) {
            fail_msg("seed %d reads differently:\n%s", (int)seed, buffer_text(&text));
        }
        buffer_free(&text);
    }
    assert_null(general.list.known_words);
    assert_int_equal(general.judge.letter_table.piece_of['N'], NO_PIECE);
    way_free(fast);
    way_free(&general);
}

static void the_widest_vectors(void **state) {
    (void)state;
    compare_with_general(&(Way){0}, 0);
}

static void the_basic_vectors(void **state) {
    (void)state;
    compare_with_general(&(Way){.list.shuns_avx2 = true}, 0);
}

static void findings_only(void **state) {
    (void)state;
    compare_with_general(&(Way){.options.findings_only = true},
                         FACT_CHECK | FACT_NEEDS_FILE | FACT_NEEDS_RANK);
}

/* word_read has a shortcut for the plainest moves, and word_read_algebraic has none. */
static void a_short_word_is_the_move_that_the_grammar_reads(void **state) {
    (void)state;
    static const char CHARACTERS[] = "NKxbh18+ \n";
    enum { BASE = sizeof CHARACTERS - 1, LONGEST = 6 };
    size_t moves = 0;
    for (size_t length = 1, count = BASE; length <= LONGEST; length++, count *= BASE) {
        for (size_t number = 0; number < count; number++) {
            char text[LONGEST];
            for (size_t i = 0, rest = number; i < length; i++, rest /= BASE) {
                text[i] = CHARACTERS[rest % BASE];
            }
            const Slice slice = {text, length};
            const Word general = is_letter(text[0]) ? word_read_algebraic(slice) : (Word){0};
            if (is_letter(text[0]) && token_names_target(&general.token)) {
                const Word word = word_read(slice, false);
                assert_memory_equal(&word, &general, offsetof(Word, saw_end));
                assert_true(word.saw_end || word.token.end < length);
                moves++;
            } else if (is_letter(text[0])) {
                const Token token = word_read(slice, false).token;
                assert_false(token_names_target(&token));
            }
        }
    }
    assert_true(moves > 1000);
}

static Buffer decoded_in_pieces(Slice bytes, size_t head, size_t piece) {
    Decoder decoder;
    Buffer text = {0};
    decoder_init(&decoder, NULL);
    for (size_t size = head; bytes.length; size = piece) {
        size = size < bytes.length ? size : bytes.length;
        assert_true(decoder_feed(&decoder, (Slice){bytes.data, size}, size == bytes.length, &text));
        bytes = slice_from(bytes, size);
    }
    decoder_free(&decoder);
    return text;
}

/* Single bytes are too few for the decoder's vectors. */
static void blocks_decode_as_single_bytes_do(void **state) {
    (void)state;
    enum { HEAD = 4096, PIECES = 20000 };
    static const char *const USUAL[] = {"a", " ", "н", "é", "\xc2\x80", "\xdf\xbf"};
    static const char *const ODD[] = {"\r",   "\r\n",     "♘",    UTF8_MARK, "\xc1\xbf", "\xc0",
                                      "\x80", "\xe0\x80", "\xd0", "\xbf",    "\xff",     "😀"};
    uint64_t seed = 1;
    Buffer bytes = {0};
    buffer_add_repeated(&bytes, ' ', HEAD);
    for (int i = 0; i < PIECES; i++) {
        buffer_add_text(&bytes,
                        random_below(&seed, 12) ? ANY_OF(&seed, USUAL) : ANY_OF(&seed, ODD));
    }
    Buffer whole = decoded_in_pieces(buffer_slice(&bytes), HEAD, SIZE_MAX);
    Buffer singly = decoded_in_pieces(buffer_slice(&bytes), HEAD, 1);
    assert_true(slice_equal(buffer_slice(&whole), buffer_slice(&singly)));
    buffer_free(&bytes);
    buffer_free(&whole);
    buffer_free(&singly);
}

static void a_scan_finds_each_byte_of_its_range(void **state) {
    (void)state;
    for (unsigned first = 0; first < 256; first++) {
        char text[SCAN_BYTES];
        uint64_t letters = 0;
        uint64_t not_ascii = 0;
        uint64_t braces = 0;
        for (unsigned i = 0; i < SCAN_BYTES; i++) {
            text[i] = (char)(first + 7 * i);
            letters |= (uint64_t)is_letter(text[i]) << i;
            not_ascii |= (uint64_t)((unsigned char)text[i] >= 0x80) << i;
            braces |= (uint64_t)(text[i] == '{') << i;
        }
        assert_int_equal(scan_letters(SCAN_BASIC, text), letters);
        assert_int_equal(scan_not_ascii(SCAN_BASIC, text), not_ascii);
        assert_int_equal(scan_equal(SCAN_BASIC, text, '{'), braces);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_widest_vectors),
        cmocka_unit_test(the_basic_vectors),
        cmocka_unit_test(findings_only),
        cmocka_unit_test(blocks_decode_as_single_bytes_do),
        cmocka_unit_test(a_short_word_is_the_move_that_the_grammar_reads),
        cmocka_unit_test(a_scan_finds_each_byte_of_its_range)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
