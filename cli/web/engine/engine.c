/* What passes between the host and the engine, and the way through the loaded text. Each question
 * reads that text afresh with the Reader that the library uses, so no verdict can go stale. */
#include "cli/web/engine/engine.h"

#include "cli/output/pages/page.h"
#include "rules/verdict/page_words.h"

#include <locale.h>

Engine engine;

/* Puts the folded text into the argument. */
FROM_HOST("fold") void host_fold(const char *text, size_t length);

void engine_fold(Buffer *out, Slice text) {
    host_fold(text.data, text.length);
    buffer_add(out, buffer_slice(&engine.argument));
}

char *engine_argument(size_t length) {
    buffer_free(&engine.argument);
    if (!buffer_reserve(&engine.argument, length)) {
        return NULL;
    }
    engine.argument.length = length;
    return engine.argument.data;
}

const char *engine_answer(void) {
    return engine.answer.data;
}

size_t engine_answer_length(void) {
    return engine.answer.failed ? 0 : engine.answer.length;
}

const char *engine_text(void) {
    return engine.text.data;
}

size_t engine_text_length(void) {
    return engine.text.length;
}

Tree *answer_begin(void) {
    buffer_free(&engine.answer);
    tree_begin(&engine.tree, &engine.answer, tree_json);
    return &engine.tree;
}

void answer_end(void) {
    tree_end(&engine.tree);
    engine.answer.failed |= engine.scratch.failed || engine.reader.failed || engine.text.failed;
}

void answer_text(const char *key, Slice text) {
    tree_slice(answer_begin(), key, text);
    answer_end();
}

void answer_error(const char *message) {
    answer_text("error", page_words(slice_of(message)));
}

static const char *setting_named_in(Slice advice) {
    static const struct {
        const char *option;
        const char *label; /* under Settings */
    } SETTINGS[] = {
        {"--en-passant", "En passant"},
        {"--pieces", "Piece letters"},
        {"--board-marks", "Board marks"},
        {"--variant", "Games of other variants"},
    };
    for (size_t i = 0; i < COUNT_OF(SETTINGS); i++) {
        if (slice_contains_nocase(advice, SETTINGS[i].option)) {
            return SETTINGS[i].label;
        }
    }
    return NULL;
}

void answer_words(Tree *tree, Slice message, Slice detail) {
    const Slice shown = page_words(message);
    const char *const setting = setting_named_in(slice_from(message, shown.length));
    Buffer *const more = buffer_cleared(&engine.scratch);
    buffer_add(more, page_words(detail));
    if (setting) {
        buffer_printf(more, "%sOn this page, choose “%s” under Settings.", more->length ? ". " : "",
                      setting);
    }
    tree_slice(tree, "message", shown);
    tree_slice(tree, "detail", buffer_slice(more));
}

void answer_span(Tree *tree, size_t start, size_t end) {
    page_game_write_span(tree, engine.game_start + start, engine.game_start + end);
}

void answer_game_span(Tree *tree) {
    const Slice text = engine.game.record->text;
    const Slice content = text_trim(text);
    const size_t start = (size_t)(content.data - text.data);
    answer_span(tree, start, start + content.length);
}

static void answer_nothing(void) {
    answer_begin();
    answer_end();
}

void engine_reset(void) {
    engine.settings = (ReadSettings){0};
    /* In any other locale, wasi-libc's iconv loses each letter beyond ASCII, and the one before. */
    if (!setlocale(LC_CTYPE, "C.UTF-8")) {
        answer_error("The C library cannot write UTF-8.");
        return;
    }
    answer_nothing();
}

void engine_set(void) {
    Slice value = buffer_slice(&engine.argument);
    const Phrase name = phrase_quote(text_next_item(&value, '='));
    const Phrase problem = settings_set(&engine.settings, name.text, phrase_quote(value).text);
    if (problem.text[0]) {
        answer_error(phrase("The setting %s is wrong: %s.", name.text, problem.text).text);
    } else {
        answer_nothing();
    }
}

void engine_load(void) {
    const char *const encoding = engine.settings.encoding;
    buffer_free(&engine.text);
    buffer_free(&engine.scratch);
    reader_free(&engine.reader);
    engine.reader = (Reader){0};
    engine.game.number = 0;
    decoder_free(&engine.decoder);
    decoder_init(&engine.decoder, encoding[0] ? encoding : NULL);
    if (!decoder_feed(&engine.decoder, buffer_slice(&engine.argument), true, &engine.text)) {
        engine.text.failed |= !engine.decoder.error[0];
    }
    answer_nothing();
}

void engine_decode(void) {
    Tree *const tree = answer_begin();
    tree_slice(tree, "text", buffer_slice(&engine.text));
    tree_bool(tree, "isGuess", engine.decoder.fallback_byte != 0);
    tree_slice(tree, "problem", page_words(slice_of(engine.decoder.error)));
    answer_end();
}

void games_rewind(void) {
    engine.text_settings = engine.settings;
    engine.text_settings.encoding[0] = '\0';
    engine.game.number = 0;
    engine.game_start = 0;
    engine.game_location = (Location){1, 1};
    reader_start(&engine.reader, &engine.text_settings, "-");
    reader_feed(&engine.reader, slice_of("\xef\xbb\xbf"), false); /* the mark of UTF-8 */
    reader_feed(&engine.reader, buffer_slice(&engine.text), true);
}

/* A game knows its line and column, and the editor needs an offset. Games come in the order of the
 * text, so the search goes on from the game before. */
static void find_game_in_text(void) {
    const Location wanted = game_locate(&engine.game, 0);
    Location *const at = &engine.game_location;
    Slice rest = slice_from(buffer_slice(&engine.text), engine.game_start);
    while (rest.length && at->line < wanted.line) {
        text_next_item(&rest, '\n');
        *at = (Location){at->line + 1, 1};
    }
    while (rest.length && at->column < wanted.column) {
        utf8_next(&rest);
        at->column++;
    }
    engine.game_start = engine.text.length - rest.length;
}

bool games_next(void) {
    if (reader_next(&engine.reader, &engine.game) != READ_GAME) {
        engine.game.number = 0;
        return false;
    }
    find_game_in_text();
    return true;
}

static bool has_number(void *number, const Game *game) {
    return game->number == *(const uint32_t *)number;
}

bool games_open(uint32_t number) {
    if (number && engine.game.number == number) {
        return true;
    }
    games_rewind();
    engine.reader.wants = has_number;
    engine.reader.context = &number;
    const bool found = games_next();
    engine.reader.wants = NULL;
    engine.reader.context = NULL;
    if (!found) {
        answer_error("The text has no such game.");
    }
    return found;
}
